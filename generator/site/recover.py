"""What `dist/` remembers of the ledger: released days that it has lost, and where its numbering began."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.disk import DIST
from generator.errors import InputError, Place
from generator.ledger.book import Book, is_released
from generator.ledger.forms import Entry, P, essence
from generator.reading.nodes import parse
from generator.site.data import UNDECODABLE, decode_month, month_file


class Baked(NamedTuple):
    """One game's puzzles in `dist/`."""

    entries: dict[date, Entry]
    essences: dict[date, object]
    undecodable: list[Place]


def read_baked(root: Path, game: str) -> Baked:
    baked = Baked({}, {}, [])
    for path in sorted((root / DIST).glob(month_file(game, "????-??"))):
        try:
            month = decode_month(path.read_bytes())
            baked.essences.update({day: essence(entry) for day, entry in month.items()})
            baked.entries.update(month)
        except UNDECODABLE:
            baked.undecodable.append(Place(path.relative_to(root).as_posix()))
    return baked


def restore(book: Book[P], baked: Mapping[date, Entry], today: date) -> list[date]:
    """Put back the released days that the book lacks, before a new bake overwrites their last copy."""
    lost = sorted(day for day in baked if is_released(day, today) and day not in book.days)
    for day in lost:
        with suppress(InputError, *UNDECODABLE):
            node = parse(json.dumps(baked[day], ensure_ascii=False), DIST)
            book.enter(day, book.form.read(node.fields(DIST, optional=baked[day])))
    return [day for day in lost if day in book.days]
