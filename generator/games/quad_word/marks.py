"""Marks, for whole lists at once. A guess's five marks are packed into one number, in base three."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

LENGTH = 5
MARKS = "-AG"
PATTERNS = len(MARKS) ** LENGTH
ALL_GREEN = PATTERNS - 1

_PLACES = 1 << np.arange(LENGTH)

Codes = NDArray[np.uint8]


def mark_codes(guesses: Sequence[str], answers: Sequence[str]) -> Codes:
    """The marks of every guess (rows) against every answer (columns)."""
    codes = np.zeros((len(guesses), len(answers)), np.uint8)
    guess, answer = _letters(guesses), _letters(answers)
    for at in range(LENGTH):
        # A letter's mark depends only on where the guess has that letter, so few guesses need working out.
        alike = _PLACES @ (guess == guess[at]) * 256 + guess[at]
        _, examples, example_of = np.unique(alike, return_index=True, return_inverse=True)
        codes += (_marks_at(at, guess[:, examples, None], answer[:, None, :]) * np.uint8(3**at))[example_of]
    return codes


def _marks_at(at: int, guess: Codes, answer: Codes) -> Codes:
    """Greens come first. The answer's other copies of a letter then go to the guess from the left."""
    missed = guess != answer
    spare = ((answer == guess[at]) & missed).sum(0, dtype=np.uint8)
    taken = ((guess[:at] == guess[at]) & missed[:at]).sum(0, dtype=np.uint8)
    return np.where(missed[at], taken < spare, np.uint8(2))


def spelled(code: int) -> str:
    """That of SPEED against ABIDE is `--A-A`: G green, A amber, - grey."""
    return "".join(MARKS[code // 3**at % 3] for at in range(LENGTH))


def _letters(words: Sequence[str]) -> Codes:
    return np.frombuffer("".join(words).encode("ascii"), np.uint8).reshape(-1, LENGTH).T.copy()


@dataclass(frozen=True, eq=False)
class MarkMatrix:
    """The marks of every answer against every other. The solver and the player know words by their number."""

    words: Sequence[str]
    codes: Codes

    @classmethod
    def of(cls, words: Sequence[str]) -> "MarkMatrix":
        return cls(words, mark_codes(words, words))

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def including(self, words: Iterable[str]) -> "MarkMatrix":
        """This, widened if need be: a day's answers may have been written by hand, or left the list."""
        new = [word for word in words if word not in self.numbers]
        if not new:
            return self
        every = [*self.words, *new]
        return MarkMatrix(
            every, np.block([[self.codes, mark_codes(self.words, new)], [mark_codes(new, every)]])
        )
