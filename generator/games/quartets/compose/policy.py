"""What boards to deal: the operator's settings, completed by what the bank can afford.

The dailies and free play follow the same policy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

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
    spacing: Mapping[str, int]
    traps: int
    """The traps to set on a board."""
    least_traps: int
    """Down to this many, traps are given up before spacing is."""
    decoy_traps: int
    """The traps to set on a board with a decoy, which is one of them."""
    decoy_share: float
    week: Sequence[int | None]
    """The difficulty to aim for on each day from Monday; None for any."""

    def has_decoy(self, day: date) -> bool:
        """Steps of the golden ratio give every year its share, and follow no pattern of the week."""
        return day.toordinal() * GOLDEN % 1 < self.decoy_share

    @classmethod
    def of(
        cls, homes: Homes, spacing: Mapping[str, int], traps: int | None, week: Sequence[int | None] | None
    ) -> "Policy":
        """Whatever the operator did not set is empty or None."""
        rests = default_spacing(homes.bank)
        rests |= {kind: rest for kind, rest in spacing.items() if kind in rests}
        wanted = FULL_TRAPS if traps is None else traps
        share = PLAIN_DECOY_SHARE
        if homes.layable:
            share = min(SHOWY_SHARE, DECOY_COMFORT * len(homes.layable) / (rests["decoy"] + 1))
        return cls(
            spacing=rests,
            traps=wanted,
            least_traps=default_traps(homes.bank) if traps is None else traps,
            decoy_traps=(1 if traps is None else wanted) if homes.layable else max(wanted, FULL_TRAPS),
            decoy_share=share if wanted else 0,
            week=week or WEEK,
        )
