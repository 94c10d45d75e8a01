"""A board, and the plain values that it is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

LEVELS = ("yellow", "green", "blue", "purple")
GROUP_SIZE = 4
LONGEST_FIT = len("GRASSHOPPER")
"""The longest run of letters that a phone's tile shows at full size."""


@dataclass(frozen=True)
class Group:
    level: str
    name: str
    words: tuple[str, ...]
    notes: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The wordplay spelled out, by word."""


class Trap(NamedTuple):
    """A herring (a tile that another group claims) or a decoy (four or more that an outsider claims)."""

    claimant: str
    tiles: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """The wordplay by which the tiles fit."""

    @property
    def is_decoy(self) -> bool:
        return len(self.tiles) > 1

    def __str__(self) -> str:
        if self.is_decoy:
            return f'Decoy: {", ".join(self.tiles)} fit "{self.claimant}".'
        return f'Herring: {self.tiles[0]} also fits "{self.claimant}".'


@dataclass(frozen=True)
class Board:
    groups: tuple[Group, ...]
    traps: tuple[Trap, ...] = ()
    """As found when the board was composed. `traps.find_traps` gives them by today's bank."""
    difficulty: int | None = None
    """Release 1 gave none, so this also tells the boards that were composed to today's standard."""

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The sixteen tiles, group by group."""
        return tuple([word for group in self.groups for word in group.words])


def is_blank(name: str) -> bool:
    """Is this a category like ___ball?"""
    return "__" in name


def fits_a_tile(word: str) -> bool:
    """A tile wraps at spaces, onto two lines."""
    if len(word) <= LONGEST_FIT:
        return True
    parts = word.split()
    return any(
        max(len(" ".join(parts[:cut])), len(" ".join(parts[cut:]))) <= LONGEST_FIT
        for cut in range(len(parts))
    )
