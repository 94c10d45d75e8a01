"""Levels as people write them, and levels for the categories that have none."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from generator.games.quartets.board import LEVELS

_COLOURS = {
    text: number for number, texts in enumerate(zip(LEVELS, "🟨🟩🟦🟪", strict=True)) for text in texts
}
_DIFFICULTIES = {
    text: number
    for number, texts in enumerate(
        (
            "easy, easiest, very easy, simple, straightforward, beginner, low",
            "medium, moderate, normal, average, intermediate",
            "hard, harder, difficult, challenging, advanced, high",
            "very hard, hardest, very difficult, tricky, trickiest, expert, fiendish",
        )
    )
    for text in texts.split(", ")
}
_NUMBER = re.compile(r"(?:level ?)?([0-4])(?:[.,]0+)?")
KNOWN = f"Write {', '.join(LEVELS)}; 1 to 4; or easy, medium, hard, very hard."


def is_level(text: str) -> bool:
    return _rank(text, 0) is not None


def levels_meant(typed: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """The levels that each of a sheet's labels allows. One that is not a level is left out.

    Numbers start from 1, unless there is a 0. A word such as "hard" also covers the unused levels above it,
    since every board needs all four.
    """
    lowest = 0 if any(_NUMBER.fullmatch(text.lower()) and _rank(text, 0) == 0 for text in typed) else 1
    ranks = {text: rank for text in typed if (rank := _rank(text, lowest)) in range(len(LEVELS))}
    meant: dict[str, tuple[str, ...]] = {"": LEVELS}
    for text, rank in ranks.items():
        assert rank is not None
        above = min((it for it in ranks.values() if it and it > rank), default=len(LEVELS))
        stretches = _plain(text) in _DIFFICULTIES and len(set(ranks.values())) > 1
        meant[text] = LEVELS[rank : above if stretches else rank + 1]
    return meant


def spread(choices: Sequence[Sequence[str]], in_bank: Mapping[str, int]) -> list[str]:
    """A level for each category from its choices, as evenly as can be. A tie goes to the bank's thinnest."""
    given = Counter(allowed[0] for allowed in choices if len(allowed) == 1)
    levels = []
    for allowed in choices:
        levels.append(min(allowed, key=lambda level: (given[level], in_bank.get(level, 0))))
        given[levels[-1]] += len(allowed) > 1
    return levels


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").split()).rstrip(":")


def _rank(text: str, lowest: int) -> int | None:
    if number := _NUMBER.fullmatch(text.lower()):
        return int(number[1]) - lowest
    first, _, gloss = _plain(text).partition(" (")
    return (_COLOURS | _DIFFICULTIES).get(first if gloss else _plain(text))
