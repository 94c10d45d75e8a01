"""`fourfold import`, and what it prints."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import click

from generator import importing
from generator.cli import options
from generator.core.calendar import is_released
from generator.core.errors import InputError, Problem
from generator.core.imports import LAYOUTS, Addition, Arrangement
from generator.core.words import counted
from generator.ledger.placing import Placing

MOST_SPANS = 6


@click.command("import")
@click.argument("source", metavar="FILE|LINK")
@click.option(
    "--from",
    "start",
    type=options.as_date,
    metavar="DATE",
    help="The first date for boards. The default is the file's own dates.",
)
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    help="A category to a row, a category to a column, or a word and its category to a row.",
)
@click.option("--header/--no-header", default=None, help="Whether the first row only labels the columns.")
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, help="Only this sheet. May be repeated.")
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and write nothing.")
@options.today
@click.pass_context
def import_(
    ctx: click.Context,
    source: str,
    start: date | None,
    layout: str | None,
    header: bool | None,
    sheets: tuple[str, ...],
    dry_run: bool,
    today: date,
) -> None:
    """Bring in categories from a spreadsheet, or boards from JSON or a shared link.

    It names what it cannot use, and takes the rest. Importing twice adds nothing.

    \b
    Examples:
      fourfold import topics.xlsx --dry-run
      fourfold import boards.json --from 2027-04-01
      fourfold import "$LINK" --from 2027-04-01
    """
    root, now, said = Path.cwd(), options.guarded_date(today), Arrangement(layout, header)
    # Unlike pathlib, this answers for a name as long as a link.
    code = None if os.path.exists(source) else importing.link_code(source)  # noqa: PTH110
    data = importing.read_file(source) if code is None else b""
    result: Addition | Placing[Any]
    if code is None and not importing.is_json(source, data):
        if start:
            raise click.UsageError(
                "--from is for boards. A spreadsheet holds categories, which have no dates."
            )
        result = importing.add_sheets(root, source, data, said, sheets, dry_run=dry_run)
        _print_addition(result, dry_run)
    else:
        if sheets or said != Arrangement():
            raise click.UsageError("--layout, --header and --sheet are for spreadsheets.")
        if code is None:
            result = importing.add_json(root, source, data, start, now, dry_run=dry_run)
        elif start:
            result = importing.add_link(root, code, start, now, dry_run=dry_run)
        else:
            raise click.UsageError("A link has no date. Give one with --from YYYY-MM-DD.")
        _print_placing(result, dry_run)
    if not result.added and not result.already:
        ctx.exit(InputError.exit_code)


def _print_addition(addition: Addition, dry_run: bool) -> None:
    for line in addition.understood:
        click.echo(line)
    added = f"{addition.added:,} categor{'y' if addition.added == 1 else 'ies'}"
    files = f", in {', '.join(addition.files)}" if addition.files else ""
    _print_tally(added + files, addition.already, addition.left_out, dry_run)
    for remark in addition.remarks:
        click.echo(remark)
    if not addition.added and not addition.already:
        click.echo("If the sheet was misread, add --layout rows, columns or pairs, or --header.")
    elif addition.added and not dry_run:
        click.echo("Next: `fourfold bank` to check them, then `fourfold year --fresh` to deal them.")


def _print_placing(placing: Placing[Any], dry_run: bool) -> None:
    calendar = placing.calendar

    def spans(days: Sequence[date]) -> str:
        runs = [span for _, span in calendar.schedule.runs(days)]
        return ", ".join(runs) if len(runs) <= MOST_SPANS else f"dates from {min(days)} to {max(days)}"

    dates = f", as {calendar.daily.name} for {spans(placing.added)}" if placing.added else ""
    _print_tally(counted(len(placing.added), "board") + dates, placing.already, placing.left_out, dry_run)
    if placing.found:
        click.echo(
            f"The ledger has {'those' if placing.found[1:] else 'it'} on {spans(sorted({*placing.found}))}."
        )
    if not placing.added:
        return
    if calendar.displaced:
        click.echo(f"That replaces {counted(len(calendar.displaced), 'unreleased drawn day')}.")
    if placing.stepped_over:
        click.echo(f"The days written by hand are kept: {spans(placing.stepped_over)}.")
    if not placing.first and calendar.first and is_released(calendar.first, placing.today):
        click.echo(f"No. 1 is {calendar.first}. The boards up to two days from now count as released.")
    if not dry_run:
        click.echo(
            "Next: `fourfold year`, which proves each board. "
            "It reports any second split or blocked word, for you to mend or overrule."
        )


def _print_tally(added: str, already: int, left_out: Sequence[Problem], dry_run: bool) -> None:
    for problem in left_out:
        click.echo(problem, err=True)
    tally = [f"{'Would add' if dry_run else 'Added'} {added}."]
    if already:
        tally.append(f"{already:,} {'was' if already == 1 else 'were'} there already.")
    if left_out:
        tally.append(f"{len(left_out):,} left out, as said above.")
    if dry_run:
        tally.append("Nothing was written.")
    click.echo(" ".join(tally))
