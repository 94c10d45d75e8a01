"""When things were used, so that the draw can rest them."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NEVER = 10**7


class Use(NamedTuple):
    """One use of something that needs rest. `kind` is the name of its spacing setting."""

    kind: str
    what: str


class UsageHistory:
    """The dates on which each thing was used. It looks both ways, since a day may be drawn between others."""

    def __init__(self) -> None:
        self._days: dict[str, dict[str, list[int]]] = defaultdict(dict)
        self._logs: dict[str, tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        """Each kind's uses in order: their days, and what was used."""
        self._latest: dict[str, tuple[Mapping[str, int], NDArray[np.intp]]] = {}
        """For the things whose `gaps` were last asked for, the day of each one's latest use."""

    def record(self, day: date, uses: Iterable[Use]) -> None:
        number = day.toordinal()
        for kind, what in uses:
            insort(own := self._days[kind].setdefault(what, []), number)
            if kind in self._latest:
                things, latest = self._latest[kind]
                if what in things:
                    latest[things[what]] = own[-1]
            days, used = self._logs[kind]
            days.insert(at := bisect_right(days, number), number)
            used.insert(at, what)

    def gap(self, day: date, kind: str, what: str) -> int:
        """Days to the nearest use. A thing that rests N days is rested when this is over N."""
        days = self._days[kind].get(what)
        return _nearest(day.toordinal(), days) if days else NEVER

    def gaps(self, day: date, kind: str, things: Mapping[str, int]) -> NDArray[np.intp]:
        """The gap of each of some things, numbered in order from 0. It is at least NEVER if it has no use.

        This is quick when it is given the same `things` as before.
        """
        number, days = day.toordinal(), self._days[kind]
        if kind not in self._latest or self._latest[kind][0] is not things:
            latest = (days[what][-1] if what in days else -NEVER for what in things)
            self._latest[kind] = things, np.fromiter(latest, np.intp)
        gaps = number - self._latest[kind][1]
        if (later := gaps < 0).any():
            gaps[later] = [_nearest(number, days[what]) for what in compress(things, later.tolist())]
        return gaps

    def within(self, day: date, kind: str, rest: int) -> list[str]:
        """The things of a kind whose gap is no more than `rest`, once for each use."""
        days, used = self._logs[kind]
        return used[bisect_left(days, day.toordinal() - rest) : bisect_right(days, day.toordinal() + rest)]


def _nearest(number: int, days: list[int]) -> int:
    if number > days[-1]:
        return number - days[-1]
    after = bisect_left(days, number)
    return min(abs(number - used) for used in days[max(after - 1, 0) : after + 1])
