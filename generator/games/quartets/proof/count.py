"""The quick counter of splits. A set of tiles is a mask: bit N is tile N, and each group is a nibble."""

from collections.abc import Iterable
from itertools import combinations

from generator.games.quartets.board import GROUP_SIZE

TILES = 16
WHOLE_BOARD = (1 << TILES) - 1
INTENDED = (0x000F, 0x00F0, 0x0F00, 0xF000)


def foursomes(claims: Iterable[int]) -> list[int]:
    """Every distinct four tiles that some one category claims. Who claims them does not matter."""
    found: set[int] = set()
    for claim in claims:
        if claim.bit_count() >= GROUP_SIZE:
            tiles = [1 << tile for tile in range(TILES) if claim >> tile & 1]
            found.update(map(sum, combinations(tiles, GROUP_SIZE)))
    return sorted(found)


def count_splits(claims: Iterable[int], limit: int = 2) -> int:
    """How many splits there are, counting no further than `limit`."""
    fours = foursomes(claims)

    def count(left: int) -> int:
        if not left:
            return 1
        first = left & -left
        total = 0
        for four in fours:
            if four & first and four & left == four:
                total += count(left ^ four)
                if total >= limit:
                    return limit
        return total

    return count(WHOLE_BOARD)
