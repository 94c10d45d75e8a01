"""Puts released days back into the ledger, from `dist/` and `replaced/`."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from pathlib import Path

from generator.bake.baked import baked_day, read_baked
from generator.core.calendar import first_unreleased
from generator.core.day import Day, P
from generator.ledger.calendar import Calendar
from generator.released.kept import RESTART, Kept


def restore_from_dist(root: Path, calendar: Calendar[P], now: date) -> list[date]:
    """Put back the released days that the calendar lacks and the baked site has."""
    baked = read_baked(root, calendar, first_unreleased(now)).entries
    lost = sorted(baked.keys() - calendar.days.keys())
    found = [day for when in lost if (day := baked_day(calendar, when, baked[when]))]
    for day in found:
        calendar.put(day)
    return [day.date for day in found]


def recover_days(root: Path, kept: Kept[P], now: date, named: Collection[date]) -> list[date]:
    """Put back the `named` days as they were before they were last replaced, or with none, all that are lost.

    A day is lost if the ledger lacks it, or if it was drawn anew when the ledger was started again.
    """
    calendar = kept.calendar
    back = [] if named else restore_from_dist(root, calendar, now)
    for when in sorted(named or {when for file in kept.files.values() for when in file.days}):
        if wanted := _version_wanted(kept, when, is_named=bool(named)):
            calendar.put(wanted)
            back.append(when)
    if back and calendar.schedule.opened:
        calendar.schedule = replace(calendar.schedule, opened=min(calendar.schedule.opened, *back))
    return sorted(set(back))


def settled_files(kept: Kept[P]) -> dict[str, str | None]:
    """Once a restart is undone its copies become ordinary ones, so that it is not undone again."""
    files: dict[str, str | None] = {}
    for name, file in kept.files.items():
        if RESTART in name:
            files |= {name.replace(RESTART, ""): file.texts[name], name: None}
    return files


def _version_wanted(kept: Kept[P], when: date, *, is_named: bool) -> Day[P] | None:
    calendar, copies = kept.calendar, kept.copies(when)
    current = calendar.days.get(when)
    others = [day for day in copies if not (current and calendar.is_same(day.puzzle, current.puzzle))]
    restarted = [day for day in copies if RESTART in day.place.file]
    if restarted and not is_named:
        return restarted[0] if restarted[0] in others else None
    return others[-1] if others and (is_named or not current) else None
