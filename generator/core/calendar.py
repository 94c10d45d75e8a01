"""Dates: which are released, and which have a puzzle."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
RELEASED_AHEAD = 2
FIRST_YEAR, LAST_YEAR = 1970, 2999
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

Weekdays = frozenset[int]
"""Days of the week, with Monday as 0."""
EVERY_DAY: Weekdays = frozenset(range(len(WEEKDAYS)))
MONDAY_TO_FRIDAY: Weekdays = frozenset(range(5))


class Span(NamedTuple):
    """The dates from one to another, both included."""

    first: date
    last: date

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


ALL_TIME = Span(date.min, date.max)


def first_unreleased(today: date) -> date:
    """Some time zone has the days before this already, or will have before a deploy lands."""
    return today + (RELEASED_AHEAD + 1) * DAY


def is_released(day: date, today: date) -> bool:
    return day < first_unreleased(today)


@dataclass(frozen=True)
class Schedule:
    """The dates on which a daily has a new puzzle. Each puzzle stands until the next."""

    weekdays: Weekdays = EVERY_DAY
    changes: tuple[tuple[date, Weekdays], ...] = ()
    """Other weekdays from a date onwards, oldest first. Released puzzles keep their dates and numbers."""
    launch: date | None = None
    opened: date | None = None
    """The date of No. 1, for a daily that opened without a launch."""

    def is_due(self, day: date) -> bool:
        return self._falls_on(day) and day >= self._start

    def between(self, first: date, last: date) -> list[date]:
        """The due dates from `first` to `last`, both included."""
        return list(filter(self.is_due, (first + n * DAY for n in range((last - first).days + 1))))

    def standing(self, day: date) -> date:
        """The date of the puzzle that stands on a day, or would if the site had launched."""
        while not self._falls_on(day):
            day -= DAY
        return day

    def after(self, day: date) -> date:
        """The date of the next puzzle."""
        day = max(day + DAY, self._start)
        while not self._falls_on(day):
            day += DAY
        return day

    @property
    def first(self) -> date | None:
        """The date of No. 1, if that is fixed."""
        return self.after(self._start - DAY) if self.launch or self.opened else None

    def switched_to(self, weekdays: Weekdays, start: date) -> "Schedule":
        """This schedule until `start`, and then those weekdays."""
        if weekdays == self._weekdays_on(date.max):
            return self
        kept = replace(self, changes=tuple(change for change in self.changes if change[0] < start))
        if weekdays == kept._weekdays_on(start):
            return kept
        return replace(self, changes=(*kept.changes, (start, weekdays)))

    def runs(self, days: Iterable[date]) -> Iterator[tuple[date, str]]:
        """Each run of dates with no puzzle due between them: its first, and the whole in words."""
        runs: list[list[date]] = []
        for day in sorted(days):
            if runs and day <= self.after(runs[-1][-1]):
                runs[-1].append(day)
            else:
                runs.append([day])
        return ((run[0], str(Span(run[0], run[-1]))) for run in runs)

    @property
    def _start(self) -> date:
        return self.launch or self.opened or date.min

    def _falls_on(self, day: date) -> bool:
        return day.weekday() in self._weekdays_on(day)

    def _weekdays_on(self, day: date) -> Weekdays:
        return next((weekdays for start, weekdays in reversed(self.changes) if start <= day), self.weekdays)
