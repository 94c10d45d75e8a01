"""What an operator can set in `fourfold.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.errors import Place

SETTINGS_FILE = "fourfold.yaml"


@dataclass(frozen=True)
class Settings:
    title: str = "Fourfold"
    tagline: str = "Two word games, new every day."
    address: str | None = None
    headers: bool = False
    colours: Mapping[str, str] = field(default_factory=dict)
    seed: str = "fourfold"
    spacing: Mapping[str, int] = field(default_factory=dict)
    """Days of rest, where the operator chose them. The others follow the size of the bank and lists."""
    traps: int | None = None
    difficulty: tuple[int | None, ...] | None = None
    """For each day from Monday; None for any."""
    acknowledged: frozenset[str] = frozenset()
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)
    """Where `traps` and each spacing were set."""
