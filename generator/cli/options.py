"""The options that commands share. The clock is read here, and nowhere else."""

import os
from contextlib import suppress
from datetime import UTC, date, datetime

import click

from generator.core.calendar import FIRST_YEAR, LAST_YEAR

MAX_DAYS = 36_525


def as_date(value: str | date) -> date:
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


def guarded_date(today: date) -> date:
    """The date by which days count as released. An earlier `--today` cannot take a release back."""
    return max(today, real_date())


today = click.option(
    "--today",
    type=as_date,
    metavar="YYYY-MM-DD",
    default=real_date,
    help="Act as on this date, which decides what counts as released. The default is today in UTC.",
)
force = click.option(
    "--force", is_flag=True, help="Even if released days change or go. They are kept in replaced/ first."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
