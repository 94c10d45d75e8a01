"""When things were used, so that the draw can rest them, and how long they can afford to rest."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from generator.core.errors import Place, Problem

NEVER = 10**7


class Use(NamedTuple):
    """One use of something that needs rest. `kind` is the name of its spacing setting."""

    kind: str
    what: str


class UsageHistory:
    """The dates on which each thing was used. It looks both ways, since a day may be drawn between others."""

    def __init__(self) -> None:
        self._days: dict[str, dict[str, list[int]]] = defaultdict(dict)

    def record(self, day: date, uses: Iterable[Use]) -> None:
        for kind, what in uses:
            insort(self._days[kind].setdefault(what, []), day.toordinal())

    def gap(self, day: date, kind: str, what: str) -> int:
        """Days to the nearest use. A thing that rests N days is rested when this is over N."""
        days = self._days[kind].get(what)
        return _nearest(day.toordinal(), days) if days else NEVER

    def gaps(self, day: date, kind: str) -> dict[str, int]:
        """The gap of everything of a kind that has been used."""
        number = day.toordinal()
        return {
            what: number - days[-1] if number > days[-1] else _nearest(number, days)
            for what, days in self._days[kind].items()
        }


def _nearest(number: int, days: list[int]) -> int:
    if number > days[-1]:
        return number - days[-1]
    after = bisect_left(days, number)
    return min(abs(number - used) for used in days[max(after - 1, 0) : after + 1])


class Supply(NamedTuple):
    """How many of something a game's sources have, where they have fewest, and how many a day uses."""

    where: str
    has: int
    of: str
    a_day: int

    @property
    def ceiling(self) -> int:
        """The longest rest that could ever be kept."""
        return max(0, self.has // self.a_day - 1)

    def shortage(self, kind: str, rest: int, place: Place, usual: int) -> Iterator[Problem]:
        """The problem with a spacing that is set at `place`, if this is too few for it."""
        needed = (rest + 1) * self.a_day
        if needed > self.has:
            yield Problem(
                place,
                f"A {kind} spacing of {rest} days needs {needed:,} {self.of}, "
                f"and {self.where} has {self.has:,}: it is short by {needed - self.has:,}.",
                f"Add more, or lower `spacing: {kind}` to {usual}, its default here.",
            )
