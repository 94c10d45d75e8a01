"""The text of the ledger's changed files. A person's comments and layout are kept."""

import json
import re
from collections import defaultdict
from datetime import date

from generator.ledger.book import FORMAT, Book, Day, Ledger, seal
from generator.ledger.forms import Form, P
from generator.ledger.read import day_nodes, read_date, read_into
from generator.reading.nodes import parse, tidied

HEAD = [f"format: {FORMAT}", "days:"]
INDENT = "  "

_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z_][A-Za-z_' -]*")
_COMMENT = re.compile(r'(?:[^#"]|"(?:\\.|[^"\\])*"|(?<=\S)#)*+(#.*)')


def changed_files(ledger: Ledger) -> dict[str, str]:
    """The new text of each file that holds a newly drawn day, by name."""
    files = {}
    for book in ledger.books:
        by_file = defaultdict(list)
        for day in book.in_order():
            by_file[day.place.file].append(day)
        for name in sorted({book.file_for(day) for day in book.entered}):
            files[name] = _file_text(book, name, by_file[name])
    return files


def _file_text(book: Book[P], name: str, days: list[Day[P]]) -> str:
    old = tidied(book.texts.get(name, "")).splitlines()
    if old:
        text = _joined(_spliced(book, name, old, [day for day in days if day.date in book.entered]))
        if _reads_as(book.form, text, days):
            return text
    # A new file, or one that cannot be edited line by line, such as JSON or YAML with aliases.
    lines = [line for day in days for line in _day_lines(book.form, day, INDENT)]
    return _joined([*_comments(old, ""), *HEAD, *lines])


def _spliced(book: Book[P], name: str, old: list[str], days: list[Day[P]]) -> list[str]:
    """The old lines, with each of `days` put in its place."""
    keys = {read_date(key): key for key, _ in day_nodes(parse(book.texts[name], name))}
    indent = " " * max((key.column for key in keys.values()), default=len(INDENT))
    spans = {day: _span(old, (key.place.line or 1) - 1, len(indent)) for day, key in keys.items()}
    edits: list[tuple[int, int, date, list[str]]] = []
    for day in days:
        earlier = [span.stop for other, span in spans.items() if other < day.date]
        gap = max(earlier) if earlier else next((n + 1 for n, line in enumerate(old) if "days:" in line), 0)
        span = spans.get(day.date, range(gap, gap))
        lines = _comments(old[span.start : span.stop], indent) + _day_lines(book.form, day, indent)
        edits.append((span.start, span.stop, day.date, lines))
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


def _reads_as(form: Form[P], text: str, days: list[Day[P]]) -> bool:
    book = Book(form)
    read_into(book, "", text)
    found = [(day.date, day.puzzle) for day in book.in_order()]
    return not book.problems and found == [(day.date, day.puzzle) for day in days]


def _day_lines(form: Form[P], day: Day[P], indent: str) -> list[str]:
    entry = form.entry(day.puzzle) | {"note": day.note}
    if day.drawn_by:
        entry["drawn"] = f"{day.drawn_by} {seal(form, day.date, day.puzzle)}"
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
