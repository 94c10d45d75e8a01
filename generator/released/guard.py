"""The guard on every write to `puzzles/` and `dist/`: no run destroys the last copy of a released day.

What a person has chosen goes ahead: editing a day by hand, `--force`, and deleting `puzzles/` to start
again. Anything else is refused. Whatever goes ahead, the days that it replaces are kept first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Generic

from generator.bake.baked import baked_day, read_baked
from generator.core.calendar import first_unreleased, is_released
from generator.core.day import Day, P
from generator.core.errors import Problem
from generator.core.findings import WARNING, Finding
from generator.files.disk import DIST
from generator.ledger.calendar import Calendar
from generator.released.kept import FOLDER, Kept


@dataclass(frozen=True)
class Losses(Generic[P]):
    """The released days of one daily that a write would replace or drop."""

    calendar: Calendar[P]
    redrawn: Sequence[Day[P]]
    """As the ledger had them before this run."""
    dropped: Sequence[Day[P]] = ()
    """As the baked site has them. The next would not."""
    edited: Sequence[Day[P]] = ()
    """As the baked site has them. The next would have others."""

    @classmethod
    def of_ledger(cls, calendar: Calendar[P], now: date) -> "Losses[P]":
        def is_lost(old: Day[P]) -> bool:
            new = calendar.days.get(old.date)
            return is_released(old.date, now) and not (new and calendar.is_same(old.puzzle, new.puzzle))

        return cls(calendar, list(filter(is_lost, calendar.displaced.values())))

    @classmethod
    def of_bake(cls, root: Path, calendar: Calendar[P], now: date) -> "Losses[P]":
        redrawn = cls.of_ledger(calendar, now).redrawn
        baked = read_baked(root, calendar, first_unreleased(now))
        kept = (day for day in calendar.scheduled() if day.date in baked.entries)
        published = {day.date: calendar.essence(day.puzzle) for day in kept}
        already = {day.date: calendar.essence(day.puzzle) for day in redrawn}
        differing = [
            day
            for when, essence in baked.essences.items()
            if essence not in (published.get(when), already.get(when))
            if (day := baked_day(calendar, when, baked.entries[when]))
        ]
        dropped = [day for day in differing if day.date not in published]
        return cls(calendar, redrawn, dropped, [day for day in differing if day.date in published])

    def refusals(self) -> Iterator[Problem]:
        """What nobody has asked for."""
        name, force = self.calendar.daily.name, f"Add --force to go on, keeping them in {FOLDER}/."
        for day, span in self._runs(self.redrawn):
            cause = f"This would change {name} on {span}, which by the real date is released."
            yield Problem(self.calendar.place_of(day), cause, f"Check --today. {force}")
        for day, span in self._runs(self.dropped):
            cause = f"This would drop {name} for {span}, which {DIST}/ has released."
            yield Problem(
                self.calendar.place_of(day), cause, f"Run `fourfold recover` to put them back. {force}"
            )

    def findings(self, *, restart: bool) -> Iterator[Finding]:
        for day, span in self._runs([*self.redrawn, *self.dropped, *self.edited]):
            cause = (
                f"This changes or drops {span}, which was released. The old puzzles are kept in {FOLDER}/."
            )
            named = f" {day}" if day in self.calendar.days and not restart else ""
            cure = f"If that is not meant, run `fourfold recover{named}` before you deploy."
            place = self.calendar.place_of(day)
            yield Finding(WARNING, "released-changed", self.calendar.daily.id, day, place, cause, cure)

    def kept_files(self, root: Path, *, restart: bool = False) -> dict[str, str]:
        days = [*self.redrawn, *self.dropped, *self.edited]
        return Kept(root, self.calendar).new_files(days, restart=restart) if days else {}

    def _runs(self, days: Sequence[Day[P]]) -> Iterator[tuple[date, str]]:
        return self.calendar.schedule.runs({day.date for day in days})
