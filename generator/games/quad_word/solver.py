"""The solver that sets par. It knows the answer list, and learns of the four answers only through marks."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from generator.games.quad_word.marks import ALL_GREEN, Codes, MarkMatrix
from generator.games.quad_word.modes import QuadMode

FEW_CANDIDATES = 12
"""With no more than this left, a word that cannot be an answer may be the best guess, so all are weighed."""

Numbers = NDArray[np.intp]
Worths = NDArray[np.float64]


def solve(
    answers: Sequence[str], listed: MarkMatrix, mode: QuadMode, given: Sequence[str] = ()
) -> tuple[str, ...]:
    """The solver's guesses, from the `given` ones up to the one that solves the last board."""
    matrix = listed.including([*answers, *given])
    everything = np.arange(len(matrix.words))
    boards = {matrix.numbers[answer]: everything for answer in answers}
    line: list[str] = []
    while boards:
        if len(line) < len(given):
            guess = matrix.numbers[given[len(line)]]
        else:
            in_view = list(boards.values())[: 1 if mode.in_turn else None]
            opened = len(line) == 1 and not given and matrix is listed
            guess = _next_guess(in_view, matrix, opened=opened) if line else _opener(listed)
        line.append(matrix.words[guess])
        marks = matrix.codes[guess]
        boards = {
            answer: fits[marks[fits] == marks[answer]] for answer, fits in boards.items() if answer != guess
        }
    return tuple(line)


@lru_cache(maxsize=1)
def _opener(matrix: MarkMatrix) -> int:
    return max(
        range(len(matrix.words)),
        key=lambda word: np.count_nonzero(np.bincount(matrix.codes[word])),
        default=0,
    )


def _next_guess(boards: Sequence[Numbers], matrix: MarkMatrix, *, opened: bool) -> int:
    """A word that is certain; else the one that tells most candidates apart, a likely answer for choice.

    `opened` says that only the opener has been played.
    """
    for fits in boards:
        if len(fits) == 1:
            return int(fits[0])
    candidates = np.array(sorted(set(np.concatenate(boards).tolist())))
    if opened:
        worth = np.sum([_worth_after_opener(matrix)(int(fits[0]))[candidates] for fits in boards], axis=0)
    else:
        worth = _worth(matrix.codes[candidates], boards)
    # A word that cannot be an answer is worth at most one for each board.
    if sum(map(len, boards)) > FEW_CANDIDATES or worth.max() > len(boards):
        return int(candidates[worth.argmax()])
    return int(_worth(matrix.codes, boards).argmax())


@lru_cache(maxsize=1)
def _worth_after_opener(matrix: MarkMatrix) -> Callable[[int], Worths]:
    """Gives every word's worth on a board, by one of its candidates. The opener leaves few boards."""
    marks = matrix.codes[_opener(matrix)]
    return cache(lambda fit: _worth(matrix.codes, [np.flatnonzero(marks == marks[fit])]))


def _worth(guesses: Codes, boards: Sequence[Numbers]) -> Worths:
    """For each guess, the share of each board's candidates that it tells apart, and its chance to solve."""
    worth = np.zeros(len(guesses))
    for fits in boards:
        marks = np.sort(guesses.take(fits, axis=1).astype(np.int32), axis=1)  # Bytes sort slowly.
        outcomes = 1 + (marks[:, 1:] != marks[:, :-1]).sum(axis=1)
        worth += (outcomes + (marks[:, -1] == ALL_GREEN)) / len(fits)
    return worth
