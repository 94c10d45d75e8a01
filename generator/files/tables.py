"""A spreadsheet's cells, whether it was saved as a workbook or as text."""

import csv
import io
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import Any

from generator.core.errors import InputError, Place, Problem, refusal
from generator.core.imports import Cell, Table
from generator.files import workbook_reader
from generator.files.text import cleaned, decode
from generator.files.workbook_reader import MAX_AREA, MAX_UNPACKED

SPREADSHEETS = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
MAX_CELLS = 100_000
SECONDS_TO_OPEN = 20

_SAVE_AS = "Save it as .xlsx or CSV"
_TOO_LARGE = (
    f"This is over the limit of {MAX_CELLS:,} filled cells, within an area of {MAX_AREA:,}.",
    "Split it. If one stray cell lies far from the rest, Ctrl+End finds it: delete its row and column.",
)
_REFUSALS = {
    "area": _TOO_LARGE,
    "unpacked": (
        f"This unpacks to more than the limit of {MAX_UNPACKED:,} bytes.",
        "Copy the cells into a new workbook, or save it as CSV.",
    ),
    "password": ("This workbook is locked with a password.", f"{_SAVE_AS}, without one."),
    "damaged": ("This is not a spreadsheet that can be opened.", f"{_SAVE_AS}."),
}
_MADE_A_DATE = "was made a date by the spreadsheet"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_NAME_AND_LIST = re.compile(r"[^,;|]+(:| [-–—=])( [^,:]+,){3}")
"""Such as "Fruit: apple, pear, plum, fig", which is left as one cell."""
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)|Err:5\d\d")


def is_workbook(data: bytes) -> bool:
    """By its first bytes, since a file's name often lies."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_tables(data: bytes, name: str) -> tuple[list[Table], list[Problem]]:
    """A file's sheets that are neither hidden nor empty, and what could not be read in them."""
    if not is_workbook(data):
        table = _table(name, "", _text_cells(decode(data, name), name))
        return [table] if table.rows else [], []
    book = _opened(data, name)
    if sum(len(sheet["cells"]) for sheet in book["sheets"].values()) > MAX_CELLS:
        raise _refused(name, "area")
    tables = [_table(name, printable(title), _sheet_cells(**it)) for title, it in book["sheets"].items()]
    unread = []
    if cells := book["valueless"]:
        listed = ", ".join(cells[:5]) + (" and more" if cells[5:] else "")
        cause = f"A formula has an error or no saved value, and is read as empty, in {listed}."
        unread.append(Problem(Place(name), cause, "Open the workbook, mend it, and save it."))
    return [table for table in tables if table.rows], unread


def printable(text: str, most: int = 60) -> str:
    """A person's text on one short line, with nothing in it that a terminal would obey."""
    line = "".join(it if it.isprintable() else "?" for it in " ".join(text.split())[: most + 1])
    return line if len(line) <= most else f"{line[: most - 3]}..."


def _refused(name: str, why: str) -> InputError:
    return refusal(Place(name), *_REFUSALS[why])


def _opened(data: bytes, name: str) -> Any:
    command = [sys.executable, "-P", workbook_reader.__file__]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS_TO_OPEN, check=True)
    except subprocess.SubprocessError:
        raise _refused(name, "area") from None
    book = json.loads(run.stdout)
    if "refused" in book:
        raise _refused(name, book["refused"])
    return book


def _sheet_cells(cells: Sequence[Any], merged: Sequence[Any]) -> Iterator[Cell]:
    """A merged cell's text stands in each of its places."""
    filled = {
        (row, column): Cell(cleaned(text), row, column, _MADE_A_DATE * is_date)
        for row, column, text, is_date in cells
    }
    yield from filled.values()
    height, width = (max((at[axis] for at in filled), default=0) for axis in (0, 1))
    for (top, left), (bottom, right) in merged:
        if first := filled.get((top + 1, left + 1)):
            rows, columns = (
                range(first.row, min(bottom + 1, height) + 1),
                range(first.column, min(right + 1, width) + 1),
            )
            yield from (first._replace(row=row, column=column) for row, column in product(rows, columns))


def _text_cells(text: str, name: str) -> Iterator[Cell]:
    declared = _DECLARED.match(text)
    if declared:
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    row = 0
    try:
        for row, fields in enumerate(reader, 1):
            if any(field.count("\n") > 1 and separator in field for field in fields) and text.count('"') % 2:
                raise csv.Error
            yield from (Cell(field, row, column) for column, field in enumerate(fields, 1) if field)
    except csv.Error:
        cause = "A cell runs on from here, as when a quotation mark is not closed."
        raise refusal(Place(name, row or 1), cause, "Close it, or remove it.") from None


def _separator(text: str) -> str:
    """The one that comes first in most lines, since another may part the words within a cell.

    `csv.Sniffer` wants lines of equal length, which categories seldom are.
    """
    votes: Counter[str] = Counter()
    for line in _QUOTED.sub("_", text).split("\n"):
        if "\t" in line.strip() or _NAME_AND_LIST.match(line):
            votes["\t"] += 1
        elif found := re.search("[,;|]", line):
            votes[found[0]] += 1
    return max(votes, key=votes.__getitem__, default=",")


def _table(name: str, sheet: str, cells: Iterable[Cell]) -> Table:
    found = list(islice(cells, MAX_CELLS + 1))
    filled = {(cell.row, cell.column): _as_typed(cell) for cell in found if cell.text.strip()}
    rows, columns = (sorted({at[axis] for at in filled}) for axis in (0, 1))
    if len(found) > MAX_CELLS or len(rows) * len(columns) > MAX_AREA:
        raise _refused(name, "area")
    grid = [[filled.get((row, column)) or Cell("", row, column) for column in columns] for row in rows]
    return Table(name, sheet, grid)


def _as_typed(cell: Cell) -> Cell:
    text = cell.text.strip()
    if _ERROR.fullmatch(text):
        return cell._replace(text=text, fault="is a formula's error")
    return cell._replace(text=kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text)
