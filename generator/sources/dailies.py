"""Reads `dailies:` in the settings."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from generator.core.calendar import EVERY_DAY, MONDAY_TO_FRIDAY, Weekdays
from generator.core.errors import Problems
from generator.core.game import Game
from generator.core.nodes import Node
from generator.core.settings import Daily, Mode
from generator.games import GAMES

_NUMBERS = ("A", "Two", "Three", "Four", "Five", "Six")


def daily_of(
    game: type[Game[Any]], mode: Mode, name: str | None = None, weekdays: Weekdays = EVERY_DAY
) -> Daily:
    """A game's first mode goes by the game's own id and name."""
    if mode == game.modes[0]:
        return Daily(game.id, game.id, mode, name or game.name, weekdays)
    return Daily(f"{game.id}-{mode.id}", game.id, mode, name or f"{game.name} {mode.id.title()}", weekdays)


def usual_dailies() -> list[Daily]:
    return [daily_of(game, game.modes[0]) for game in GAMES]


def possible_dailies() -> list[Daily]:
    return [daily_of(game, mode) for game in GAMES for mode in game.modes]


def possible_ids() -> list[str]:
    return [daily.id for daily in possible_dailies()]


def read_dailies(node: Node, launch: date | None) -> list[Daily]:
    entries = [node] if isinstance(node.value, dict) else node.listed("`dailies`")
    dailies: dict[str, tuple[Daily, Node]] = {}
    problems = Problems()
    for entry in entries:
        with problems.gathered():
            daily = _read_daily(entry, launch)
            for other, first in dailies.values():
                if other.id == daily.id:
                    cause = f"The daily {daily.id} is given twice: here and at {first.place}."
                    raise entry.refusal(cause, "Keep one. A game can be listed once in each mode.")
                if other.name.casefold() == daily.name.casefold():
                    cause = f'The name "{daily.name}" is given twice: here and at {first.place}.'
                    raise entry.refusal(cause, "Give each daily its own `name`.")
            dailies[daily.id] = daily, entry
    problems.raise_any()
    if not dailies:
        raise node.refusal("`dailies` lists no game.", "List one, or remove this line to have them all.")
    return [daily for daily, _ in dailies.values()]


def _read_daily(node: Node, launch: date | None) -> Daily:
    if isinstance(node.value, str):
        fields = {"game": node}
    else:
        fields = node.fields("A daily", required=("game",), optional=("mode", "name", "days"))
    games = {game.id: game for game in GAMES}
    game = games[fields["game"].one_of("game", games)]
    modes = {mode.id: mode for mode in game.modes}
    return daily_of(
        game,
        modes[fields["mode"].one_of("mode", modes)] if "mode" in fields else game.modes[0],
        fields["name"].text("The name") if "name" in fields else None,
        fields["days"].weekdays(weekly=launch.weekday() if launch else 0) if "days" in fields else EVERY_DAY,
    )


def usual_tagline(dailies: Sequence[Daily]) -> str:
    """Such as "Two word games, new every day."."""
    many = _NUMBERS[len(dailies) - 1] if len(dailies) <= len(_NUMBERS) else len(dailies)
    weekdays = frozenset().union(*(daily.weekdays for daily in dailies))
    often = {EVERY_DAY: "day", MONDAY_TO_FRIDAY: "weekday"}.get(weekdays, "week")
    return f"{many} word game{'s' * (len(dailies) > 1)}, new every {often}."
