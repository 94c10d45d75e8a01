"""What an operator can set in `fourfold.yaml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from generator.core.calendar import DAY, EVERY_DAY, Weekdays
from generator.core.errors import Place

SETTINGS_FILE = "fourfold.yaml"
COLOURS = ("accent", "yellow", "green", "blue", "purple")


@dataclass(frozen=True)
class Mode:
    """A way to play a game. A game with several adds the values in which they differ."""

    id: str
    pitch: str
    """The rules in a line, for the home page and link previews."""

    def for_browser(self) -> Mapping[str, object] | None:
        """The values that the game's scripts need, if it has any."""
        return None


@dataclass(frozen=True)
class Daily:
    """A game in a mode on a schedule. Its ledger is `puzzles/<id>/`, and its page `<id>/`."""

    id: str
    game: str
    mode: Mode
    name: str
    weekdays: Weekdays = EVERY_DAY


@dataclass(frozen=True)
class Publisher:
    """Whose site it is. Every page shows this, and links to them."""

    name: str
    link: str | None = None
    logo: str | None = None
    """A picture, by its path from the site's folder."""


@dataclass(frozen=True)
class Analytics:
    """The operator's script for visitor counts."""

    attributes: Mapping[str, str]
    """Those of its tag. `src` is a web address, or a path from the site's home page."""
    origins: Sequence[str]
    """Where it may be loaded from, and send to."""

    @property
    def is_own(self) -> bool:
        return "://" not in self.attributes["src"]


@dataclass(frozen=True)
class Settings:
    dailies: Sequence[Daily]
    tagline: str
    title: str = "Fourfold"
    address: str | None = None
    headers: bool = False
    colours: Mapping[str, str] = field(default_factory=dict)
    seed: str = "fourfold"
    launch: date | None = None
    publish_ahead: int | None = None
    """How many days past today are baked. None for all."""
    publisher: Publisher | None = None
    contact: str | None = None
    """An email address."""
    analytics: Analytics | None = None
    spacing: Mapping[str, int] = field(default_factory=dict)
    """Days of rest, where the operator chose them. The others follow the size of the bank and lists."""
    acknowledged: frozenset[str] = frozenset()
    of_games: Mapping[str, Any] = field(default_factory=dict)
    """The settings that belong to one game, by key."""
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)
    """Where each setting and each spacing was set."""

    def horizon(self, today: date) -> date:
        """The last date that a bake publishes."""
        return date.max if self.publish_ahead is None else today + self.publish_ahead * DAY
