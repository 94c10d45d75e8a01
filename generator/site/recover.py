"""Takes back from `dist/` the days that players have now and the ledger has lost."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

from generator.disk import DIST
from generator.errors import InputError
from generator.ledger.book import DAY, RELEASED_AHEAD, Book, dates
from generator.ledger.forms import P
from generator.reading.nodes import parse
from generator.site.data import UNDECODABLE, decode_month, month_file


def recover(book: Book[P], root: Path, today: date) -> list[date]:
    """The days restored. An empty book is a new start, and is left so."""
    lost = [day for day in dates(today - DAY, today + RELEASED_AHEAD) if book.days and day not in book.days]
    for day in lost:
        name = f"{DIST}/{month_file(book.form.game, f'{day:%Y-%m}')}"
        with suppress(OSError, InputError, *UNDECODABLE):
            entry = decode_month((root / name).read_bytes())[day]
            fields = parse(json.dumps(entry, ensure_ascii=False), name).fields(name, optional=entry)
            book.enter(day, book.form.read(fields))
    return [day for day in lost if day in book.days]
