"""The commands that make a site, check it and serve it."""

import sys
from contextlib import nullcontext, suppress
from datetime import date
from pathlib import Path

import click

from generator import pipeline, starter
from generator.audit.report import check_private_path, report_page
from generator.audit.workflow import WORKFLOW
from generator.bake.serve import PORT, PREVIEW_PORT, open_server
from generator.cli import options, printing
from generator.core.errors import AuditError
from generator.files import disk


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--github", is_flag=True, help="Add a workflow that extends the year weekly and publishes it.")
def init(folder: Path, github: bool) -> None:
    """Start a new site in DIR, with its own seed, bank and word lists.

    \b
    Examples:
      fourfold init site
      fourfold init . --github    (in an existing site, adds just the workflow)
    """
    starter.init(folder, workflow=github)
    click.echo(f"{folder} is ready. Next, in that folder: `fourfold year`.")
    if github:
        click.echo(f"The top of {WORKFLOW} says how to turn it on.")


@click.command()
@click.option(
    "--days",
    type=click.IntRange(0, options.MAX_DAYS),
    default=pipeline.YEAR,
    show_default=True,
    metavar="N",
    help="How far ahead to cover.",
)
@click.option("--fresh", is_flag=True, help="Redraw every day that is neither released nor written by hand.")
@options.force
@options.today
def year(days: int, fresh: bool, force: bool, today: date) -> None:
    """Draw the days that are missing, audit them all, and bake the site.

    \b
    Examples:
      fourfold year
      fourfold year --days 730 --fresh
    """
    printing.print_year(
        *pipeline.year(
            Path.cwd(),
            today,
            days,
            fresh=fresh,
            track=printing.progress,
            force=force,
            real_date=options.real_date(),
        )
    )


@click.command()
@click.argument(
    "files", nargs=-1, type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--against", metavar="REF", help="Fail if a released day differs from this git revision.")
@click.option("--strict", is_flag=True, help="Fail on warnings too, unless they are acknowledged.")
@click.option(
    "--report", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="Write a web page."
)
@options.as_json
@options.today
def audit(
    files: tuple[Path, ...],
    against: str | None,
    strict: bool,
    report: Path | None,
    as_json: bool,
    today: date,
) -> None:
    """Prove and check the whole ledger, or just FILES. Changes no puzzle.

    \b
    Examples:
      fourfold audit --report audit.html
      fourfold audit --strict --against origin/main
      fourfold audit puzzles/*/2027-03.yaml
    """
    root = Path.cwd()
    if report:
        check_private_path(root, report)
    checked = pipeline.audit(root, today, files, against, printing.progress)
    if report:
        disk.write(report, report_page(checked).encode())
        click.echo(f"Wrote {report}. It shows every answer, so keep it to yourself.", err=True)
    if as_json:
        findings = [finding.as_json() for finding in checked.ordered()]
        counts = {
            "boards": len(checked.proofs),
            "proved": checked.proved,
            "overruled": len(checked.overruled),
        }
        printing.print_json({"findings": findings, **counts})
    else:
        printing.print_audit(checked)
    if checked.errors or (strict and checked.warnings):
        sys.exit(AuditError.exit_code)


@click.command()
@options.force
@options.today
def bake(force: bool, today: date) -> None:
    """Write dist/ from the ledger as it stands. Refuses a ledger with errors."""
    printing.print_bake(
        pipeline.bake(Path.cwd(), today, printing.progress, force=force, real_date=options.real_date())
    )


@click.command()
@click.argument("days", metavar="[DATE]...", nargs=-1, type=options.as_date)
@options.today
def recover(days: tuple[date, ...], today: date) -> None:
    """Put lost released days back into the ledger, from dist/ and replaced/.

    With DATE, put that day back as it was before it was last replaced.

    \b
    Examples:
      fourfold recover
      fourfold recover 2027-03-14
    """
    printing.print_recovery(pipeline.recover(Path.cwd(), options.guarded_date(today), days))


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The default is the first free one from {PORT}, or from {PREVIEW_PORT} for a preview.",
)
@click.option(
    "--today",
    type=options.as_date,
    metavar="YYYY-MM-DD",
    help="Preview the site as on this date, apart from your real saves.",
)
def serve(port: int | None, today: date | None) -> None:
    """Serve dist/ to this computer alone.

    \b
    Examples:
      fourfold serve
      fourfold serve --today 2027-03-14
    """
    with pipeline.previewed(Path.cwd(), today) if today else nullcontext(Path.cwd()) as root:
        server, address = open_server(root, port, today)
        click.echo(f"Play at {address} and press Ctrl+C to stop.")
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()
