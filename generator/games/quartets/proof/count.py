"""The quick counter of splits. A set of tiles is a mask: bit N is tile N, and each group is a nibble."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from generator.games.quartets.board import GROUP_SIZE

TILES = 16
WHOLE_BOARD = (1 << TILES) - 1
INTENDED = (0x000F, 0x00F0, 0x0F00, 0xF000)


@cache
def flags(mask: int) -> tuple[int, ...]:
    """Each tile's bit, or 0 where the mask lacks it."""
    return tuple(mask & 1 << tile for tile in range(TILES))


def foursomes(claims: Iterable[int]) -> list[int]:
    """Every distinct four tiles that some one category claims. Who claims them does not matter."""
    return sorted(set().union(*map(_fours_of, claims)))


@cache
def _fours_of(claim: int) -> tuple[int, ...]:
    return tuple(map(sum, combinations(filter(None, flags(claim)), GROUP_SIZE)))


def count_splits(claims: Iterable[int], limit: int = 2) -> int:
    """How many splits there are, counting no further than `limit`."""
    return _count(foursomes(claims), WHOLE_BOARD, limit)


def _count(fours: list[int], left: int, limit: int) -> int:
    if not left:
        return 1
    first = left & -left
    total = 0
    for four in fours:
        if four & first and four & left == four:
            total += _count(fours, left ^ four, limit)
            if total >= limit:
                return limit
    return total
