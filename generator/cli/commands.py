"""The command line. The clock is read here, and errors become messages and exit codes here."""

import gc
import io
import os
import sys
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import click

from generator import __version__, pipeline, starter
from generator.__main__ import INTERRUPTED
from generator.audit.report import check_report_path, report_page
from generator.bake.serve import PORT, PREVIEW_PORT, open_server
from generator.cli import printing
from generator.cli.day import print_day
from generator.core.calendar import FIRST_YEAR, LAST_YEAR
from generator.core.errors import AuditError, InputError, Place, Problem, ProofError
from generator.core.settings import Settings
from generator.files import disk
from generator.games import GAMES
from generator.sources.settings import read_settings

MAX_DAYS = 36_525
INTERNAL_ERROR = 70
GC_THRESHOLD = 100_000
"""A run makes many small objects and few cycles, so collecting as often as Python likes only slows it."""


def _date(value: str | date) -> date:
    with suppress(ValueError):
        day = date.fromisoformat(str(value))
        if FIRST_YEAR <= day.year < LAST_YEAR - MAX_DAYS // 365:
            return day
    raise click.BadParameter(f'"{value}" is not a date. Write a real one as YYYY-MM-DD.')


def real_date() -> date:
    """Today in UTC. A test, or a build that must repeat exactly, sets SOURCE_DATE_EPOCH."""
    with suppress(KeyError, ValueError, OverflowError):
        return datetime.fromtimestamp(int(os.environ["SOURCE_DATE_EPOCH"]), UTC).date()
    return datetime.now(UTC).date()


def _settings() -> Settings:
    settings, problems = read_settings(Path.cwd())
    problems.raise_any()
    return settings


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            printing.print_problems(error.problems)
            ctx.exit(error.exit_code)
        except ProofError as error:
            click.echo(
                f"The proof failed, which is a bug in Fourfold. Nothing was changed. {error}", err=True
            )
            ctx.exit(INTERNAL_ERROR)
        except KeyboardInterrupt:
            click.echo("\nStopped. Every file is whole.", err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise
        except OSError as error:
            cure = "Check the free space and the permissions, and run the command again."
            printing.print_problems(
                [
                    Problem(
                        Place(str(error.filename2 or error.filename or Path.cwd())),
                        f"{error.strerror}.",
                        cure,
                    )
                ]
            )
            ctx.exit(InputError.exit_code)


_today = click.option(
    "--today",
    type=_date,
    metavar="YYYY-MM-DD",
    default=real_date,
    help="Act as on this date, which decides what counts as released. The default is today in UTC.",
)
_force = click.option(
    "--force", is_flag=True, help="Even if released days change or go. They are kept in replaced/ first."
)
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")


@click.group(
    cls=_Commands,
    commands=[command for game in GAMES for command in game.commands],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100, "obj": _settings},
)
@click.version_option(__version__, prog_name="fourfold", message="%(prog)s %(version)s")
def main() -> None:
    """Draw, prove and bake a static site of daily word games.

    \b
    Examples:
      fourfold init site && cd site
      fourfold year
      fourfold serve

    Exit codes: 0 done; 1 the audit found errors; 2 other bad input or usage.
    """
    gc.set_threshold(GC_THRESHOLD)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A tile may be beyond the terminal's encoding.


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--github", is_flag=True, help="Add a workflow that extends the year monthly and publishes it.")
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
        click.echo(f"The top of {starter.WORKFLOW} says how to turn it on.")


@main.command()
@click.option(
    "--days",
    type=click.IntRange(0, MAX_DAYS),
    default=pipeline.YEAR,
    show_default=True,
    metavar="N",
    help="How far ahead to cover.",
)
@click.option("--fresh", is_flag=True, help="Redraw every day that is neither released nor written by hand.")
@_force
@_today
def year(days: int, fresh: bool, force: bool, today: date) -> None:
    """Draw the days that are missing, audit them all, and bake the site.

    \b
    Examples:
      fourfold year
      fourfold year --days 730 --fresh
    """
    printing.print_year(
        *pipeline.year(
            Path.cwd(), today, days, fresh=fresh, track=printing.progress, force=force, real_date=real_date()
        )
    )


@main.command()
@click.argument(
    "files", nargs=-1, type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--against", metavar="REF", help="Fail if a released day differs from this git revision.")
@click.option("--strict", is_flag=True, help="Fail on warnings too, unless they are acknowledged.")
@click.option(
    "--report", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="Write a web page."
)
@_json
@_today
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
        check_report_path(root, report)
    checked = pipeline.audit(root, today, files, against, printing.progress)
    if report:
        disk.write(report, report_page(checked).encode())
        click.echo(f"Wrote {report}. It shows every answer, so keep it to yourself.", err=True)
    if as_json:
        findings = [finding.as_json() for finding in checked.ordered()]
        printing.print_json({"findings": findings, "boards": len(checked.proofs), "proved": checked.proved})
    else:
        printing.print_audit(checked)
    if checked.errors or (strict and checked.warnings):
        sys.exit(AuditError.exit_code)


@main.command()
@_force
@_today
def bake(force: bool, today: date) -> None:
    """Write dist/ from the ledger as it stands. Refuses a ledger with errors."""
    printing.print_bake(
        pipeline.bake(Path.cwd(), today, printing.progress, force=force, real_date=real_date())
    )


@main.command()
@click.argument("day", metavar="DATE", type=_date)
@_today
def show(day: date, today: date) -> None:
    """Print a day's puzzles, and why they are sound.

    \b
    Example:
      fourfold show 2027-03-14
    """
    print_day(pipeline.examine(Path.cwd(), today, day), day)


@main.command()
@click.argument("day", metavar="DATE", type=_date)
@click.option("--game", metavar="ID", help="Only this daily, by its folder in puzzles/. The default is all.")
@click.option("--force", is_flag=True, help="Even if the day is released, or was written by hand.")
@_today
def redraw(day: date, game: str | None, force: bool, today: date) -> None:
    """Draw another puzzle for one day.

    \b
    Example:
      fourfold redraw 2027-03-14 --force
    """
    print_day(
        pipeline.redraw(Path.cwd(), today, day, [game] if game else None, force=force, real_date=real_date()),
        day,
    )
    click.echo("\nThe ledger has changed. Run `fourfold bake` to bring dist/ up to date.")


@main.command()
@click.argument("days", metavar="[DATE]...", nargs=-1, type=_date)
@_today
def recover(days: tuple[date, ...], today: date) -> None:
    """Put lost released days back into the ledger, from dist/ and replaced/.

    With DATE, put that day back as it was before it was last replaced.

    \b
    Examples:
      fourfold recover
      fourfold recover 2027-03-14
    """
    printing.print_recovery(pipeline.recover(Path.cwd(), max(today, real_date()), days))


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The default is the first free one from {PORT}, or from {PREVIEW_PORT} for a preview.",
)
@click.option(
    "--today",
    type=_date,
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
    server, address = open_server(Path.cwd(), port, today)
    click.echo(f"Play at {address} and press Ctrl+C to stop.")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
