"""Chooses a day's four answers: rested, and fair."""

from collections.abc import Collection, Iterator
from datetime import date

from generator.chance import Chance
from generator.quad_word.fairness import FAIR, win_chance
from generator.quad_word.puzzle import BOARDS, GUESSES_ALLOWED, Lists, Quad
from generator.quad_word.solver import solve
from generator.rota import Rota, Use

FULL_REST = 365
COMFORT = 0.8
"""The share of the list that may be resting under the default spacing."""
ATTEMPTS = 30
PICKS = 200


def longest_rest(lists: Lists) -> int:
    return len(lists.answers) // BOARDS - 1


def default_rest(lists: Lists) -> int:
    return max(0, min(FULL_REST, int(COMFORT * longest_rest(lists))))


def uses(quad: Quad) -> Iterator[Use]:
    return (Use("answer", word) for word in quad.words)


def choose(
    lists: Lists, rest: int, day: date, rota: Rota, chance: Chance, avoid: Collection[str] = ()
) -> Quad:
    """The first set that is fair and that the solver wins. If a list has none, the audit will say so."""

    def gap(word: str) -> int:
        return -1 if word in avoid else rota.gap(day, "answer", word)

    def draw() -> tuple[str, ...]:
        words: list[str] = []
        for _ in range(PICKS):
            word = chance.pick(lists.table.words)
            if word not in words and gap(word) > rest:
                words.append(word)
                if len(words) == BOARDS:
                    return tuple(words)
        # Few words are rested, as happens to a day between others: take those that come nearest.
        nearest = sorted(chance.shuffled(lists.table.words), key=lambda word: -min(gap(word), rest + 1))
        return tuple(chance.shuffled(nearest[:BOARDS]))

    for _ in range(ATTEMPTS):
        answers = draw()
        if (
            win_chance(answers, lists.table) >= FAIR
            and len(line := solve(answers, lists.table)) <= GUESSES_ALLOWED
        ):
            return Quad(answers, line)
    return Quad(answers, solve(answers, lists.table))
