"""The commands that look at days, change them and print them."""

from datetime import date
from pathlib import Path

import click

from generator import editing, pipeline
from generator.audit.report import check_private_path
from generator.audit.worksheets import worksheets_page
from generator.cli import options, printing
from generator.cli.day import days_as_json, print_day, print_days
from generator.core.calendar import Span
from generator.core.errors import AuditError
from generator.core.words import counted
from generator.files import disk

_first = click.argument("first", metavar="DATE", type=options.as_date)
_last = click.argument("last", metavar="[TO]", type=options.as_date, required=False)
_games = click.option(
    "--game",
    "games",
    metavar="ID",
    multiple=True,
    help="Only this daily, by its folder in puzzles/. The default is all.",
)


def _span(first: date, last: date | None) -> Span:
    if last and last < first:
        raise click.UsageError(f"{last} is before {first}. Give the earlier date first.")
    return Span(first, last or first)


@click.command()
@_first
@_last
@_games
@options.as_json
@options.today
def show(first: date, last: date | None, games: tuple[str, ...], as_json: bool, today: date) -> None:
    """Print the puzzles of a day or a range, and why they are sound.

    \b
    Examples:
      fourfold show 2027-03-14
      fourfold show 2027-03-01 2027-03-07 --json
    """
    checked = editing.examine(Path.cwd(), today, _span(first, last), games)
    if as_json:
        printing.print_json({"days": list(days_as_json(checked))})
    else:
        print_days(checked)


@click.command()
@_first
@_games
@click.option("--group", metavar="LEVEL", help="Only this group, by its colour or its name.")
@click.option("--word", metavar="WORD", help="Only this word.")
@click.option("--force", is_flag=True, help="Even if the day is released, kept or written by hand.")
@options.today
def redraw(
    first: date, games: tuple[str, ...], group: str | None, word: str | None, force: bool, today: date
) -> None:
    """Draw another puzzle for one day, or another group or word in it.

    \b
    Examples:
      fourfold redraw 2027-03-14 --force
      fourfold redraw 2027-03-14 --group purple
      fourfold redraw 2027-03-14 --word CRANE
    """
    root = Path.cwd()
    parts = [(kind, part) for kind, part in (("group", group), ("word", word)) if part is not None]
    if parts[1:]:
        raise click.UsageError("Give --group or --word, and not both.")
    if parts:
        checked = editing.redraw_part(root, options.guarded_date(today), first, *parts[0], games, force=force)
    else:
        checked = pipeline.redraw(
            root, today, first, games or None, force=force, real_date=options.real_date()
        )
    print_day(checked, first)
    click.echo("\nThe ledger has changed. Run `fourfold bake` to bring dist/ up to date.")


@click.command()
@_first
@_last
@_games
@options.today
def keep(first: date, last: date | None, games: tuple[str, ...], today: date) -> None:
    """Approve a day or a range, so that no run redraws it.

    Each day gets a `note:` in its puzzle file. Delete the note to give the day back to the draw.

    \b
    Example:
      fourfold keep 2027-03-01 2027-03-31
    """
    approvals = editing.keep(Path.cwd(), options.guarded_date(today), _span(first, last), games)
    for title, kept, safe, _ in approvals:
        already = f" {safe:,} released or kept already." if safe else ""
        click.echo(f"{title}: {counted(kept, 'day')} kept.{already}")
    if refused := [problem for approval in approvals for problem in approval.refused]:
        raise AuditError(refused)


@click.command("print")
@_first
@_last
@click.option(
    "--out",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The web page to write.",
)
@_games
@options.today
def print_sheets(first: date, last: date | None, out: Path, games: tuple[str, ...], today: date) -> None:
    """Write worksheets for a day or a range, with the answers on pages of their own.

    \b
    Example:
      fourfold print 2027-03-01 2027-03-05 --out week.html
    """
    root = Path.cwd()
    check_private_path(root, out)
    checked = editing.examine(root, today, _span(first, last), games)
    page, dates = worksheets_page(checked)
    disk.write(out, page.encode())
    click.echo(f"Wrote {out}: {counted(len(dates), 'worksheet')}, for {Span(min(dates), max(dates))}.")
    click.echo("Open it in a browser to print it, or to save it as a PDF. The answers come last.")
