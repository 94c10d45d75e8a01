"""Compares the ledger with its copies: the baked site, and an earlier revision."""

from collections.abc import Iterable, Iterator
from datetime import date

from generator.bake.baked import read_baked, stray_weeks
from generator.core.calendar import is_released
from generator.core.day import Day, P
from generator.core.errors import Place
from generator.core.findings import ERROR, WARNING, Finding
from generator.core.game import Sources
from generator.files.disk import DIST
from generator.ledger.calendar import Calendar

REBAKE = "Run `fourfold bake`."
RESTORE = "Released days have gone: run `fourfold recover`."


def check_dist(calendar: Calendar[P], sources: Sources, today: date, *, whole: bool) -> Iterator[Finding]:
    """Warn where `dist/` is not what the calendar would bake. Unless `whole`, only its own days count."""
    daily, root, ahead = calendar.daily.id, sources.root, sources.settings.publish_ahead
    if calendar.problems or not (root / DIST / "index.html").exists():
        return
    entries, baked, undecodable = read_baked(root, calendar)
    for place in undecodable:
        yield Finding(WARNING, "dist-differs", daily, None, place, "This file cannot be decoded.", REBAKE)
    # With `publish-ahead`, yesterday's bake rightly stops a day short of today's.
    last = date.max if ahead is None else min(max(baked, default=date.min), sources.settings.horizon(today))
    stored = _essences(calendar, (day for day in calendar.scheduled() if day.date <= last))
    if ahead is not None and whole:
        yield from _check_baked_runway(calendar, max(baked, default=date.min), today, ahead)
    compared = {*stored, *baked} if whole else stored
    differing = {day for day in compared if baked.get(day) != stored.get(day)}
    lost = {day for day in differing if day not in stored and is_released(day, today)}
    for days, cure in ((lost, RESTORE), (differing - lost, REBAKE)):
        for day, span in calendar.schedule.runs(days):
            cause = f"{DIST}/ differs from the ledger on {span}."
            yield Finding(WARNING, "dist-differs", daily, day, calendar.place_of(day), cause, cure)
    # A month at fault is reported already, and the same bake mends its weeks.
    if not differing and not undecodable:
        for place in stray_weeks(root, daily, entries):
            cause = "This week's file differs from its month's."
            yield Finding(WARNING, "dist-differs", daily, None, place, cause, REBAKE)


def _check_baked_runway(
    calendar: Calendar[P], last_baked: date, today: date, ahead: int
) -> Iterator[Finding]:
    """Warns once half of the days that were published ahead have gone."""
    dry = next((day.date for day in calendar.scheduled() if day.date > last_baked), date.max)
    if (dry - today).days <= ahead // 2:
        runs = "ran" if dry <= today else "runs"
        cause = f"The baked site {runs} out of {calendar.daily.name} on {dry}, since `publish-ahead` is set."
        cure = "Run `fourfold year`, and deploy."
        yield Finding(WARNING, "running-out", calendar.daily.id, None, Place(DIST), cause, cure)


def check_released(
    calendar: Calendar[P], old: Calendar[P], revision: str, today: date, *, whole: bool
) -> Iterator[Finding]:
    """Find the released days that differ from the `old` calendar, which is that of a git revision."""
    stored = _essences(calendar, calendar.in_order())
    for day, puzzle in _essences(old, old.in_order()).items():
        expected = day in stored or (whole and not calendar.problems)
        if is_released(day, today) and expected and stored.get(day) != puzzle:
            change = "differs from" if day in stored else "has gone since"
            cause = f"This day is released, and {change} {revision}."
            cure = f"Restore it from {old.days[day].place}, or commit the change if it is meant."
            yield Finding(
                ERROR, "released-changed", calendar.daily.id, day, calendar.place_of(day), cause, cure
            )


def _essences(calendar: Calendar[P], days: Iterable[Day[P]]) -> dict[date, object]:
    return {day.date: calendar.essence(day.puzzle) for day in days}
