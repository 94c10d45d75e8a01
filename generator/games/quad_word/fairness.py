"""Is a set of four fair? A perfect solver wins them all, so this plays as a person does.

The player types fixed openers, then always a random listed word that fits the board with the fewest
candidates or, where boards are solved in turn, the first. After given guesses, they type one opener fewer.
Every such choice is followed, so the figure is exact and needs no seed.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from generator.games.quad_word.marks import PATTERNS, MarkMatrix, mark_codes
from generator.games.quad_word.modes import QuadMode

OPENINGS = (("CRANE", "MOIST"), ("RAISE", "CLOUT", "NYMPH"), ("STARE", "DOILY", "CHUNK"))

_OpenBoards = tuple[tuple[int, tuple[int, ...]], ...]
"""Each unsolved board's answer, and the words that still fit it."""


def win_chance(
    answers: Sequence[str], matrix: MarkMatrix, mode: QuadMode, given: Sequence[str] = ()
) -> float:
    """How often the player solves all four in time, averaged over the openings."""
    matrix = matrix.including(answers)
    total = 0.0
    for opening in OPENINGS:
        played = tuple(dict.fromkeys((*given, *opening[:-1]))) if given else opening
        seen = _after(played, matrix)
        hidden = [matrix.numbers[answer] for answer in answers if answer not in played]
        boards = tuple((answer, tuple(np.flatnonzero(seen == seen[answer]).tolist())) for answer in hidden)
        total += _play_on(boards, mode.guesses - len(played), matrix, in_turn=mode.in_turn)
    return total / len(OPENINGS)


@lru_cache(maxsize=2 * len(OPENINGS))
def _after(played: tuple[str, ...], matrix: MarkMatrix) -> NDArray[np.int64]:
    """A number for each word: the same for words that those guesses cannot tell apart."""
    seen: NDArray[np.int64] = PATTERNS ** np.arange(len(played)) @ mark_codes(played, matrix.words)
    return seen


def _play_on(start: _OpenBoards, guesses: int, matrix: MarkMatrix, *, in_turn: bool) -> float:
    @cache
    def chance(boards: _OpenBoards, left: int) -> float:
        if left < len(boards):
            return 0
        if left >= sum(len(fits) for _, fits in boards):  # Every guess rules out at least itself.
            return 1
        tightest = boards[0][1] if in_turn else min((fits for _, fits in boards), key=len)
        return sum(chance(after(boards, guess), left - 1) for guess in tightest) / len(tightest)

    def after(boards: _OpenBoards, guess: int) -> _OpenBoards:
        marks = matrix.codes[guess].data
        return tuple(
            (answer, tuple([word for word in fits if marks[word] == marks[answer]]))
            for answer, fits in boards
            if answer != guess
        )

    return chance(start, guesses)
