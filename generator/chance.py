"""Seeded choices that stay the same in every version of Python, which promises that of `random()` alone."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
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

    def weighted(self, options: Sequence[T], weights: Iterable[float]) -> T:
        totals = list(accumulate(weights))
        return options[bisect(totals, self.fraction() * totals[-1], hi=len(totals) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
