"""Works out how a sheet is laid out: its title, its header, and which way its categories run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from generator.core.errors import refusal
from generator.core.imports import Arrangement, Cell, Table
from generator.files.tables import printable
from generator.games.quartets.board import GROUP_SIZE
from generator.games.quartets.importing.evidence import runs_across, starts_afresh
from generator.games.quartets.importing.headers import LEVEL, NAME, OTHER, WORD, is_header, role, roles_under
from generator.games.quartets.importing.levels import is_level

Line = Sequence[Cell]
Grid = Sequence[Line]

MAX_WORDS = 500
MOST_TITLES = 10
_BETWEEN_WORDS = re.compile(r"(?!(?<=\d),\d{3}\b),|[;|\n]| / ")


@dataclass(frozen=True)
class Layout:
    """A sheet turned so that each line holds a name and its words, or a name and one word."""

    lines: Grid
    roles: Sequence[str]
    """What each place in a line holds."""
    down: bool = False
    """Are the lines the sheet's columns?"""
    header: Line = ()
    titles: Grid = ()

    @property
    def is_pairs(self) -> bool:
        if self.roles.count(WORD) != 1:
            return False
        return not _mostly([is_list(line[self.roles.index(WORD)].text) for line in self.lines])


def listed(text: str) -> list[str]:
    """The words within one cell. The comma of 1,000 parts nothing."""
    return [word.strip() for word in _BETWEEN_WORDS.split(text) if word.strip()]


def is_list(text: str) -> bool:
    return len(listed(text)) >= GROUP_SIZE


def distinct(line: Line) -> list[str]:
    return list(dict.fromkeys(cell.text for cell in line if cell.text))


def is_unfilled(table: Table, said: Arrangement) -> bool:
    """Is the sheet a header and nothing else?"""
    return said.header is not False and not table.rows[1:] and all(map(role, distinct(table.rows[0])))


def layout_of(table: Table, said: Arrangement) -> Layout:
    rows = _unpacked(table.rows)
    if said.header is not False and said.layout != "columns":
        for at, (row, below) in enumerate(pairwise(rows[:MOST_TITLES])):
            if is_header(_texts(row), _texts(below)) and _could_be_titles(rows[:at], row):
                return replace(_headed(rows[at:]), titles=rows[:at])
    start = _after_titles(rows)
    return replace(_without_titles(table, _trimmed(rows[start:]), said), titles=rows[:start])


def _without_titles(table: Table, rows: Grid, said: Arrangement) -> Layout:
    columns = _turned(rows)
    may_be_labelled = columns[1:] and said.layout in (None, "columns") and said.header is not False
    if may_be_labelled and is_header(_texts(columns[0]), _texts(columns[1])):
        return replace(_headed(columns), down=True)
    if said.header and rows[1:] and said.layout != "columns":
        return _headed(rows)
    if len(columns) == 1:
        return _headless(_runs(columns[0]), down=True)
    if columns[2:] and _is_numbering(columns[0]):
        columns = columns[1:]
        rows = _turned(columns)
    across = said.layout != "columns" if said.layout else _is_across(rows, columns)
    if across is None:
        by_row, by_column = (printable(", ".join(distinct(it)[:3])) for it in (columns[0], rows[0]))
        raise refusal(
            table.place(rows[0][0].row),
            f"The layout is ambiguous: the categories could be the rows ({by_row}, ...) "
            f"or the columns ({by_column}, ...).",
            "Add --layout rows or --layout columns. "
            'If the names do not come first, head them "Category". Nothing was written.',
        )
    return _headless(rows) if across else _headless(_unstacked(rows), down=True)


def _is_across(rows: Grid, columns: Grid) -> bool | None:
    """Is a category a row, or a run of rows? None if the sheet does not tell."""
    if all(is_list(cell.text) for cell in rows[-1] if cell.text) and distinct(rows[-1])[1:]:
        return False
    if any(_mostly([is_list(cell.text) for cell in column]) for column in columns):
        return True
    levels_beside, levels_above = (
        any(len(line) > 1 and all(is_level(it.text) for it in line) for line in (*lines[:2], lines[-1]))
        for lines in (columns, rows)
    )
    if levels_beside != levels_above:
        return levels_beside
    if len(columns) <= GROUP_SIZE:
        return _names_of_pairs(columns) is not None
    if not GROUP_SIZE < len(rows) <= 1 + MAX_WORDS:
        return True
    return runs_across([_texts(row) for row in rows])


def _headed(lines: Grid) -> Layout:
    header, *rest = lines
    body = [line for line in rest if _texts(line) != _texts(header)] or rest
    roles = roles_under(_texts(header))
    columns = _turned(body)
    unknown = [at for at, it in enumerate(roles) if not it and distinct(columns[at])]
    if unknown and (WORD in roles or unknown[GROUP_SIZE + 1 :]) and _is_numbering(columns[unknown[0]]):
        roles[unknown.pop(0)] = OTHER
    if LEVEL not in roles and (levels := [at for at in unknown if _holds_levels(columns[at])]):
        roles[levels[0]] = LEVEL
        unknown.remove(levels[0])
    if NAME not in roles and unknown:
        roles[unknown[0]] = NAME
    # "Words" may stand over the first of many columns, and "Term" beside "Word" is the school's.
    words = [at for at, it in enumerate(roles) if it == WORD]
    for at in words if words[1:] else ():
        if header[at].text.lower() in ("term", "example"):
            roles[at] = OTHER
    first = min(words, default=None)
    settled = [
        it or (WORD if first is None or (at > first and header[at].text in ("", "...", "…")) else OTHER)
        for at, it in enumerate(roles)
    ]
    return Layout(body, settled, header=header)


def _headless(lines: Grid, *, down: bool = False) -> Layout:
    lines = _levels_aligned(lines)
    columns = _turned(lines)
    roles = [WORD] * len(columns)
    places = (0, 1, 2, len(columns) - 1) if len(columns) not in (1, 2, 1 + GROUP_SIZE) else ()
    if (level := next((at for at in places if _holds_levels(columns[at])), None)) is not None:
        roles[level] = LEVEL
    rest = [at for at, it in enumerate(roles) if it == WORD]
    name = rest[0]
    if lists := [at for at in rest if _mostly([is_list(cell.text) for cell in columns[at]])]:
        name = next((at for at in rest if at not in lists), name)
        roles = [it if at in (level, lists[0]) else OTHER for at, it in enumerate(roles)]
    elif len(rest) <= GROUP_SIZE and (found := _names_of_pairs([columns[at] for at in rest])) is not None:
        name = rest.pop(found)
        word = min(rest, key=lambda at: median(len(cell.text) or 99 for cell in columns[at]), default=name)
        roles = [it if at in (level, word) else OTHER for at, it in enumerate(roles)]
    roles[name] = NAME
    return Layout(lines, roles, down)


def _names_of_pairs(columns: Grid) -> int | None:
    """The column that repeats its names beside their words, or gives each once and then leaves a gap."""

    def holds_names(column: Line) -> bool:
        texts = _texts(column)
        goes_on = any(later and not text for text, later in pairwise(texts))
        repeats = len(distinct(column)) * 2 <= sum(map(bool, texts))
        return repeats or (goes_on and bool(texts[0]) and len(distinct(column)) * 3 <= len(texts))

    found = [at for at, column in enumerate(columns) if holds_names(column)]
    return max(found, key=lambda at: len(distinct(columns[at])), default=None)


def _holds_levels(column: Line) -> bool:
    """A few may be missing or mistyped."""
    filled = [cell.text for cell in column if cell.text]
    return len(filled) * 2 >= len(column) and sum(map(is_level, filled)) * 4 >= len(filled) * 3


def _levels_aligned(lines: Grid) -> Grid:
    """Where lines of unequal length each end with a level, those are moved into the last place."""
    ends = [max((at for at, cell in enumerate(line) if cell.text), default=0) for line in lines]
    if min(ends) < GROUP_SIZE or not _holds_levels([it[end] for it, end in zip(lines, ends, strict=True)]):
        return lines
    return [
        [*line[:end], *line[end + 1 :], line[end]]
        if is_level(line[end].text) or end == len(line) - 1
        else line
        for line, end in zip(lines, ends, strict=True)
    ]


def _is_numbering(column: Line) -> bool:
    """1, 2, 3 and on, past where they could be levels."""
    first, *rest = (re.sub(r"[.)]0?$", "", cell.text) for cell in column)
    numbers = [it for it in (rest if role(first) == OTHER else [first, *rest]) if it]
    is_enough = len(numbers) > GROUP_SIZE or (len(numbers) == GROUP_SIZE and first != "1")
    return is_enough and numbers == [str(number + 1) for number in range(len(numbers))]


def _after_titles(rows: Grid) -> int:
    """Where the table starts: titles are the rows above it with far fewer cells."""
    if len(rows[0]) == 1:
        gaps = (at for at, (row, later) in enumerate(pairwise(rows), 1) if later[0].row > row[0].row + 1)
        return gap if (gap := next(gaps, 0)) < 3 and not is_list(rows[max(gap - 1, 0)][0].text) else 0
    usual = median(len(distinct(row)) for row in rows[len(rows) // 3 :])
    for at, row in enumerate(rows[:-1][:MOST_TITLES]):
        texts, below = distinct(row), rows[at + 1]
        is_short = len(texts) == 1 or (len(texts) == 2 and usual > 3 and len(distinct(below)) != 2)
        heads_what_follows = len(texts) == 1 and (is_level(texts[0]) or (usual == 1 and not below[0].text))
        if not is_short or heads_what_follows or any(map(is_list, texts[1:])):
            return at
    return min(len(rows) - 1, MOST_TITLES) if usual > 1 else 0


def _could_be_titles(rows: Grid, header: Line) -> bool:
    """A row of words such as WORD, ITEM and NAME is no header when whole categories stand above it."""
    is_plain = all(map(role, distinct(header))) and len(distinct(header)) > 1
    return all(
        len(distinct(row)) <= (GROUP_SIZE if is_plain else min(2, len(distinct(header)))) for row in rows
    )


def _unpacked(rows: Grid) -> Grid:
    """A single column of lines such as "Fruit: apple, pear, plum, fig", as names beside their words."""
    if len(rows[0]) > 1:
        return _rejoined(rows)
    parted = [[*re.split(r"\s*[:=]\s+|\s+[-–—]\s+|\s*[,;]", row[0].text, maxsplit=1), ""] for row in rows]
    if sum(is_list(words) for _, words, *_ in parted) * 3 < len(rows) * 2 - 1:
        return rows
    return [[row[0]._replace(text=text) for text in it[:2]] for row, it in zip(rows, parted, strict=True)]


def _rejoined(rows: Grid) -> Grid:
    """Where every name stands alone on the row above its words, the two rows as one."""
    titles = len(rows) % 2
    names, lists = rows[titles::2], rows[titles + 1 :: 2]
    alone = all(
        len(distinct(row)) == 1 and not is_level(distinct(row)[0]) for row in (*rows[:titles], *names)
    )
    if len(names) < 2 or not alone or any(len(distinct(row)) < GROUP_SIZE for row in lists):
        return rows
    joined = ([next(it for it in name if it.text), *words] for name, words in zip(names, lists, strict=True))
    return _padded([*rows[:titles], *joined])


def _runs(column: Line) -> Grid:
    """The categories of a single column, which blank rows keep apart."""
    runs = [[column[0]]]
    for above, cell in pairwise(column):
        if cell.row > above.row + 1 or is_list(above.text):
            runs.append([])
        runs[-1].append(cell)
    return _padded(runs)


def _unstacked(rows: Grid) -> Grid:
    """The columns. Where a blank row is followed by more names, those start further columns."""
    starts = [0]
    for at, (above, row) in enumerate(pairwise(rows), 1):
        has_room = min(at - starts[-1], len(rows) - at) > GROUP_SIZE
        if has_room and row[0].row > above[0].row + 1:
            near = (rows[starts[-1] : at], rows[at : at + 1 + GROUP_SIZE])
            if starts_afresh(*([_texts(line) for line in _turned(band)] for band in near)):
                starts.append(at)
    bands = (rows[start:stop] for start, stop in pairwise([*starts, len(rows)]))
    return _padded([column for band in bands for column in _turned(band)])


def _padded(lines: Grid) -> Grid:
    longest = max(map(len, lines))
    return [[*line, *[line[0]._replace(text="", fault="")] * (longest - len(line))] for line in lines]


def _mostly(answers: Sequence[bool]) -> bool:
    return sum(answers) * 2 >= len(answers)


def _texts(line: Line) -> list[str]:
    return [cell.text for cell in line]


def _turned(grid: Grid) -> Grid:
    return list(zip(*grid, strict=True))


def _trimmed(rows: Grid) -> Grid:
    return _turned([column for column in _turned(rows) if distinct(column)])
