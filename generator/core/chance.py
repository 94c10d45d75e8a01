"""Seeded choices that stay the same in every version of Python, which promises that of `random()` alone."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")


class Chance:
    """A run of random choices. The same parts of a `seed` always give the same run."""

    def __init__(self, *seed: object) -> None:
        self.fraction = Random("|".join(map(str, seed))).random

    def fractions(self, count: int) -> NDArray[np.float64]:
        """Many at once. NumPy promises that PCG64's raw numbers will stay the same."""
        return np.random.PCG64(int(self.fraction() * 2**53)).random_raw(count).astype(np.uint32) / 2**32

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
