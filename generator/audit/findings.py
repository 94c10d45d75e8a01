"""What an audit can find."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from generator.errors import Place, Problem
from generator.quartets.prove import RivalGroup

ERROR, WARNING = "error", "warning"

CODES = (
    "malformed",
    "missing-day",
    "second-split",
    "blocked-word",
    "released-changed",
    "withdrawn",
    "unfair",
    "spacing",
    "few-traps",
    "outside-claim",
    "no-way-through",
    "long-tile",
    "running-out",
    "small-supply",
    "dist-differs",
)
"""Scripts and acknowledgements rely on these: add, but never rename. docs/auditing.md explains each."""


@dataclass(frozen=True)
class Finding:
    severity: str
    code: str
    game: str
    date: date | None
    place: Place
    cause: str
    cure: str
    rival: Sequence[RivalGroup] = ()
    acknowledged: bool = False

    @property
    def label(self) -> str:
        """What an editor lists under `acknowledged`."""
        return f"{self.date or ''} {self.game} {self.code}".strip()

    @property
    def problem(self) -> Problem:
        return Problem(self.place, f"{self.severity} [{self.label}] {self.cause}", self.cure)

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "game": self.game,
            "date": self.date and self.date.isoformat(),
            "message": f"{self.cause} {self.cure}",
            "file": self.place.file,
            "line": self.place.line,
            "cure": self.cure,
            "acknowledged": self.acknowledged,
            "rival": [{"name": group.claimant, "words": group.words} for group in self.rival],
        }
