"""Is a set of four fair? A perfect solver wins them all, so this plays as a person does.

The player types fixed openers, then always a random listed word that fits the board with the fewest
candidates. Every such choice is followed, so the figure is exact and needs no seed.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from generator.quad_word.marks import PATTERNS, Table, mark_codes
from generator.quad_word.puzzle import GUESSES_ALLOWED

FAIR = 0.7
OPENINGS = (("CRANE", "MOIST"), ("RAISE", "CLOUT", "NYMPH"), ("STARE", "DOILY", "CHUNK"))

_OpenBoards = tuple[tuple[int, tuple[int, ...]], ...]
"""Each unsolved board's answer, and the words that still fit it."""


def win_chance(answers: Sequence[str], table: Table) -> float:
    """How often the player solves all four in time, averaged over the openings."""
    table = table.including(answers)
    total = 0.0
    for opening, seen in zip(OPENINGS, _after_openings(table), strict=True):
        hidden = [table.numbers[answer] for answer in answers if answer not in opening]
        boards = tuple((answer, tuple(np.flatnonzero(seen == seen[answer]).tolist())) for answer in hidden)
        total += _play_on(boards, GUESSES_ALLOWED - len(opening), table)
    return total / len(OPENINGS)


@lru_cache(maxsize=2)
def _after_openings(table: Table) -> list[NDArray[np.int64]]:
    """For each opening, a number for each word: the same for words that it cannot tell apart."""
    return [PATTERNS ** np.arange(len(opening)) @ mark_codes(opening, table.words) for opening in OPENINGS]


def _play_on(start: _OpenBoards, guesses: int, table: Table) -> float:
    @cache
    def chance(boards: _OpenBoards, left: int) -> float:
        if left < len(boards):
            return 0
        if left >= sum(len(fits) for _, fits in boards):  # Every guess rules out at least itself.
            return 1
        tightest = min((fits for _, fits in boards), key=len)
        return sum(chance(after(boards, guess), left - 1) for guess in tightest) / len(tightest)

    def after(boards: _OpenBoards, guess: int) -> _OpenBoards:
        marks = table.codes[guess].data
        return tuple(
            (answer, tuple([word for word in fits if marks[word] == marks[answer]]))
            for answer, fits in boards
            if answer != guess
        )

    return chance(start, guesses)
