"""The categories of a sheet as they were typed, and the account of how it was read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.core.errors import Place
from generator.core.imports import Cell, Table
from generator.files.tables import printable
from generator.games.quartets.board import GROUP_SIZE
from generator.games.quartets.importing.headers import ALSO, LEVEL, NAME, OTHER, WORD
from generator.games.quartets.importing.layout import Layout, Line, distinct, is_list, listed
from generator.games.quartets.importing.levels import is_level

_LIST_MARK = re.compile(r"^(\d+[.)]|•)\s+")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$")


@dataclass
class Entry:
    place: Place
    name: Cell
    level: str
    """As typed. It is empty where there is none."""
    cells: list[Cell] = field(default_factory=list)
    also: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        """A cell such as "Paris, Texas" is one word, where there are enough others."""
        few = len(self.cells) < GROUP_SIZE
        words = [
            word
            for cell in self.cells
            for word in (listed(cell.text) if few or is_list(cell.text) else [cell.text.strip(",;")])
        ]
        # A list typed as a sentence ends with a full stop. Among abbreviations, it is part of the word.
        if "".join(words).count(".") == 1:
            words[-1] = _FULL_STOP.sub("", words[-1])
        return words


def entries_in(table: Table, layout: Layout) -> list[Entry]:
    """Lines of one name make one category. Among pairs, a line with no name continues the one above."""
    entries: dict[object, Entry] = {}
    entry, is_pairs = None, layout.is_pairs
    section = table.sheet if is_level(table.sheet) and not table.sheet.isdecimal() else ""
    for line in layout.lines:
        names, levels, words, also = (_under(line, layout, it) for it in (NAME, LEVEL, WORD, ALSO))
        if len(texts := distinct(line)) == 1 and is_level(texts[0]) and not is_pairs:
            section = texts[0]
            continue
        if NAME not in layout.roles:
            names = [line[0]._replace(text=table.sheet, fault="")]
        if not names and not words:
            continue
        if names or not entry or not is_pairs:
            name = names[0] if names else words[0]._replace(text="", fault="")
            name = name._replace(text=" ".join(_LIST_MARK.sub("", name.text).removesuffix(":").split()))
            entry = Entry(table.place(name.row), name, section)
            entry = entries.setdefault(name.text.casefold() or name, entry)
        if levels and entry.level == section:
            entry.level = levels[0].text
        entry.cells += words
        entry.also += (word for cell in also for word in listed(cell.text))
    return list(entries.values())


def how_read(table: Table, layout: Layout) -> Iterator[str]:
    """How a sheet was read, for a person to check."""
    line, other = ("column", "row") if layout.down else ("row", "column")

    def where(role: str) -> list[str]:
        cells = (cell for cell, it in zip(layout.lines[0], layout.roles, strict=True) if it == role)
        return [str(cell.row) if layout.down else cell.letter for cell in cells]

    shape = f"a word and its category to a {line}" if layout.is_pairs else f"a category to a {line}"
    header = f'the header "{_quoted(layout.header)}"' if layout.header else "no header"
    levels = "".join(f", and levels in {other} {it}" for it in where(LEVEL)[:1])
    yield f"{table.place()}: {shape}, with {header}{levels}."
    for title in layout.titles:
        yield f'Row {title[0].row} is taken for a title: "{_quoted(title)}".'
    if unused := where(OTHER):
        yield f"Not used: {other}{'s' * (len(unused) > 1)} {printable(', '.join(unused))}."


def _under(line: Line, layout: Layout, role: str) -> list[Cell]:
    return [cell for cell, it in zip(line, layout.roles, strict=True) if it == role and cell.text]


def _quoted(cells: Sequence[Cell]) -> str:
    return printable(", ".join(distinct(cells)))
