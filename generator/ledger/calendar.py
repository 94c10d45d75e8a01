"""The ledger in memory: a calendar of puzzles for each daily."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import pairwise
from typing import Any, Generic

from generator import __version__
from generator.core.calendar import DAY, Schedule, Span
from generator.core.day import Day, P
from generator.core.errors import InputError, Place, Problem, refusal, suggestion
from generator.core.game import Codec
from generator.core.settings import Daily

FOLDER = "puzzles"
FORMAT = 1
STRAY_GAP, STRAY_AHEAD = 180 * DAY, 366 * DAY


@dataclass
class Calendar(Generic[P]):
    daily: Daily
    codec: Codec[P]
    days: dict[date, Day[P]] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    """Each file as it was read, by name."""
    problems: list[Problem] = field(default_factory=list)
    """What could not be read."""
    changed: dict[date, str] = field(default_factory=dict)
    """The days drawn or removed since it was read, each with its file."""
    displaced: dict[date, Day[P]] = field(default_factory=dict)
    """What those days were when it was read."""
    recorded: Schedule | None = None
    """The schedule as the ledger stores it, if it does."""
    schedule: Schedule = field(default_factory=Schedule)
    """The schedule in force: the recorded one for released days, and the settings' for the rest."""

    @property
    def folder(self) -> str:
        return f"{FOLDER}/{self.daily.id}"

    def in_order(self) -> list[Day[P]]:
        return [self.days[day] for day in sorted(self.days)]

    def scheduled(self) -> list[Day[P]]:
        """The days that the site publishes, in order."""
        return [day for day in self.in_order() if self.schedule.is_due(day.date)]

    def around(self, day: date, reach: int) -> list[Day[P]]:
        """The days within `reach` days of a date."""
        near = (day + offset * DAY for offset in range(-reach, reach + 1))
        return [self.days[other] for other in near if other in self.days]

    @property
    def first(self) -> date | None:
        """The date of No. 1."""
        return self.schedule.first or min(filter(self.schedule.is_due, self.days), default=None)

    def numbers(self, last: date) -> dict[date, int]:
        """The number of each puzzle up to a date."""
        due = self.schedule.between(self.first, last) if self.first else []
        return {day: number for number, day in enumerate(due, 1)}

    def lacks(self, span: Span) -> InputError:
        cure = "Choose a date that the ledger covers, or extend it with `fourfold year`."
        if self.schedule.after(span.first - DAY) > span.last:
            cure = f"It is not in the schedule. The next is {self.schedule.after(span.last)}."
        return refusal(Place(self.folder), f"There is no puzzle for {span}.", cure)

    def place_of(self, day: date) -> Place:
        """Where a day is written, or would be."""
        if day in self.days:
            return self.days[day].place
        month = f"{self.folder}/{day.isoformat()[:7]}."
        return Place(next((name for name in self.texts if name.lower().startswith(month)), f"{month}yaml"))

    def seal(self, day: date, puzzle: P) -> str:
        """A digest of a drawn day. When it no longer matches, a person has altered the day."""
        text = json.dumps([day.isoformat(), self.codec.entry(puzzle)], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    def essence(self, puzzle: P) -> object:
        return self.codec.essence(self.codec.entry(puzzle))

    def is_same(self, one: P, other: P) -> bool:
        """Are they one puzzle to a player, whatever their explanations?"""
        return self.essence(one) == self.essence(other)

    def strays(self, today: date) -> list[date]:
        """The drawn days beyond a long gap far ahead, as a run with a wrong date leaves them."""
        start = max(today, self.schedule.launch or today)
        ahead = [start, *(day.date for day in self.in_order() if day.date > start)]
        gaps = (
            later for day, later in pairwise(ahead) if later - day > STRAY_GAP and later - start > STRAY_AHEAD
        )
        first = next(gaps, date.max)
        return [day for day in ahead if day >= first and not self.days[day].by_hand]

    def enter(self, day: date, puzzle: P) -> None:
        """Store a newly drawn puzzle."""
        self.put(Day(day, puzzle, self.place_of(day), __version__))

    def put(self, day: Day[P]) -> None:
        place = self.place_of(day.date)
        if day.date in self.days:
            self.remove(day.date)
        self.days[day.date], self.changed[day.date] = replace(day, place=place), place.file

    def remove(self, day: date) -> None:
        old = self.days.pop(day)
        if day not in self.changed:
            self.displaced[day] = old
        self.changed[day] = old.place.file


@dataclass(frozen=True)
class Ledger:
    calendars: dict[str, Calendar[Any]]
    """By the id of the daily, in the order of the settings."""

    def __getattr__(self, name: str) -> Calendar[Any]:
        """A calendar by its daily's id, with underscores for hyphens, as outside programs ask for it."""
        try:
            calendar: Calendar[Any] = vars(self)["calendars"][name.replace("_", "-")]
        except KeyError:
            raise AttributeError(name) from None
        return calendar

    @property
    def problems(self) -> list[Problem]:
        return [problem for calendar in self.calendars.values() for problem in calendar.problems]

    @property
    def is_empty(self) -> bool:
        """Is this a new site, or one whose `puzzles/` has been deleted?"""
        return not any(calendar.days or calendar.recorded for calendar in self.calendars.values())

    def named(self, names: Collection[str]) -> list[str]:
        """The ids that a person has given with --game, checked, in the order of the settings."""
        for name in names:
            if name not in self.calendars:
                cause = f'This site has no daily "{name}".'
                raise refusal(Place("--game"), cause, suggestion(name, self.calendars))
        return [name for name in self.calendars if name in names]

    def emptied(self) -> "Ledger":
        """A ledger for the same dailies, with nothing in it."""
        return Ledger({name: Calendar(it.daily, it.codec) for name, it in self.calendars.items()})
