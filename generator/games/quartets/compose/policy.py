"""What boards to deal: the operator's settings, completed by what the bank can afford.

The dailies and free play follow the same policy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.compose.spacing import FULL_TRAPS, default_spacing, default_traps
from generator.games.quartets.proof.difficulty import WEEK

SHOWY_SHARE = 0.84
"""If the obvious four were always false, players would learn it."""
PLAIN_DECOY_SHARE = 0.2
"""In a bank that marks no decoy, any category may stand in for one, on this share of days."""
DECOY_COMFORT = 0.85
"""The share of the showy decoys that may be resting."""
GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class Policy:
    homes: Homes
    spacing: Mapping[str, int]
    own_traps: int | None
    """The operator's `traps`, if it is set."""
    week: Sequence[int | None]
    """The difficulty to aim for on each day from Monday; None for any."""

    @classmethod
    def of(
        cls, homes: Homes, spacing: Mapping[str, int], traps: int | None, week: Sequence[int | None] | None
    ) -> "Policy":
        """Whatever the operator did not set is empty or None."""
        rests = default_spacing(homes.bank)
        rests |= {kind: rest for kind, rest in spacing.items() if kind in rests}
        return cls(homes, rests, traps, week or WEEK)

    @property
    def traps(self) -> int:
        """The traps to set on a board."""
        return FULL_TRAPS if self.own_traps is None else self.own_traps

    @cached_property
    def least_traps(self) -> int:
        """Down to this many, traps are given up before spacing is."""
        return default_traps(self.homes.bank) if self.own_traps is None else self.own_traps

    @cached_property
    def decoy_traps(self) -> int:
        """The traps to set on a board with a decoy, which is one of them."""
        if not any(self.homes.ways(decoy, 1) for decoy in self.homes.showy):
            return max(self.traps, FULL_TRAPS)
        return 1 if self.own_traps is None else self.own_traps

    @cached_property
    def decoy_share(self) -> float:
        """The share of days that have a decoy."""
        if not self.traps:
            return 0
        if not self.homes.layable:
            return PLAIN_DECOY_SHARE
        return min(SHOWY_SHARE, DECOY_COMFORT * len(self.homes.layable) / (self.spacing["decoy"] + 1))

    def has_decoy(self, day: date) -> bool:
        """Steps of the golden ratio give every year its share, and follow no pattern of the week."""
        return day.toordinal() * GOLDEN % 1 < self.decoy_share
