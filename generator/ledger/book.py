"""The ledger in memory: a book of days for each game."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Generic

from generator import __version__
from generator.errors import InputError, Place, Problem, refusal
from generator.ledger.forms import QUAD_WORD, QUARTETS, Form, P
from generator.quad_word.puzzle import Quad
from generator.quartets.board import Board

FOLDER = "puzzles"
FORMAT = 1
DAY = timedelta(days=1)


def is_released(day: date, today: date) -> bool:
    """Some time zone has these days already, or will have before a deploy lands."""
    return day <= today + 2 * DAY


def dates(first: date, last: date) -> list[date]:
    return [first + count * DAY for count in range((last - first).days + 1)]


def seal(form: Form[P], day: date, puzzle: P) -> str:
    """A digest of a drawn day. When it no longer matches, a person has altered the day."""
    text = json.dumps([day.isoformat(), form.entry(puzzle)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Day(Generic[P]):
    date: date
    puzzle: P
    place: Place
    drawn_by: str | None
    """The version of Fourfold that drew it. None if a person wrote, altered or annotated it."""
    note: str | None = None

    @property
    def by_hand(self) -> bool:
        return self.drawn_by is None


@dataclass
class Book(Generic[P]):
    form: Form[P]
    days: dict[date, Day[P]] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    """Each file as it was read, by name."""
    problems: list[Problem] = field(default_factory=list)
    """What could not be read."""
    entered: set[date] = field(default_factory=set)
    """The days drawn since it was read."""

    @property
    def folder(self) -> str:
        return f"{FOLDER}/{self.form.game}"

    def in_order(self) -> list[Day[P]]:
        return [self.days[day] for day in sorted(self.days)]

    def lacks(self, day: date) -> InputError:
        cure = "Choose a date that the ledger covers, or extend it with `fourfold year`."
        return refusal(Place(self.folder), f"There is no puzzle for {day}.", cure)

    def file_for(self, day: date) -> str:
        """The file that holds a day, or would."""
        if day in self.days:
            return self.days[day].place.file
        month = f"{self.folder}/{day:%Y-%m}."
        return next((name for name in self.texts if name.lower().startswith(month)), f"{month}yaml")

    def enter(self, day: date, puzzle: P) -> None:
        place = self.days[day].place if day in self.days else Place(self.file_for(day))
        self.days[day] = Day(day, puzzle, place, __version__)
        self.entered.add(day)


@dataclass
class Ledger:
    quad_word: Book[Quad] = field(default_factory=lambda: Book(QUAD_WORD))
    quartets: Book[Board] = field(default_factory=lambda: Book(QUARTETS))

    @property
    def books(self) -> tuple[Book[Any], ...]:
        return self.quad_word, self.quartets

    @property
    def problems(self) -> list[Problem]:
        return self.quad_word.problems + self.quartets.problems
