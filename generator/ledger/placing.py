"""Gives dates to imported puzzles, so that no released or hand-written day changes, nor any number."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Generic

from generator.core.calendar import DAY, LAST_YEAR, first_unreleased, is_released
from generator.core.day import Day, P
from generator.core.errors import InputError, Place, Problems, refusal
from generator.core.imports import Offer
from generator.core.nodes import Node
from generator.ledger.calendar import Calendar

_TIME = re.compile(r"[T ]\d\d?:.*")


@dataclass
class Placing(Generic[P]):
    """One import into one calendar, which it changes."""

    calendar: Calendar[P]
    source: Place
    today: date
    lost: Collection[date] = ()
    """The released dates of which there is a copy outside the ledger."""
    first: date | None = None
    """The date of No. 1, if players may have seen any numbers."""

    added: list[date] = field(default_factory=list)
    found: list[date] = field(default_factory=list)
    """The dates that already hold an offered puzzle."""
    stepped_over: list[date] = field(default_factory=list)
    left_out: Problems = field(default_factory=Problems)

    @property
    def already(self) -> int:
        return len(self.found)

    def place(self, offers: Sequence[Offer[P]], start: date | None) -> None:
        """On their own dates or, in the order of those, one to each scheduled date from `start`."""
        by_hand = [day for day in self.calendar.in_order() if day.by_hand]
        held = {self._key(day.puzzle): day.date for day in by_hand}
        dates_by_word = defaultdict(list)
        for day in by_hand if start else ():
            for word in day.puzzle.words:
                dates_by_word[word].append(day.date)
        new: dict[str, Offer[P]] = {}
        dates = (
            self._dates_from(start, {day.date for day in by_hand} if offers[1:] else ()) if start else None
        )
        for offer in _oldest_first(offers):
            key = self._key(offer.puzzle)
            if key in held:
                self.found.append(held[key])
                continue
            with self.left_out.gathered():
                if key in new:
                    raise self._refusal(offer, f"it repeats {new[key].label}", "Remove one.")
                new[key] = offer
                if twin := _edited_copy(offer.puzzle, dates_by_word):
                    why = f"the day written by hand for {twin} is nearly the same, and is kept"
                    raise self._refusal(offer, why, "Edit that day, or delete it and import again.")
                self._put(offer, next(dates) if dates else self._own_date(offer))

    def _key(self, puzzle: P) -> str:
        return repr(self.calendar.essence(puzzle))

    def _dates_from(self, start: date, taken: Collection[date]) -> Iterator[date]:
        day = start - DAY
        while True:
            day = self.calendar.schedule.after(day)
            if day in taken:
                self.stepped_over.append(day)
            else:
                yield day

    def _own_date(self, offer: Offer[P]) -> date:
        if not (day := _date_of(offer)):
            why = "its date is not a real one, written as YYYY-MM-DD" if offer.date else "it has no date"
            raise self._refusal(offer, why, "Mend that, or give the first date with --from.")
        return day

    def _put(self, offer: Offer[P], day: date) -> None:
        if objection := self._objection(day):
            raise self._refusal(offer, *objection)
        self.calendar.put(Day(day, offer.puzzle, self.source, None, **offer.by_line))
        self.added.append(day)

    def _objection(self, day: date) -> tuple[str, str] | None:
        """Why a date cannot take a puzzle, and the cure."""
        schedule, old = self.calendar.schedule, self.calendar.days.get(day)
        later = f"Use --from {schedule.after(first_unreleased(self.today) - DAY)}, or a later date."
        if schedule.launch and day < schedule.launch:
            return f"{day} is before the launch", f"{later} If nobody has played yet, `launch` can be moved."
        if self.first and day < self.first:
            restart = "If nobody has played yet, move puzzles/ and dist/ away and import first."
            return (
                f"{day} is before No. 1, so every released puzzle would be renumbered",
                f"{later} {restart}",
            )
        if not schedule.is_due(day) or day.year > LAST_YEAR:
            return f"the schedule has no puzzle on {day}", later
        if old and day in self.calendar.changed:
            return f"an earlier board has {day}", "Change its date, or use --from."
        if old and is_released(day, self.today):
            return f"{day} is released", later
        if old and old.by_hand:
            return (
                f"{day} was written by hand",
                f"Choose another date with --from, or delete it at {old.place}.",
            )
        if day in self.lost:
            return f"{day} was released, and has gone from the ledger", "Run `fourfold recover`."
        return None

    def _refusal(self, offer: Offer[P], why: str, cure: str) -> InputError:
        return refusal(self.source, f"{offer.label} is left out: {why}.", cure)


def _edited_copy(puzzle: P, dates_by_word: Mapping[str, Sequence[date]]) -> date | None:
    """The day with over three quarters of its words. A board mended since its import must not come twice."""
    shared = Counter(day for word in puzzle.words for day in dates_by_word.get(word, ()))
    return next((day for day, count in shared.most_common(1) if count * 4 > len(puzzle.words) * 3), None)


def _date_of(offer: Offer[P]) -> date | None:
    try:
        return Node(Place(""), _TIME.sub("", offer.date)).date()
    except InputError:
        return None


def _oldest_first(offers: Sequence[Offer[P]]) -> Sequence[Offer[P]]:
    """As they are, unless every one has a date."""
    return sorted(offers, key=lambda it: _date_of(it) or date.min) if all(map(_date_of, offers)) else offers
