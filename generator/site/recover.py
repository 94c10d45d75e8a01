"""What `dist/` remembers of the ledger: released days that it has lost, and where its numbering began."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

from generator.disk import DIST
from generator.errors import InputError
from generator.ledger.book import Book, is_released
from generator.ledger.forms import Entry, P, essence
from generator.reading.nodes import parse
from generator.site.data import UNDECODABLE, decode_month, month_file


def baked_days(root: Path, game: str) -> dict[date, Entry]:
    """The audit reports a month that cannot be decoded. Here it is passed over."""
    days: dict[date, Entry] = {}
    for path in (root / DIST).glob(month_file(game, "????-??")):
        with suppress(*UNDECODABLE):
            days |= {day: entry for day, entry in decode_month(path.read_bytes()).items() if essence(entry)}
    return days


def restore(book: Book[P], baked: Mapping[date, Entry], today: date) -> list[date]:
    """Put back the released days that the book lacks, before a new bake overwrites their last copy."""
    lost = sorted(day for day in baked if is_released(day, today) and day not in book.days)
    for day in lost:
        with suppress(InputError, *UNDECODABLE):
            node = parse(json.dumps(baked[day], ensure_ascii=False), DIST)
            book.enter(day, book.form.read(node.fields(DIST, optional=baked[day])))
    return [day for day in lost if day in book.days]
