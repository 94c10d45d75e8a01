"""What `dist/` remembers of the ledger: the days that were baked, and where their numbering began."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from generator import __version__
from generator.bake.data import UNDECODABLE, decode_month, month_file, month_files
from generator.core.day import ANNOTATIONS, Day, Entry, P
from generator.core.errors import InputError, Place
from generator.files.disk import DIST
from generator.files.yaml import parse
from generator.ledger.calendar import Calendar


class Baked(NamedTuple):
    """One daily's puzzles in `dist/`."""

    entries: dict[date, Entry]
    essences: dict[date, object]
    undecodable: list[Place]


def read_baked(root: Path, calendar: Calendar[P], before: date = date.max) -> Baked:
    baked = Baked({}, {}, [])
    for path in takewhile(lambda path: path.stem <= before.isoformat(), _months(root, calendar)):
        try:
            month = {day: entry for day, entry in decode_month(path.read_bytes()).items() if day < before}
            baked.essences.update({day: calendar.codec.essence(entry) for day, entry in month.items()})
            baked.entries.update(month)
        except UNDECODABLE:
            baked.undecodable.append(Place(path.relative_to(root).as_posix()))
    return baked


def stray_weeks(root: Path, daily: str, months: Mapping[date, Entry]) -> list[Place]:
    """The week files that are not what the baked months hold. One that is missing does no harm."""
    expected = month_files(daily, months)
    paths = sorted((root / DIST).glob(month_file(f"week-?/{daily}", "????-??")))
    names = {path.relative_to(root / DIST).as_posix(): path for path in paths}
    return [
        Place(f"{DIST}/{name}") for name, path in names.items() if path.read_bytes() != expected.get(name)
    ]


def first_baked(root: Path, calendar: Calendar[P]) -> date | None:
    for path in _months(root, calendar):
        with suppress(*UNDECODABLE):
            return min(decode_month(path.read_bytes()))
    return None


def baked_day(calendar: Calendar[P], day: date, entry: Entry) -> Day[P] | None:
    """A day of the baked site as the ledger would hold it, unless it is damaged."""
    with suppress(InputError, *UNDECODABLE):
        node = parse(json.dumps(entry, ensure_ascii=False), DIST)
        puzzle = calendar.codec.read(node.fields(DIST, optional=entry))
        by_line = {key: str(entry[key]) for key in ANNOTATIONS if key in entry}
        return Day(day, puzzle, Place(DIST), __version__, **by_line)
    return None


def _months(root: Path, calendar: Calendar[P]) -> list[Path]:
    return sorted((root / DIST).glob(month_file(calendar.daily.id, "????-??")))
