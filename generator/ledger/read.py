"""Reads `puzzles/<game>/<YYYY-MM>.yaml`. What cannot be read goes into the book's `problems`."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Any

from generator.errors import InputError, Place, Problem, Problems
from generator.ledger.book import FOLDER, FORMAT, Book, Day, Ledger, seal
from generator.ledger.forms import GAMES, P
from generator.reading.nodes import Node, check_format, parse, yaml_files
from generator.reading.text import read_text

FIRST_YEAR, LAST_YEAR = 1970, 2999


def read_ledger(root: Path) -> Ledger:
    """The whole ledger, in which every day must be in its own month's file."""
    ledger = read_files(root, yaml_files(root / FOLDER))
    for book in ledger.books:
        misfiled: dict[tuple[str, str], Problem] = {}
        for day in book.in_order():
            home = f"{book.folder}/{day.date:%Y-%m}."
            if not day.place.file.lower().startswith(home):
                cause, cure = f"{day.date} is not in its month's file.", f"Move it to {home}yaml."
                misfiled.setdefault((day.place.file, home), Problem(day.place, cause, cure))
        book.problems += misfiled.values()
    return ledger


def read_files(root: Path, paths: Iterable[Path]) -> Ledger:
    """Some puzzle files, from anywhere."""
    ledger = Ledger()
    for path in dict.fromkeys(paths):
        name = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
        try:
            add_file(ledger, name, read_text(path, name))
        except InputError as error:
            _book_for(ledger, name, "").problems += error.problems
    return ledger


def add_file(ledger: Ledger, name: str, text: str) -> None:
    read_into(_book_for(ledger, name, text), name, text)


def read_into(book: Book[P], name: str, text: str) -> None:
    book.texts[name] = text
    problems = Problems()
    with problems.gathered():
        for key, node in day_nodes(parse(text, name)):
            with problems.gathered():
                day = read_date(key)
                if day in book.days:
                    cause = f"{day} is given twice: here and at {book.days[day].place}."
                    raise key.refusal(cause, "Keep one.")
                book.days[day] = _read_day(book, day, key.place, node)
    book.problems += problems


def day_nodes(document: Node) -> list[tuple[Node, Node]]:
    check_format(document, FORMAT)
    return document.fields("A puzzle file", required=("format", "days"))["days"].pairs("`days`")


def read_date(key: Node) -> date:
    text = key.text("A date")
    found = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text, re.ASCII)
    try:
        if found and FIRST_YEAR <= int(found[1]) <= LAST_YEAR:
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise key.refusal(f'"{text}" is not a date.', "Write a real date as YYYY-MM-DD.")


def _read_day(book: Book[P], day: date, place: Place, node: Node) -> Day[P]:
    form = book.form
    node.place = place
    fields = node.fields(f"The day {day}", required=(form.key,), optional=(*form.extra_keys, "drawn", "note"))
    puzzle = form.read(fields)
    note = fields["note"].text("The note") if "note" in fields else None
    version, _, digest = fields["drawn"].text("`drawn`").partition(" ") if "drawn" in fields else ("", "", "")
    untouched = digest.lower() == seal(form, day, puzzle) and not note
    return Day(day, puzzle, place, version if untouched else None, note)


def _book_for(ledger: Ledger, name: str, text: str) -> Book[Any]:
    """By the file's folder, or else by what it seems to hold."""
    folder = PurePosixPath(name).parent.name.lower()
    if folder in GAMES:
        return ledger.books[GAMES.index(folder)]
    return ledger.quad_word if re.search(r"answers\W*:", text, re.IGNORECASE) else ledger.quartets
