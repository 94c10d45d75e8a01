"""Checks of a whole calendar: is every day there, and will the puzzles last?"""

from collections.abc import Iterator
from datetime import date
from pathlib import PurePosixPath

from generator.core.calendar import DAY, WEEKDAYS
from generator.core.day import Day, P
from generator.core.errors import Place
from generator.core.findings import ERROR, WARNING, Finding
from generator.ledger.calendar import Calendar

RUNWAY = 60
EXTEND = "Run `fourfold year`."


def check_readable(calendar: Calendar[P]) -> Iterator[Finding]:
    for place, cause, cure in calendar.problems:
        yield Finding(ERROR, "malformed", calendar.daily.id, None, place, cause, cure)


def check_holes(calendar: Calendar[P], today: date, *, whole: bool) -> Iterator[Finding]:
    """Find the scheduled dates with no puzzle, in the `whole` ledger or just in the months that were read.

    A hole among the drawn days to come is an error. One that is past is a warning, and so is one between
    the last drawn day and a day written by hand far ahead.
    """
    schedule, days = calendar.schedule, _without_strays(calendar, today)
    if not days:
        return
    yesterday = schedule.standing(today - DAY)
    first, last = days[0].date, days[-1].date
    last_drawn = max((day.date for day in days if not day.by_hand), default=first)
    unreadable = {PurePosixPath(problem.place.file).name[:7] for problem in calendar.problems}
    months = {day.isoformat()[:7] for day in calendar.days}
    missing = {
        day
        for day in schedule.between(schedule.first or min(first, yesterday) if whole else first, last)
        if day not in calendar.days
        and (month := day.isoformat()[:7]) not in unreadable
        and (whole or month in months)
    }
    past = {day for day in missing if day < yesterday}
    urgent = {day for day in missing - past if first < day < last_drawn}
    beyond = missing - urgent - past
    for severity, holes, cure in (
        (ERROR, urgent, EXTEND),
        (WARNING, past, "If it was deleted, run `fourfold recover` or restore it. If not, acknowledge this."),
        (WARNING, beyond, "`fourfold year` fills it when it comes within range."),
    ):
        for day, span in schedule.runs(holes):
            if holes is beyond and day > last_drawn:
                # Its first day moves with each `year`, which would undo an acknowledgement.
                day = schedule.standing(min(later.date for later in days if later.date > day) - DAY)
            cause = f"There is no puzzle for {span}."
            yield Finding(
                severity, "missing-day", calendar.daily.id, day, calendar.place_of(day), cause, cure
            )


def check_strays(calendar: Calendar[P], today: date) -> Iterator[Finding]:
    if strays := calendar.strays(today):
        first, last = (calendar.place_of(day) for day in (strays[0], strays[-1]))
        cause = (
            f"The days from {strays[0]} to {strays[-1]} lie far beyond the rest, as after a wrong --today."
        )
        cure = f"Delete {first.file} to {last.file}."
        yield Finding(WARNING, "stray-days", calendar.daily.id, strays[0], first, cause, cure)


def check_runway(calendar: Calendar[P], today: date) -> Iterator[Finding]:
    days, daily = _without_strays(calendar, today), calendar.daily
    ahead = sum(day.date > today for day in days) * len(WEEKDAYS) // len(daily.weekdays)
    if ahead < RUNWAY and not calendar.problems:
        place = days[-1].place if days else Place(calendar.folder)
        cause = f"{daily.name} has {ahead} days left after today, fewer than {RUNWAY}."
        yield Finding(WARNING, "running-out", daily.id, None, place, cause, EXTEND)


def _without_strays(calendar: Calendar[P], today: date) -> list[Day[P]]:
    """The scheduled days, without any strays."""
    strays = set(calendar.strays(today))
    return [day for day in calendar.scheduled() if day.date not in strays]
