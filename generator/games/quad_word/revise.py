"""Changes one of a day's answers, and keeps the other three."""

from collections.abc import Sequence

from generator.games.quad_word.fairness import win_chance
from generator.games.quad_word.marks import MarkMatrix
from generator.games.quad_word.modes import QuadMode
from generator.games.quad_word.puzzle import Quad
from generator.games.quad_word.solver import solve

WORDS_TRIED = 60


def with_another_answer(
    quad: Quad, old: str, others: Sequence[str], matrix: MarkMatrix, mode: QuadMode
) -> Quad | None:
    """With the first of the `others` that makes a fair set, or else the fairest. None if there are none."""

    def unfairness(answers: tuple[str, ...]) -> float:
        wins = win_chance(answers, matrix, mode, quad.given)
        return max(0, mode.fair - wins, wins - mode.easy)

    sets = [tuple(new if word == old else word for word in quad.words) for new in others[:WORDS_TRIED]]
    answers = min(sets, key=unfairness, default=None)
    return Quad(answers, solve(answers, matrix, mode, quad.given), quad.given) if answers else None
