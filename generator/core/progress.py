"""How a long job lets its caller show progress."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Goes through some items under a heading, showing progress if it likes."""


def quietly(items: Sequence[Any], _heading: str) -> Iterable[Any]:
    return items
