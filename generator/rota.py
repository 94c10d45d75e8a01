"""When things were used, so that the draw can rest them."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

NEVER = 10**7


class Use(NamedTuple):
    """One use of something that needs rest. `kind` is the name of its spacing setting."""

    kind: str
    what: str


class Rota:
    """Looks both ways, since a day may be drawn between others."""

    def __init__(self) -> None:
        self._days: dict[tuple[str, str], list[int]] = {}

    def record(self, day: date, uses: Iterable[Use]) -> None:
        for use in uses:
            insort(self._days.setdefault(use, []), day.toordinal())

    def gap(self, day: date, kind: str, what: str) -> int:
        """Days to the nearest use. A thing that rests N days is rested when this is over N."""
        days = self._days.get((kind, what))
        if not days:
            return NEVER
        number = day.toordinal()
        if number > days[-1]:
            return number - days[-1]
        after = bisect_left(days, number)
        return min(abs(number - used) for used in days[max(after - 1, 0) : after + 1])
