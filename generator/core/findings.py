"""What an audit can find."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from generator.core.errors import Place, Problem

ERROR, WARNING = "error", "warning"

WHOLE_SITE = "site"
"""What a finding names in place of a daily, if it is about none."""

CODES = (
    "malformed",
    "missing-day",
    "blocked-word",
    "released-changed",
    "withdrawn",
    "spacing",
    "off-schedule",
    "stray-days",
    "running-out",
    "small-supply",
    "dist-differs",
    "stale-override",
)
"""Each game adds its own. Scripts and acknowledgements rely on these: add, but never rename."""


class RivalGroup(NamedTuple):
    """One part of a second solution."""

    claimant: str
    words: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.claimant}: {', '.join(self.words)}"


@dataclass(frozen=True)
class Finding:
    severity: str
    code: str
    game: str
    """The id of the daily."""
    date: date | None
    place: Place
    cause: str
    cure: str
    rival: Sequence[RivalGroup] = ()
    acknowledged: bool = False
    about: str = ""
    """The one rival or word at fault, if the editor may overrule the finding."""
    overruled: bool = False

    @property
    def label(self) -> str:
        """What an editor lists under `acknowledged`."""
        return self._label(self.about if self.severity == ERROR or self.overruled else "")

    def settled(self, acknowledged: Collection[str]) -> "Finding":
        """This finding, given what the editor has acknowledged. An error must be named in full."""
        if self.about and self._label(self.about).lower() in acknowledged:
            cure = "It is overruled in the settings."
            return replace(self, severity=WARNING, cure=cure, acknowledged=True, overruled=True)
        return replace(self, acknowledged=self.severity == WARNING and self.label in acknowledged)

    def _label(self, about: str) -> str:
        return f"{self.date or ''} {self.game} {self.code} {about}".strip()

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
            "overruled": self.overruled,
            "label": self.label,
            "rival": [{"name": group.claimant, "words": group.words} for group in self.rival],
        }
