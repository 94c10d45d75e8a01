"""Chooses a day's four answers: rested, and fair under the rules of the mode."""

from collections.abc import Callable, Sequence

from generator.core.chance import Chance
from generator.games.quad_word.fairness import win_chance
from generator.games.quad_word.marks import MarkMatrix, mark_codes, spelled
from generator.games.quad_word.modes import QuadMode
from generator.games.quad_word.puzzle import BOARDS, Quad
from generator.games.quad_word.solver import solve

ATTEMPTS = 30
PICKS = 200
POOR_AMONG = 12
"""The given guesses are the least telling of this many random words."""


def choose(
    pool: Sequence[str], matrix: MarkMatrix, mode: QuadMode, wait: Callable[[str], int], chance: Chance
) -> Quad:
    """The first set that is fair and that the solver wins. If a list has none, the audit will say so.

    `wait` tells how many more days a word should rest.
    """

    def draw() -> tuple[str, ...]:
        words: list[str] = []
        for _ in range(PICKS):
            word = chance.pick(pool)
            if word not in words and not wait(word):
                words.append(word)
                if len(words) == BOARDS:
                    return tuple(words)
        # Few words are rested, as happens to a day between others: take those that come nearest.
        return tuple(chance.shuffled(sorted(chance.shuffled(pool), key=wait)[:BOARDS]))

    # A short list may have only easy sets, and being fair matters more than being hard.
    for attempt in range(2 * ATTEMPTS if mode.easy < 1 else ATTEMPTS):
        answers = draw()
        given = poor_guesses(answers, matrix, mode, chance)
        wins = win_chance(answers, matrix, mode, given)
        if wins >= mode.fair and (wins <= mode.easy or attempt >= ATTEMPTS or mode.easy == 1):
            line = solve(answers, matrix, mode, given)
            if len(line) <= mode.guesses:
                return Quad(answers, line, given)
    return Quad(answers, solve(answers, matrix, mode, given), given)


def poor_guesses(
    answers: Sequence[str], matrix: MarkMatrix, mode: QuadMode, chance: Chance
) -> tuple[str, ...]:
    """The guesses that a mode plays for the player. None is an answer."""
    if not mode.given:
        return ()
    picked = dict.fromkeys(chance.pick(matrix.words) for _ in range(POOR_AMONG))
    words = [word for word in picked if word not in answers]
    codes = dict(zip(words, mark_codes(words, answers).tolist(), strict=True))
    words.sort(key=lambda word: -sum(spelled(code).count("-") for code in codes[word]))
    return tuple(words[: mode.given])
