"""Every rival split of an unsound board, each under a name by which an editor can overrule it alone."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from generator.core.findings import RivalGroup
from generator.games.quartets.board import Board
from generator.games.quartets.proof.count import INTENDED, WHOLE_BOARD, foursomes
from generator.games.quartets.proof.traps import named_groups, tiles_of

MOST_NAMED = 12
"""Past this many, a board's rivals are named all together: one broad category can make millions."""
TILES_NAMED = 3


class NamedRival(NamedTuple):
    name: str
    """Some of the tiles that change group, and a digest. The order of the tiles has no effect on it."""
    groups: Sequence[RivalGroup]
    is_one: bool
    """False if the name covers all of the board's rivals, and the groups are an example."""


def named_rivals(board: Board, claims: Mapping[str, int]) -> Iterator[NamedRival]:
    fours = foursomes(claims.values())
    others = (split for split in _splits(fours, WHOLE_BOARD) if set(split) != set(INTENDED))
    splits = list(islice(others, MOST_NAMED + 1))
    if len(splits) > MOST_NAMED:
        yield NamedRival(
            f"MANY {_digest(board, fours)}", named_groups(board, claims, splits[0]), is_one=False
        )
        return
    for split in splits:
        moved = sorted(word for four in split for word in _moved_tiles(board, four))[:TILES_NAMED]
        yield NamedRival(
            " ".join([*moved, _digest(board, split)]), named_groups(board, claims, split), is_one=True
        )


def _splits(fours: Sequence[int], left: int) -> Iterator[tuple[int, ...]]:
    if not left:
        yield ()
    first = left & -left
    for four in fours:
        if four & first and four & left == four:
            yield from ((four, *rest) for rest in _splits(fours, left ^ four))


def _moved_tiles(board: Board, four: int) -> tuple[str, ...]:
    """The tiles of a foursome that are not of the group from which most of it comes."""
    return tiles_of(board, four & ~max(INTENDED, key=lambda group: (group & four).bit_count()))


def _digest(board: Board, fours: Iterable[int]) -> str:
    groups = sorted("\t".join(sorted(tiles_of(board, four))) for four in fours)
    return hashlib.sha256("\n".join(groups).encode()).hexdigest()[:6]
