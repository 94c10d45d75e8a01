"""How hard a board is likely to be, and whether a player who misses its wordplay still has a way through."""

from collections.abc import Mapping, Sequence
from itertools import product

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import LEVELS, Board, Trap, is_blank
from generator.games.quartets.proof.count import foursomes

EASIEST, HARDEST = 1, 5
WEEK = (1, 2, 2, 3, 4, 5, 3)
"""The difficulty that each day aims for by default, from Monday."""
MOST_ARRANGEMENTS = 5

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


def wordplay_points(purple: Category | None) -> int:
    return BURIED if purple and purple.rule and purple.rule.kind not in _FINDABLE else 0


def points(category: Category) -> int:
    """What a category adds to the difficulty of any board that deals it."""
    if category.level == "purple":
        return wordplay_points(category)
    return int(category.level == "blue" and is_blank(category.name))


def estimate(links: int, *, trapped: int, purple_strays: bool) -> int:
    """A difficulty from its parts: the points of the `links`, and how many groups have a tile in a trap."""
    return min(HARDEST, EASIEST + links + (trapped == len(LEVELS)) + purple_strays)


def difficulty(board: Board, traps: Sequence[Trap], bank: Bank) -> int:
    """An estimate from 1 to 5, by the rule in docs/categories.md."""
    *_, blue, purple = board.groups
    tiles = {tile for trap in traps for tile in trap.tiles}
    return estimate(
        wordplay_points(bank.category_of(purple)) + is_blank(blue.name),
        trapped=sum(not tiles.isdisjoint(group.words) for group in board.groups),
        purple_strays=any(not trap.is_decoy and trap.tiles[0] in purple.words for trap in traps),
    )


def arrangements(board: Board, claims: Mapping[str, int]) -> int:
    """The ways to fill yellow, green and blue: all that a player who knows just those must choose among."""
    options = (foursomes([claims[group.name]]) for group in board.groups[:-1])
    return sum(not (one & two or one & three or two & three) for one, two, three in product(*options))
