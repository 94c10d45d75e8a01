"""The record of when a daily began and when it comes out, which keeps its puzzles' numbers steady."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from generator.core.calendar import WEEKDAYS, Schedule, Weekdays, first_unreleased, is_released
from generator.core.errors import refusal
from generator.core.settings import Settings
from generator.files.text import read_text
from generator.files.yaml import check_format, parse
from generator.ledger.calendar import Calendar

FILE = "schedule.txt"
"""YAML, under a name that a script looking for months will pass over."""
FORMAT = 1
LONGEST_ARCHIVE = timedelta(days=3653)


def read_record(root: Path, calendar: Calendar[Any]) -> Schedule | None:
    name = f"{calendar.folder}/{FILE}"
    if not (root / name).exists():
        return None
    document = parse(read_text(root / name, name), name)
    check_format(document, FORMAT)
    fields = document.fields(
        "A schedule", required=("format", "days"), optional=("changes", "launch", "first")
    )
    changes = fields["changes"].pairs("`changes`") if "changes" in fields else []
    return Schedule(
        fields["days"].weekdays(),
        tuple(sorted((start.date(), weekdays.weekdays()) for start, weekdays in changes)),
        *(fields[key].date() if key in fields else None for key in ("launch", "first")),
    )


def record_text(schedule: Schedule) -> str:
    def listed(weekdays: Weekdays) -> str:
        return f"[{', '.join(WEEKDAYS[day] for day in sorted(weekdays))}]"

    lines = [
        "# Fourfold writes this, so that released puzzles keep their numbers. Change fourfold.yaml instead.",
        f"format: {FORMAT}",
        *([f"launch: {schedule.launch}"] if schedule.launch else []),
        *([f"first: {schedule.opened}"] if schedule.opened else []),
        f"days: {listed(schedule.weekdays)}",
        *(["changes:"] if schedule.changes else []),
        *(f"  {start}: {listed(weekdays)}" for start, weekdays in schedule.changes),
    ]
    return "\n".join(lines) + "\n"


def in_force(calendar: Calendar[Any], launch: date | None, today: date, baked: date | None) -> Schedule:
    """The settings' schedule, from the first unreleased day on. `baked` is the baked site's first day."""
    wanted = Schedule(calendar.daily.weekdays)
    released = [day for day in calendar.days if is_released(day, today)]
    if released and (calendar.recorded or not all(map(wanted.is_due, released))):
        wanted = (calendar.recorded or Schedule()).switched_to(wanted.weekdays, first_unreleased(today))
    return replace(wanted, launch=launch, opened=None if launch else _opening(calendar, today, baked))


def _opening(calendar: Calendar[Any], today: date, baked: date | None) -> date | None:
    """The date of No. 1, once players have had it. Release 1 kept no record: it was the first day."""
    first = (calendar.recorded and calendar.recorded.first) or baked
    if not first and any(not day.by_hand and is_released(day.date, today) for day in calendar.days.values()):
        first = min(calendar.days)
    return first if first and is_released(first, today) else None


def check_launch(calendar: Calendar[Any], settings: Settings, today: date, baked: date | None) -> None:
    """Refuse a new launch date that would hide released days, or give them other numbers."""
    first, recorded = calendar.schedule.first, calendar.recorded
    released = [day for day in calendar.in_order() if is_released(day.date, today)]
    is_live = baked or any(not day.by_hand for day in released)
    if not settings.launch or not first or (recorded and recorded.launch == settings.launch):
        return
    if not released or not is_live:
        if today - first > LONGEST_ARCHIVE:
            cause = f"A launch on {settings.launch} is more than ten years ago, the limit for a new archive."
            raise refusal(settings.places["launch"], cause, "Check the year.")
        return
    start = (recorded and recorded.first) or baked or released[0].date
    if start != first and is_released(start, today):
        harm = "hide released puzzles" if start < first else "renumber every released puzzle"
        raise refusal(
            settings.places["launch"],
            f"A launch on {settings.launch} would {harm}: {calendar.daily.name} No. 1 came out on {start}.",
            f"Write {start}, or remove `launch`. If nobody has played yet, delete puzzles/ and dist/ first.",
        )
