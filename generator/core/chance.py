"""Seeded choices that stay the same in every version of Python, which promises that of `random()` alone."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, *seed: object) -> None:
        self.fraction = Random("|".join(map(str, seed))).random

    def one_in(self, times: float) -> bool:
        return self.fraction() * times < 1

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def one_by_one(self, options: Iterable[T]) -> Iterator[T]:
        """A shuffle that costs only as much as is taken from it."""
        left = list(options)
        while left:
            at = int(self.fraction() * len(left))
            left[at], left[-1] = left[-1], left[at]
            yield left.pop()

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
