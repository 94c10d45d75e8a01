"""The commands that look at days and change them."""

from datetime import date
from pathlib import Path

import click

from generator import pipeline
from generator.cli import options
from generator.cli.day import print_day


@click.command()
@click.argument("day", metavar="DATE", type=options.as_date)
@options.today
def show(day: date, today: date) -> None:
    """Print a day's puzzles, and why they are sound.

    \b
    Example:
      fourfold show 2027-03-14
    """
    print_day(pipeline.examine(Path.cwd(), today, day), day)


@click.command()
@click.argument("day", metavar="DATE", type=options.as_date)
@click.option("--game", metavar="ID", help="Only this daily, by its folder in puzzles/. The default is all.")
@click.option("--force", is_flag=True, help="Even if the day is released, or was written by hand.")
@options.today
def redraw(day: date, game: str | None, force: bool, today: date) -> None:
    """Draw another puzzle for one day.

    \b
    Example:
      fourfold redraw 2027-03-14 --force
    """
    print_day(
        pipeline.redraw(
            Path.cwd(), today, day, [game] if game else None, force=force, real_date=options.real_date()
        ),
        day,
    )
    click.echo("\nThe ledger has changed. Run `fourfold bake` to bring dist/ up to date.")
