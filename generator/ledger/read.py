"""Reads `puzzles/<daily>/<YYYY-MM>.yaml`. What cannot be read goes into its calendar's `problems`."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from generator.core.calendar import ALL_TIME, Span
from generator.core.day import ANNOTATIONS, Day, P
from generator.core.errors import InputError, Place, Problem, Problems, refusal
from generator.core.meanwhile import shared_out
from generator.core.nodes import Node
from generator.files.folders import yaml_files
from generator.files.tables import SPREADSHEETS
from generator.files.text import read_bytes, read_text
from generator.files.yaml import check_format, parse
from generator.ledger import schedules
from generator.ledger.calendar import FOLDER, FORMAT, Calendar, Ledger

_MONTH = re.compile(r"\d{4}-\d\d\.")


def read_ledger(ledger: Ledger, root: Path, unlisted: Collection[str], span: Span = ALL_TIME) -> None:
    """Fill a ledger from `puzzles/`, but for the folders of dailies that the site does not list.

    Months outside the `span` are passed over, except each daily's first, from which its puzzles are numbered.
    """
    first, last = (day.isoformat()[:7] for day in span)
    listed = [path for path in yaml_files(root / FOLDER) if path.parent.name.lower() not in unlisted]
    openings = {path.parent: path for path in reversed(listed)}.values()
    read_files(
        ledger,
        root,
        (
            path
            for path in listed
            if first <= path.name[:7] <= last or path in openings or not _MONTH.match(path.name)
        ),
    )
    for calendar in ledger.calendars.values():
        misfiled: dict[tuple[str, str], Problem] = {}
        for day in calendar.in_order():
            home = f"{calendar.folder}/{day.date:%Y-%m}."
            if not day.place.file.lower().startswith(home):
                cause, cure = f"{day.date} is not in its month's file.", f"Move it to {home}yaml."
                misfiled.setdefault((day.place.file, home), Problem(day.place, cause, cure))
        calendar.problems += misfiled.values()


def read_files(ledger: Ledger, root: Path, paths: Iterable[Path]) -> None:
    """Fill a ledger from some puzzle files, which may be anywhere, and from the site's schedules."""
    with shared_out(partial(_read_alone, ledger, root), [*dict.fromkeys(paths)]) as files:
        for daily, texts, days, problems in files:
            calendar = ledger.calendars[daily]
            calendar.texts |= texts
            calendar.problems += problems
            for day in days:
                if (first := calendar.days.setdefault(day.date, day)) is not day:
                    calendar.problems.append(_repeated(first, day.place))
    for calendar in ledger.calendars.values():
        try:
            calendar.recorded = schedules.read_record(root, calendar)
        except InputError as error:
            calendar.problems += error.problems


def _read_alone(
    ledger: Ledger, root: Path, path: Path
) -> tuple[str, dict[str, str], list[Day[Any]], list[Problem]]:
    """The id of a file's daily, and the texts, days and problems that the file adds to its calendar."""
    name = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    try:
        _refuse_importable(path, name)
        text = read_text(path, name)
    except InputError as error:
        return _calendar_for(ledger, name, "").daily.id, {}, [], error.problems
    calendar = _calendar_for(ledger.emptied(), name, text)
    read_into(calendar, name, text)
    return calendar.daily.id, calendar.texts, [*calendar.days.values()], calendar.problems


def _repeated(first: Day[Any], place: Place) -> Problem:
    return Problem(place, f"{first.date} is given twice: here and at {first.place}.", "Keep one.")


def _refuse_importable(path: Path, name: str) -> None:
    """A spreadsheet, or JSON that is not a puzzle file, would only be called bad YAML."""
    suffix = path.suffix.lower()
    if suffix in SPREADSHEETS or (
        suffix == ".json"
        and not re.search(rb'days"?\s*:', read_bytes(path, name).replace(b"\0", b"").lower())
    ):
        cure = f'Bring it in with `fourfold import "{name}"`, then run `fourfold audit`.'
        raise refusal(Place(name), "This is not one of Fourfold's puzzle files.", cure)


def add_file(ledger: Ledger, name: str, text: str) -> None:
    read_into(_calendar_for(ledger, name, text), name, text)


def read_into(calendar: Calendar[P], name: str, text: str) -> None:
    calendar.texts[name] = text
    problems = Problems()
    with problems.gathered():
        for key, node in day_nodes(parse(text, name)):
            with problems.gathered():
                day = key.date()
                if day in calendar.days:
                    raise InputError([_repeated(calendar.days[day], key.place)])
                calendar.days[day] = _read_day(calendar, day, key.place, node)
    calendar.problems += problems


def day_nodes(document: Node) -> list[tuple[Node, Node]]:
    check_format(document, FORMAT)
    return document.fields("A puzzle file", required=("format", "days"))["days"].pairs("`days`")


def _read_day(calendar: Calendar[P], day: date, place: Place, node: Node) -> Day[P]:
    codec = calendar.codec
    fields = replace(node, place=place).fields(
        f"The day {day}", required=(codec.key,), optional=(*codec.extra_keys, "drawn", *ANNOTATIONS)
    )
    puzzle = codec.read(fields)
    added = {key: fields[key].text(f"The {key}") for key in ANNOTATIONS if key in fields}
    version, _, digest = fields["drawn"].text("`drawn`").partition(" ") if "drawn" in fields else ("", "", "")
    untouched = digest.lower() == calendar.seal(day, puzzle)
    return Day(day, puzzle, place, version if untouched else None, **added)


def _calendar_for(ledger: Ledger, name: str, text: str) -> Calendar[Any]:
    """By the file's folder, or else by what it seems to hold."""
    if (folder := PurePosixPath(name).parent.name.lower()) in ledger.calendars:
        return ledger.calendars[folder]
    *others, last = ledger.calendars.values()
    return next((it for it in others if re.search(rf"{it.codec.key}\W*:", text, re.IGNORECASE)), last)
