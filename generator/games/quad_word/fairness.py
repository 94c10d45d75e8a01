"""Is a set of four fair? A perfect solver wins them all, so this plays as a person does.

The player types fixed openers, then always a random listed word that fits the board with the fewest
candidates or, where boards are solved in turn, the first. After given guesses, they type one opener fewer.
Every such choice is followed, so the figure is exact and needs no seed.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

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
        fitting = _after(played, matrix)
        hidden = [matrix.numbers[answer] for answer in answers if answer not in played]
        boards = tuple([(answer, fitting(answer)) for answer in hidden])
        total += _Player(matrix, mode.in_turn).chance(boards, mode.guesses - len(played))
    return total / len(OPENINGS)


@lru_cache(maxsize=2 * len(OPENINGS))
def _after(played: tuple[str, ...], matrix: MarkMatrix) -> Callable[[int], tuple[int, ...]]:
    """Gives the words that some guesses cannot tell from an answer."""
    seen = PATTERNS ** np.arange(len(played)) @ mark_codes(played, matrix.words)
    return cache(lambda answer: tuple((seen == seen[answer]).nonzero()[0].tolist()))


class _Player:
    """The play after the openers."""

    def __init__(self, matrix: MarkMatrix, in_turn: bool) -> None:
        self.codes = matrix.codes
        self.in_turn = in_turn
        self.chances: dict[tuple[_OpenBoards, int], float] = {}

    def chance(self, boards: _OpenBoards, left: int) -> float:
        """Of solving some boards with the guesses that are `left`."""
        if left < len(boards):
            return 0
        candidates = [fits for _, fits in boards]
        if left >= sum(map(len, candidates)):  # Every guess rules out at least itself.
            return 1
        if (boards, left) not in self.chances:
            tightest = candidates[0] if self.in_turn else min(candidates, key=len)
            # With no guess to spare, only an answer can lead to a win.
            hopeful = tightest if left > len(boards) else filter(dict(boards).__contains__, tightest)
            wins = [self.chance(self._guess(boards, guess), left - 1) for guess in hopeful]
            self.chances[boards, left] = sum(wins) / len(tightest)
        return self.chances[boards, left]

    def _guess(self, boards: _OpenBoards, guess: int) -> _OpenBoards:
        marks, after = self.codes[guess].data, []
        for answer, fits in boards:
            if answer != guess:
                mark = marks[answer]
                after.append((answer, tuple([it for it in fits if marks[it] == mark]) if fits[1:] else fits))
        return tuple(after)
