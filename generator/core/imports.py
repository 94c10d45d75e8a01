"""What passes between `fourfold import` and the game that understands the things imported."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple

from generator.core.day import P
from generator.core.errors import Place, Problem

LAYOUTS = ("rows", "columns", "pairs")


class Cell(NamedTuple):
    """A spreadsheet's cell, which may be empty. Rows and columns count from 1."""

    text: str
    row: int
    column: int
    fault: str = ""
    """Why the text is not what a person typed, if it is not."""

    @property
    def letter(self) -> str:
        """Its column, as a spreadsheet heads it."""
        letters, number = "", self.column
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters


class Table(NamedTuple):
    """A text file or one sheet of a workbook, without its empty rows and columns."""

    file: str
    sheet: str
    rows: Sequence[Sequence[Cell]]

    def place(self, row: int | None = None) -> Place:
        return Place(f"{self.file}[{self.sheet}]" if self.sheet else self.file, row)


class Arrangement(NamedTuple):
    """What a person says of a spreadsheet. Anything unsaid is worked out."""

    layout: str | None = None
    header: bool | None = None


@dataclass(frozen=True)
class Addition:
    """What a spreadsheet adds to a game's sources."""

    files: Mapping[str, str]
    """New files, by their names within the site."""
    understood: Sequence[str]
    """How it was read, in lines for a person to check."""
    left_out: Sequence[Problem]
    added: int
    already: int
    remarks: Sequence[str]


@dataclass(frozen=True)
class Offer(Generic[P]):
    """A puzzle from outside, yet to be given a day."""

    puzzle: P
    label: str
    """What messages call it."""
    date: str = ""
    """As its source has it."""
    by_line: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Importer(Generic[P]):
    from_tables: Callable[[Path, Sequence[Table], Arrangement], Addition]
    """Reads the site in the folder given, and writes nothing."""
    from_json: Callable[[object, Place], tuple[Sequence[Offer[P]], Sequence[Problem]]]
    """The puzzles that can be used, and why the others cannot."""
    from_link: Callable[[str, Place], Offer[P]]
    """By what follows `#shared=`."""
