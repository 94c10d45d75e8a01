"""The interface of a game: all that the draw, the audit, the bake and the command line know of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self

import click
from markupsafe import Markup

from generator.core.chance import Chance
from generator.core.charts import Chart
from generator.core.day import Day, Entry, P, Subject
from generator.core.errors import Problem
from generator.core.findings import Finding, RivalGroup
from generator.core.imports import Importer
from generator.core.merge import Merge, Texts
from generator.core.nodes import Node
from generator.core.settings import Daily, Mode, Settings
from generator.core.usage import UsageHistory, Use


@dataclass(frozen=True)
class Codec(Generic[P]):
    """How a puzzle is read from the ledger, and written to it."""

    key: str
    """The one key that a day needs."""
    extra_keys: tuple[str, ...]
    read: Callable[[Mapping[str, Node]], P]
    entry: Callable[[P], Entry]
    """A drawn day's digest covers this. So a new key must be left out where old days had none."""
    essence: Callable[[Entry], object]
    """What a player plays, without the explanations. Two days are the same puzzle when this is equal."""


class Proof(Protocol):
    @property
    def rival(self) -> Sequence[RivalGroup]:
        """A second solution. Empty if there is proved to be none."""


@dataclass(frozen=True)
class Examination:
    """What a game makes of one day: its findings, and the proof or the rating behind them."""

    findings: Sequence[Finding] = ()
    proof: Proof | None = None
    win_chance: float | None = None


@dataclass(frozen=True)
class Worksheet:
    instructions: str
    grid: Sequence[Sequence[str]]
    """The words, row by row, as a player first sees them."""
    answers: Sequence[tuple[str, Sequence[str], str]]
    """For each line that the player must write: its name, its words, and any explanation."""


@dataclass
class Game(ABC, Generic[P]):
    """The class describes a game. An instance is one daily of it, with the site's sources loaded."""

    id: ClassVar[str]
    """Its folder in `site_templates/`, and the id of a daily in its first mode."""
    name: ClassVar[str]
    modes: ClassVar[Sequence[Mode]]
    codec: ClassVar[Codec[Any]]
    practice: ClassVar[str] = "Practice"
    """What the pages call its unlimited games."""
    score: ClassVar[str] = "score"
    """What the number beside a win counts."""
    examining: ClassVar[str] = "Checking"
    """The verb on the audit's progress bar."""
    spacings: ClassVar[Sequence[str]] = ()
    """Its keys under `spacing:`. The first is the rest of a word."""
    days_apart: ClassVar[int] = 0
    """Two of its dailies share no word within this many days."""
    settings: ClassVar[Mapping[str, Callable[[Node], object]]] = {}
    """Its own keys in `fourfold.yaml`, each with its reader."""
    codes: ClassVar[Sequence[str]] = ()
    """Those of the findings that only it makes."""
    folders: ClassVar[Sequence[str]] = ()
    """What `fourfold init` copies from the package."""
    commands: ClassVar[Sequence[click.Command]] = ()
    """Its own commands. The context's object is a function that returns the site's settings, or refuses."""
    importer: ClassVar[Importer[Any] | None] = None
    """What it makes of the things given to `fourfold import`."""

    daily: Daily
    blocked: Collection[str]
    spacing: Mapping[str, int]
    """Days of rest, by the kind of use: as set, or as its sources afford."""

    # Its sources

    @classmethod
    @abstractmethod
    def load(cls, root: Path, settings: Settings, dailies: Sequence[Daily]) -> Sequence[Self]:
        """Read the game's sources once, and return an instance for each of its dailies."""

    @classmethod
    def upgrade(cls, root: Path, old: Texts, new: Texts) -> Merge:
        """Merge into a site's copy of one of its `folders` what has changed between two shipped ones."""
        return Merge()

    def shortages(self) -> Iterable[Problem]:
        """Why nothing can be drawn as the settings ask."""
        return ()

    def check_supply(self) -> Iterable[Finding]:
        """Warnings about its sources, such as the defaults that small ones have lowered."""
        return ()

    def remarks(self) -> Iterable[Problem]:
        """What `year` mentions about the sources, though it is no fault of any day."""
        return ()

    # The draw

    @abstractmethod
    def draw(self, day: date, history: UsageHistory, chance: Chance, avoid: Collection[str]) -> P:
        """A new puzzle, without the words to `avoid` if at all possible."""

    def prepare(self, puzzle: P) -> None:
        """Get ahead with the audit or the bake of a new puzzle, while another core draws the next."""
        return

    def groups(self, puzzle: P) -> Mapping[str, tuple[str, ...]]:
        """The words that can be redrawn together, under each name by which an editor may ask for them."""
        return {}

    def draw_part(
        self,
        puzzle: P,
        words: Sequence[str],
        day: date,
        history: UsageHistory,
        chance: Chance,
        avoid: Collection[str],
    ) -> P | None:
        """The puzzle with another word, or another of its `groups`, in place of `words`, if any fits."""
        return None

    def uses(self, puzzle: P) -> Iterable[Use]:
        """What must rest after this puzzle."""
        return (Use(kind, word) for kind in self.spacings[:1] for word in puzzle.words)

    def blocked_words(self, puzzle: P) -> list[str]:
        return [word for word in puzzle.words if word in self.blocked]

    def withdrawn(self, puzzle: P) -> str | None:
        """Which part of a drawn puzzle has left the sources."""
        return None

    def objection(self, puzzle: P) -> str | None:
        """Why a drawn puzzle no longer holds."""
        blocked = self.blocked_words(puzzle)
        return f"{blocked[0]} is blocked" if blocked else self.withdrawn(puzzle)

    def renamed(self, puzzle: P) -> P:
        """A puzzle that still holds, under today's names and explanations. If none differs, itself."""
        return puzzle

    # The audit

    def spacing_for(self, puzzle: P) -> Mapping[str, int]:
        """The rests that the audit holds a puzzle to."""
        return self.spacing

    def examine(self, subject: Subject[P]) -> Examination:
        """Check and rate one day. Nothing that the draw recorded may be trusted."""
        return Examination()

    def describe(self, day: Day[P], examined: Examination) -> Iterable[str]:
        """The lines that `fourfold show` prints."""
        return [", ".join(day.puzzle.words)]

    def report_day(self, day: Day[P], examined: Examination) -> Markup:
        """The day as the audit's report shows it."""
        return Markup().join(Markup("<p>{}</p>").format(line) for line in self.describe(day, examined))

    def report_rival(self, day: Day[P], examined: Examination) -> Markup:
        """The intended solution beside the second one, under the finding that names it."""
        return Markup()

    def charts(self, days: Sequence[tuple[Day[P], Examination]]) -> Iterable[Chart]:
        return ()

    def worksheet(self, day: Day[P]) -> Worksheet | None:
        """The puzzle on paper, if it can be played so."""
        return None

    # The bake

    def published(self, day: Day[P]) -> Entry:
        """The puzzle as the browser gets it, with all that a player is told afterwards."""
        return self.codec.entry(day.puzzle)

    def data_files(self) -> Mapping[str, object]:
        """Further JSON for the browser, by its name in `data/<id>/`."""
        return {}

    def notices(self) -> Mapping[str, str]:
        """Licence texts for the credits page, by heading."""
        return {}


@dataclass(frozen=True)
class Sources:
    """Everything that an operator supplies, read and checked."""

    root: Path
    settings: Settings
    games: Mapping[str, Game[Any]]
    """By the id of the daily, in the order of the settings."""

    def siblings(self, game: Game[Any]) -> list[Game[Any]]:
        """The other dailies of the same game."""
        return [other for other in self.games.values() if other.id == game.id and other is not game]
