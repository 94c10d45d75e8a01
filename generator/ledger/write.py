"""The text of the ledger's changed files. A person's comments and layout are kept.

ruamel.yaml's round trip would keep them too, but it is pure Python: loading and dumping a year of boards
takes over three seconds, which would double the time of `year`. So changed days are spliced in.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from generator.core.calendar import Schedule
from generator.core.day import Day, P
from generator.files.yaml import parse, tidied
from generator.ledger import schedules
from generator.ledger.calendar import FORMAT, Calendar, Ledger
from generator.ledger.read import day_nodes, read_into

HEAD = [f"format: {FORMAT}", "days:"]
INDENT = "  "

_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z_][A-Za-z_' -]*")
_COMMENT = re.compile(r'(?:[^#"]|"(?:\\.|[^"\\])*"|(?<=\S)#)*+(#.*)')


def changed_files(ledger: Ledger) -> dict[str, str | None]:
    """The new text of each file that has changed, by name. None for a file that is left with nothing."""
    files: dict[str, str | None] = {}
    for calendar in ledger.calendars.values():
        for name in sorted(set(calendar.changed.values())):
            files[name] = _file_text(calendar, name)
        schedule = (
            calendar.schedule
            if calendar.schedule.launch
            else replace(calendar.schedule, opened=calendar.first)
        )
        # A run that leaves a ledger of release 1 as it was adds no file to it.
        is_usual = (
            not calendar.changed and not calendar.recorded and replace(schedule, opened=None) == Schedule()
        )
        if calendar.days and schedule != calendar.recorded and not is_usual:
            files[f"{calendar.folder}/{schedules.FILE}"] = schedules.record_text(schedule)
    return files


def _file_text(calendar: Calendar[P], name: str) -> str | None:
    days = sorted((day for day in calendar.days.values() if day.place.file == name), key=lambda day: day.date)
    old = tidied(calendar.texts.get(name, "")).splitlines()
    if not days and not _comments(old, ""):
        return None
    if old:
        text = _joined(_spliced(calendar, name, old))
        if _reads_as(calendar, text, days):
            return text
    # A new file, or one that cannot be edited line by line, such as JSON or YAML with aliases.
    return new_file_text(calendar, days, _comments(old, ""))


def new_file_text(calendar: Calendar[P], days: Iterable[Day[P]], comments: Iterable[str] = ()) -> str:
    return _joined([*comments, *HEAD, *(line for day in days for line in _day_lines(calendar, day, INDENT))])


def _spliced(calendar: Calendar[P], name: str, old: list[str]) -> list[str]:
    """The old lines, with each changed day put in its place or taken out."""
    keys = {key.date(): key for key, _ in day_nodes(parse(calendar.texts[name], name))}
    indent = " " * max((key.column for key in keys.values()), default=len(INDENT))
    spans = {day: _span(old, (key.place.line or 1) - 1, len(indent)) for day, key in keys.items()}
    edits: list[tuple[int, int, date, list[str]]] = []
    for day in (day for day, file in calendar.changed.items() if file == name):
        earlier = [span.stop for other, span in spans.items() if other < day]
        gap = max(earlier) if earlier else next((n + 1 for n, line in enumerate(old) if "days:" in line), 0)
        span = spans.get(day, range(gap, gap))
        lines = _day_lines(calendar, calendar.days[day], indent) if day in calendar.days else []
        edits.append((span.start, span.stop, day, _comments(old[span.start : span.stop], indent) + lines))
    new = list(old)
    for start, stop, _, lines in sorted(edits, reverse=True):
        new[start:stop] = lines
    return new


def _span(lines: list[str], start: int, column: int) -> range:
    """A day's lines: its date, and all that is indented under it."""
    stop = start + 1
    for number in range(stop, len(lines)):
        text = lines[number].lstrip()
        if text and not text.startswith("#"):
            if len(lines[number]) - len(text) <= column:
                break
            stop = number + 1
    return range(start, stop)


def _comments(lines: list[str], indent: str) -> list[str]:
    return [indent + found[1] for line in lines if (found := _COMMENT.match(line))]


def _reads_as(like: Calendar[P], text: str, days: list[Day[P]]) -> bool:
    calendar = Calendar(like.daily, like.codec)
    read_into(calendar, "", text)
    found = [(day.date, day.puzzle) for day in calendar.in_order()]
    return not calendar.problems and found == [(day.date, day.puzzle) for day in days]


def _day_lines(calendar: Calendar[P], day: Day[P], indent: str) -> list[str]:
    entry = day.by_line | calendar.codec.entry(day.puzzle) | {"note": day.note}
    if day.drawn_by:
        entry["drawn"] = f"{day.drawn_by} {calendar.seal(day.date, day.puzzle)}"
    lines = [f"{day.date}:"]
    for key, value in entry.items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{INDENT}{key}:", *(f"{INDENT * 2}- {_flow(item)}" for item in value)]
        elif value:
            lines.append(f"{INDENT}{key}: {_flow(value)}")
    return [indent + line for line in lines]


def _flow(value: object) -> str:
    """One line of YAML, quoted so that even `yaml.safe_load` reads NO and 007 as words."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return str(value) if _PLAIN.fullmatch(str(value)) else json.dumps(value, ensure_ascii=False)


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"
