"""A board on paper. Its tiles lie as they open in the browser, so this follows `openingOrder` in rules.js."""

from collections.abc import Iterator, Sequence

from generator.core.game import Worksheet
from generator.games.quartets.board import GROUP_SIZE, Board

INSTRUCTIONS = "Sort the sixteen words into four groups of four, and say what links each group."

_BITS = 0xFFFFFFFF


def worksheet(board: Board) -> Worksheet:
    answers = [(it.name, it.words, "; ".join(it.notes.values()).replace("**", "")) for it in board.groups]
    return Worksheet(INSTRUCTIONS, opening_grid(board), answers)


def opening_grid(board: Board) -> list[Sequence[str]]:
    """The tiles as everybody first sees them, row by row: no group fills a row or a column."""
    tiles = sorted(board.words, key=_code_units)
    groups = [set(group.words) for group in board.groups]
    fractions = _mulberry32("\n".join(tiles))
    while True:
        order = list(tiles)
        for last in range(len(order) - 1, 0, -1):
            pick = int(next(fractions) * (last + 1))
            order[last], order[pick] = order[pick], order[last]
        rows: list[Sequence[str]] = [order[at : at + GROUP_SIZE] for at in range(0, len(order), GROUP_SIZE)]
        if not any(set(line) in groups for line in (*rows, *zip(*rows, strict=True))):
            return rows


def _code_units(text: str) -> list[int]:
    """Text as JavaScript sorts and digests it."""
    data = text.encode("utf-16-be")
    return [int.from_bytes(data[at : at + 2]) for at in range(0, len(data), 2)]


def _mulberry32(seed: str) -> Iterator[float]:
    """The run of `seeded` in chance.js."""
    state = 0x811C9DC5
    for unit in _code_units(seed):
        state = (state ^ unit) * 0x01000193 & _BITS
    while True:
        state = state + 0x6D2B79F5 & _BITS
        bits = (state ^ state >> 15) * (state | 1) & _BITS
        bits ^= bits + (bits ^ bits >> 7) * (bits | 61) & _BITS
        yield (bits ^ bits >> 14) / 2**32
