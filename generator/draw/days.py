"""Keeps every day that still holds, and draws the rest."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Generic, NamedTuple

from generator.core.calendar import DAY, is_released
from generator.core.chance import Chance
from generator.core.day import Day, P
from generator.core.game import Game, Sources
from generator.core.progress import Track, quietly
from generator.core.usage import UsageHistory
from generator.ledger.calendar import Calendar, Ledger

FRESH = "a fresh draw was asked for"
REWORDED = "a name or an explanation has changed; the tiles are the same"


class Outcome(NamedTuple):
    """What the draw did to one daily."""

    title: str
    kept: int
    drawn: int
    redrawn: dict[date, str]
    """Each day that changed, and why."""
    last: date
    refilled: Sequence[date]
    """Released days that were missing between others, so that players may have had different puzzles."""
    renumbered: int = 0
    """Always 0, since numbers no longer move. Outside programs may still read it."""
    restored: Sequence[date] = ()
    dropped: Sequence[date] = ()
    """Unreleased days that the schedule no longer has."""


@dataclass(frozen=True)
class Draw(Generic[P]):
    """The drawing of one daily. It changes that daily's calendar, and nothing else."""

    sources: Sources
    ledger: Ledger
    game: Game[P]

    @property
    def calendar(self) -> Calendar[P]:
        return self.ledger.calendars[self.game.daily.id]

    def extend(self, today: date, ahead: int, *, fresh: bool = False, track: Track = quietly) -> Outcome:
        """Cover yesterday to `ahead` days from today, with no hole before the last drawn day."""
        calendar = self.calendar
        dropped = self._drop_unscheduled(today)
        strays = set(calendar.strays(today))
        drawn = [day for day in calendar.in_order() if not day.by_hand and day.date not in strays]
        due = self._due(drawn, today, ahead)
        missing = [day for day in due if day not in calendar.days]
        refilled = [
            day
            for day in missing
            if drawn and drawn[0].date < day < drawn[-1].date and is_released(day, today)
        ]
        salt = "".join(calendar.seal(day.date, day.puzzle) for day in drawn[-1:]) if fresh else ""

        reasons = {}
        for day in drawn:
            if is_released(day.date, today):
                continue
            if reason := FRESH if fresh else self._objection(day):
                reasons[day.date] = reason
            elif (puzzle := self.game.renamed(day.puzzle)) is not day.puzzle:
                calendar.enter(day.date, puzzle)
        self._draw({*missing, *reasons}, salt, self._taken, track)

        # A small bank or list may have nothing else to deal.
        changed = (day.date for day in drawn if calendar.days[day.date].puzzle != day.puzzle)
        redrawn = {day: reasons.get(day, REWORDED) for day in changed}
        kept = len(calendar.days) - len(missing) - len(redrawn)
        return Outcome(calendar.daily.name, kept, len(missing), redrawn, due[-1], refilled, dropped=dropped)

    def replace(self, day: date) -> None:
        """Give one day another puzzle, with none of the words that it had."""
        old = self.calendar.days[day].puzzle
        self._draw({day}, self.calendar.seal(day, old), lambda _: {*self._taken(day), *old.words}, quietly)

    def replace_words(self, day: date, words: Sequence[str]) -> bool:
        """Change one word or group of a day, if anything else fits. What a person added to it stays."""
        old = self.calendar.days[day]
        chance = Chance(self.sources.settings.seed, self.calendar.seal(day, old.puzzle), *words)
        puzzle = self.game.draw_part(old.puzzle, words, day, self._history({day}), chance, self._taken(day))
        if puzzle:
            self.calendar.put(replace(old, puzzle=puzzle))
        return puzzle is not None

    def _history(self, without: Collection[date]) -> UsageHistory:
        history = UsageHistory()
        for kept in self.calendar.in_order():
            if kept.date not in without:
                history.record(kept.date, self.game.uses(kept.puzzle))
        return history

    def _drop_unscheduled(self, today: date) -> list[date]:
        drawn = (day.date for day in self.calendar.in_order() if not day.by_hand)
        dropped = [
            day for day in drawn if not is_released(day, today) and not self.calendar.schedule.is_due(day)
        ]
        for day in dropped:
            self.calendar.remove(day)
        return dropped

    def _due(self, drawn: Sequence[Day[P]], today: date, ahead: int) -> list[date]:
        """The dates to cover. A new site starts at its launch, whether that is past or to come."""
        schedule = self.calendar.schedule
        first = schedule.standing(today - DAY)
        if schedule.launch and not (drawn and is_released(drawn[0].date, today)):
            first = schedule.launch
        last = max(max(today, schedule.launch or today) + ahead * DAY, schedule.first or today)
        return schedule.between(first, max([last, *(day.date for day in drawn[-1:])]))

    def _objection(self, day: Day[P]) -> str | None:
        if objection := self.game.objection(day.puzzle):
            return objection
        taken = self._taken(day.date)
        clash = min(taken.keys() & day.puzzle.words, default=None)
        return clash and f"{clash} is in {taken[clash]}"

    def _draw(
        self, wanted: Collection[date], salt: str, avoid: Callable[[date], Collection[str]], track: Track
    ) -> None:
        if not wanted:
            return
        game, history = self.game, self._history(wanted)
        for day in track(sorted(wanted), f"Drawing {game.daily.name}"):
            chance = Chance(self.sources.settings.seed, game.daily.id, day, salt)
            puzzle = game.draw(day, history, chance, avoid(day))
            history.record(day, game.uses(puzzle))
            self.calendar.enter(day, puzzle)

    @cached_property
    def _by_hand(self) -> list[Day[Any]]:
        return [day for day in self.calendar.in_order() if day.by_hand]

    def _taken(self, near: date) -> dict[str, str]:
        """The words that a date must leave to hand-written days and to other dailies, and where each is."""
        game = self.game
        rest = game.spacing[game.spacings[0]] if game.spacings else 0
        close = (day for day in self._by_hand if abs((day.date - near).days) <= rest)
        taken = {word: "a day written by hand" for day in close for word in day.puzzle.words}
        for sibling in self.sources.siblings(game):
            for day in self.ledger.calendars[sibling.daily.id].around(near, game.days_apart):
                taken |= dict.fromkeys(day.puzzle.words, f"{sibling.daily.name} on {day.date}")
        return taken
