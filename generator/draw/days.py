"""Keeps every day that still holds, and draws the rest."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Generic, NamedTuple

from generator.core.calendar import DAY, is_released
from generator.core.chance import Chance
from generator.core.day import Day, P
from generator.core.game import Game, Sources
from generator.core.meanwhile import meanwhile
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


class Plan(NamedTuple):
    """The days that one daily needs drawn, and what its `Outcome` will be told from."""

    days: list[date]
    salt: str
    before: Sequence[Day[Any]]
    """The drawn days, as they were read."""
    reasons: dict[date, str]
    """Why some of those are to be drawn again."""
    last: date
    refilled: Sequence[date]
    dropped: Sequence[date]


def extend_all(
    sources: Sources,
    ledger: Ledger,
    today: date,
    ahead: int,
    *,
    fresh: bool,
    track: Track,
    meantime: Callable[[], None],
) -> dict[str, Outcome]:
    """Extend every daily, and return each outcome by the daily's id.

    A daily must avoid the words of its game's earlier ones. So it is the first of the last game that is
    drawn on a second core, while those before it are drawn here, and whatever can be done in the `meantime`.
    """
    draws = {name: Draw(sources, ledger, game) for name, game in sources.games.items()}
    last_game = [*sources.games.values()][-1].id
    aside = next(draw for draw in draws.values() if draw.game.id == last_game)
    plan = aside.plan(today, ahead, fresh=fresh)
    outcomes = {}
    with meanwhile(aside.drawer(plan), plan.days) as puzzles:
        for name, draw in draws.items():
            if draw is aside:
                if plan.days:
                    meantime()
                outcomes[name] = draw.enter(plan, puzzles, track)
            else:
                outcomes[name] = draw.extend(today, ahead, fresh=fresh, track=track)
    return outcomes


@dataclass(frozen=True)
class Draw(Generic[P]):
    """The drawing of one daily. It changes that daily's calendar, and nothing else."""

    sources: Sources
    ledger: Ledger
    game: Game[P]

    @property
    def calendar(self) -> Calendar[P]:
        return self.ledger.calendars[self.game.daily.id]

    def plan(self, today: date, ahead: int, *, fresh: bool = False) -> Plan:
        """A plan to cover yesterday to `ahead` days from today, with no hole before the last drawn day.

        Days that need only to be dropped or reworded are seen to at once.
        """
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
        return Plan(sorted([*missing, *reasons]), salt, drawn, reasons, due[-1], refilled, dropped)

    def drawer(self, plan: Plan) -> Callable[[date], P]:
        """A function that draws each of a plan's days in turn, and leaves the calendar as it is."""
        history = self._history(set(plan.days)) if plan.days else UsageHistory()

        def draw(day: date) -> P:
            puzzle = self.game.draw(day, history, self._chance(day, plan.salt), self._taken(day))
            history.record(day, self.game.uses(puzzle))
            return puzzle

        return draw

    def enter(self, plan: Plan, puzzles: Iterable[P], track: Track = quietly) -> Outcome:
        """Put the puzzles for a plan's days in the calendar, as they come."""
        calendar, name = self.calendar, self.game.daily.name
        for day, puzzle in zip(
            track(plan.days, f"Drawing {name}") if plan.days else (), puzzles, strict=True
        ):
            calendar.enter(day, puzzle)
            self.game.prepare(puzzle)
        # A small bank or list may have nothing else to deal.
        changed = (day.date for day in plan.before if calendar.days[day.date].puzzle != day.puzzle)
        redrawn = {day: plan.reasons.get(day, REWORDED) for day in changed}
        new = len(plan.days) - len(plan.reasons)
        kept = len(calendar.days) - new - len(redrawn)
        return Outcome(name, kept, new, redrawn, plan.last, plan.refilled, dropped=plan.dropped)

    def extend(self, today: date, ahead: int, *, fresh: bool = False, track: Track = quietly) -> Outcome:
        """Plan, draw and enter."""
        plan = self.plan(today, ahead, fresh=fresh)
        return self.enter(plan, map(self.drawer(plan), plan.days), track)

    def replace(self, day: date) -> None:
        """Give one day another puzzle, with none of the words that it had."""
        old = self.calendar.days[day].puzzle
        chance, avoid = self._chance(day, self.calendar.seal(day, old)), {*self._taken(day), *old.words}
        self.calendar.enter(day, self.game.draw(day, self._history({day}), chance, avoid))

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

    def _chance(self, day: date, salt: str) -> Chance:
        return Chance(self.sources.settings.seed, self.game.daily.id, day, salt)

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
