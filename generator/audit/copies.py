"""Compares the ledger with its copies: the baked site, and an earlier revision."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from generator.audit.coverage import runs
from generator.audit.findings import ERROR, WARNING, Finding
from generator.disk import DIST
from generator.errors import Place
from generator.ledger.book import Book, is_released
from generator.ledger.forms import P, essence
from generator.site.recover import read_baked

REBAKE = "Run `fourfold bake`."
RESTORE = (
    "Released days have gone: restore puzzles/ from version control, or run `fourfold year`, not `bake`."
)


def check_dist(book: Book[P], root: Path, today: date, *, whole: bool) -> Iterator[Finding]:
    game, dist = book.form.game, root / DIST
    if book.problems or not (dist / "index.html").exists():
        return
    _, baked, undecodable = read_baked(root, game)
    for place in undecodable:
        yield Finding(WARNING, "dist-differs", game, None, place, "This file cannot be decoded.", REBAKE)
    stored = _essences(book)
    compared = {*stored, *baked} if whole else stored
    differing = {day for day in compared if baked.get(day) != stored.get(day)}
    lost = {day for day in differing if day not in stored and is_released(day, today)}
    for days, cure in ((lost, RESTORE), (differing - lost, REBAKE)):
        for day, span in runs(days):
            cause = f"{DIST}/ differs from the ledger on {span}."
            yield Finding(WARNING, "dist-differs", game, day, _place(book, day), cause, cure)


def check_replaced(book: Book[P], root: Path, today: date) -> Iterator[Finding]:
    """The released days of the site that a bake of this book changes or drops."""
    stored, baked = _essences(book), read_baked(root, book.form.game).essences
    replaced = (day for day in baked if is_released(day, today) and baked[day] != stored.get(day))
    for day, span in runs(replaced):
        cause = f"This bake changes or drops {span}, which {DIST}/ had released."
        cure = "If players have had them and this is not meant, restore puzzles/ before you deploy."
        yield Finding(WARNING, "released-changed", book.form.game, day, _place(book, day), cause, cure)


def check_released(
    book: Book[P], old: Book[P], revision: str, today: date, *, whole: bool
) -> Iterator[Finding]:
    stored = _essences(book)
    for day, puzzle in sorted(_essences(old).items()):
        expected = day in stored or (whole and not book.problems)
        if is_released(day, today) and expected and stored.get(day) != puzzle:
            change = "differs from" if day in stored else "has gone since"
            cause = f"This day is released, and {change} {revision}."
            cure = f"Restore it from {old.days[day].place}, or commit the change if it is meant."
            yield Finding(ERROR, "released-changed", book.form.game, day, _place(book, day), cause, cure)


def _essences(book: Book[P]) -> dict[date, object]:
    return {day.date: essence(book.form.entry(day.puzzle)) for day in book.days.values()}


def _place(book: Book[P], day: date) -> Place:
    return book.days[day].place if day in book.days else Place(book.file_for(day))
