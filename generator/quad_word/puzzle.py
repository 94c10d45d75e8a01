"""A Quad Word puzzle, and the lists that it is drawn from."""

import re
from dataclasses import dataclass
from functools import cached_property

from generator.quad_word.marks import Table

BOARDS = 4
GUESSES_ALLOWED = 9


def is_five_letters(word: str) -> bool:
    return re.fullmatch("[A-Z]{5}", word) is not None


@dataclass(frozen=True)
class Quad:
    words: tuple[str, ...]
    """The four answers."""
    line: tuple[str, ...] = ()
    """The solver's guesses when the puzzle was drawn. Par is their number."""


@dataclass(frozen=True)
class Lists:
    answers: frozenset[str]
    """Without the blocked words."""
    guesses: frozenset[str]
    blocked: frozenset[str]

    @cached_property
    def table(self) -> Table:
        return Table.of(sorted(self.answers))
