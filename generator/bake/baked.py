"""What `dist/` remembers of the ledger: released days that it has lost, and where its numbering began."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.bake.data import UNDECODABLE, decode_month, month_file
from generator.core.calendar import is_released
from generator.core.day import Entry, P
from generator.core.errors import InputError, Place
from generator.files.disk import DIST
from generator.files.yaml import parse
from generator.ledger.calendar import Calendar


class Baked(NamedTuple):
    """One daily's puzzles in `dist/`."""

    entries: dict[date, Entry]
    essences: dict[date, object]
    undecodable: list[Place]


def read_baked(root: Path, calendar: Calendar[P]) -> Baked:
    baked = Baked({}, {}, [])
    for path in sorted((root / DIST).glob(month_file(calendar.daily.id, "????-??"))):
        try:
            month = decode_month(path.read_bytes())
            baked.essences.update({day: calendar.codec.essence(entry) for day, entry in month.items()})
            baked.entries.update(month)
        except UNDECODABLE:
            baked.undecodable.append(Place(path.relative_to(root).as_posix()))
    return baked


def restore(calendar: Calendar[P], baked: Mapping[date, Entry], today: date) -> list[date]:
    """Put back the released days that the calendar lacks, before a new bake overwrites their last copy."""
    lost = sorted(day for day in baked if is_released(day, today) and day not in calendar.days)
    for day in lost:
        with suppress(InputError, *UNDECODABLE):
            node = parse(json.dumps(baked[day], ensure_ascii=False), DIST)
            calendar.enter(day, calendar.codec.read(node.fields(DIST, optional=baked[day])))
    return [day for day in lost if day in calendar.days]
