"""How hard a board is likely to be, and whether a player who misses its wordplay still has a way through."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import Board, Trap
from generator.games.quartets.proof.count import foursomes

EASIEST, HARDEST = 1, 5
WEEK = (1, 2, 2, 3, 4, 5, 3)
"""The difficulty that each day aims for by default, from Monday."""
MOST_ARRANGEMENTS = 5

SHORT_BOARDS = (88, 81)
"""A board gets a point for each of these that its tiles do not exceed, in characters."""
BURIED = 2
"""The points for wordplay that is neither in plain sight nor heard."""

_FINDABLE = {
    "starts-with",
    "ends-with",
    "shape",
    "initials",
    "doubles",
    "sounds-like",
    "said-as-letters",
    "rhymes-with",
}


def points(purple: Category | None) -> int:
    """What a board's wordplay adds to its difficulty."""
    return BURIED if purple and purple.rule and purple.rule.kind not in _FINDABLE else 0


def shortness(tiles: Iterable[str]) -> int:
    """Short words have more meanings, and hide wordplay better."""
    characters = sum(map(len, tiles))
    return sum(characters <= most for most in SHORT_BOARDS)


def estimate(known: int, short: int) -> int:
    """A difficulty from the points that a board's categories and traps give it, and its shortness."""
    return max(EASIEST, min(HARDEST, known + short))


@cache
def sizes_for(known: int, difficulties: range) -> range:
    """The numbers of characters with which a board of some `known` points has one of the difficulties."""
    edges = (sys.maxsize, *SHORT_BOARDS, 0)
    shorts = [short for short in range(len(SHORT_BOARDS) + 1) if estimate(known, short) in difficulties]
    return range(edges[shorts[-1] + 1] + 1, edges[shorts[0]] + 1) if shorts else range(0)


def difficulty(board: Board, traps: Sequence[Trap], bank: Bank) -> int:
    """An estimate from 1 to 5, by the rule in docs/categories.md."""
    purple = board.groups[-1]
    trapped = {tile for trap in traps for tile in trap.tiles}
    no_clean_group = all(not trapped.isdisjoint(group.words) for group in board.groups)
    purple_strays = any(not trap.is_decoy and trap.tiles[0] in purple.words for trap in traps)
    return estimate(points(bank.category_of(purple)) + no_clean_group + purple_strays, shortness(board.words))


def arrangements(board: Board, claims: Mapping[str, int]) -> int:
    """The ways to fill yellow, green and blue: all that a player who knows just those must choose among."""
    options = (foursomes([claims[group.name]]) for group in board.groups[:-1])
    return sum(not (one & two or one & three or two & three) for one, two, three in product(*options))
