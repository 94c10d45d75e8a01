"""A daily as the pages speak of it."""

from calendar import day_name
from datetime import date
from typing import Any, NamedTuple

from generator.core.calendar import EVERY_DAY, MONDAY_TO_FRIDAY, Schedule
from generator.core.game import Game
from generator.core.settings import Daily, Mode


class Listing(NamedTuple):
    """What templates call `game`. docs/site.md lists the fields that they may rely on."""

    id: str
    game: str
    """The folder of its templates, styles and scripts."""
    name: str
    pitch: str
    practice: str
    score: str
    mode: Mode
    modes: tuple[Mode, ...]
    often: str
    """Such as "every day"."""
    schedule: Schedule
    span: tuple[date, date] | None
    """The dates of No. 1 and of the last puzzle."""

    @classmethod
    def of(
        cls, game: type[Game[Any]], daily: Daily, schedule: Schedule, span: tuple[date, date] | None
    ) -> "Listing":
        *others, last = (day_name[day] for day in sorted(daily.weekdays))
        days = f"{', '.join(others)} and {last}" if others else last
        often = f"every {({EVERY_DAY: 'day', MONDAY_TO_FRIDAY: 'weekday'}).get(daily.weekdays, days)}"
        words = daily.name, daily.mode.pitch, game.practice, game.score
        return cls(daily.id, game.id, *words, daily.mode, tuple(game.modes), often, schedule, span)
