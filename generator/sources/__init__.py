"""Reads a site's folder: its settings, the sources of each game that they list, and its ledger."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from generator.bake.baked import first_baked
from generator.core.calendar import ALL_TIME, DAY, Span
from generator.core.errors import InputError, Problems
from generator.core.game import Game, Sources
from generator.core.settings import Settings
from generator.files.folders import yaml_files
from generator.games import GAMES
from generator.ledger import schedules
from generator.ledger.calendar import Calendar, Ledger
from generator.ledger.read import read_files, read_ledger
from generator.sources.dailies import possible_dailies, possible_ids
from generator.sources.settings import read_settings


def read_site(
    root: Path, today: date, files: Sequence[Path] = (), near: Span | None = None
) -> tuple[Sources, Ledger]:
    """The sources and the ledger. An error in one brings out all the others.

    The ledger may be cut down to some puzzle `files`, or to the months that bear on the dates `near`.
    """
    settings, problems = read_settings(root)
    games = load_games(root, settings, problems)
    ledger = empty_ledger(settings)
    if files and settings.dailies:
        read_files(ledger, root, files)
    elif settings.dailies:
        read_ledger(
            ledger, root, unlisted_dailies(settings), _reach(near, games.values()) if near else ALL_TIME
        )
    if problems:
        raise InputError(problems + ledger.problems)
    for calendar in ledger.calendars.values():
        baked = None if ledger.is_empty else first_baked(root, calendar)
        calendar.schedule = schedules.in_force(calendar, settings.launch, today, baked)
    return Sources(root, settings, {daily.id: games[daily.id] for daily in settings.dailies}), ledger


def empty_ledger(settings: Settings) -> Ledger:
    codecs = {game.id: game.codec for game in GAMES}
    return Ledger({daily.id: Calendar(daily, codecs[daily.game]) for daily in settings.dailies})


def dormant_ledger(root: Path, settings: Settings) -> Ledger:
    """The puzzles of the dailies that the baked site has, and the settings no longer list."""
    unlisted = unlisted_dailies(settings)
    ledger = empty_ledger(replace(settings, dailies=[it for it in possible_dailies() if it.id in unlisted]))
    ledger = Ledger({name: it for name, it in ledger.calendars.items() if first_baked(root, it)})
    read_files(
        ledger, root, (path for it in ledger.calendars.values() for path in yaml_files(root / it.folder))
    )
    return ledger


def unlisted_dailies(settings: Settings) -> set[str]:
    """The ids of the dailies that the site could have, and does not. Their puzzles are left as they are."""
    return set(possible_ids()) - {daily.id for daily in settings.dailies}


def _reach(span: Span, games: Collection[Game[Any]]) -> Span:
    """The dates with which the audit compares those of a span."""
    apart = max((game.days_apart for game in games), default=0)
    rest = max([apart, *(rest for game in games for rest in game.spacing.values())])
    return Span(span.first - min(rest * DAY, span.first - date.min), span.last + apart * DAY)


def load_games(root: Path, settings: Settings, problems: Problems) -> dict[str, Game[Any]]:
    """Each listed daily with its sources read, by id. A game that cannot load adds to the `problems`."""
    games: dict[str, Game[Any]] = {}
    for game in GAMES:
        if dailies := [daily for daily in settings.dailies if daily.game == game.id]:
            with problems.gathered():
                games |= {loaded.daily.id: loaded for loaded in game.load(root, settings, dailies)}
    return games
