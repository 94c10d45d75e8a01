"""The solver that sets par. It knows the answer list, and learns of the four answers only through marks."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from generator.quad_word.marks import ALL_GREEN, Table

FEW_CANDIDATES = 12
"""With no more than this left, a word that cannot be an answer may be the best guess, so all are weighed."""

Numbers = NDArray[np.intp]


def solve(answers: Sequence[str], listed: Table) -> tuple[str, ...]:
    """The solver's guesses, up to the one that solves the last board."""
    table = listed.including(answers)
    everything = np.arange(len(table.words))
    boards = {table.numbers[answer]: everything for answer in answers}
    line: list[str] = []
    while boards:
        guess = _next_guess(list(boards.values()), table) if line else _opener(listed)
        line.append(table.words[guess])
        marks = table.codes[guess]
        boards = {
            answer: fits[marks[fits] == marks[answer]] for answer, fits in boards.items() if answer != guess
        }
    return tuple(line)


@lru_cache(maxsize=1)
def _opener(table: Table) -> int:
    return max(
        range(len(table.words)), key=lambda word: np.count_nonzero(np.bincount(table.codes[word])), default=0
    )


def _next_guess(boards: Sequence[Numbers], table: Table) -> int:
    """A word that is certain; else the one that tells most candidates apart, a likely answer for choice."""
    for fits in boards:
        if len(fits) == 1:
            return int(fits[0])
    few = sum(map(len, boards)) <= FEW_CANDIDATES
    options = np.arange(len(table.words)) if few else np.unique(np.concatenate(boards))
    rows = table.codes if few else table.codes[options]
    worth = np.zeros(len(options))
    for fits in boards:
        marks = np.sort(rows.take(fits, axis=1).astype(np.int32), axis=1)  # Bytes sort slowly.
        outcomes = 1 + (marks[:, 1:] != marks[:, :-1]).sum(axis=1)
        worth += (outcomes + (marks[:, -1] == ALL_GREEN)) / len(fits)
    return int(options[worth.argmax()])
