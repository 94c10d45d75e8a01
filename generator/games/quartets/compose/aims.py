"""What the composer tries for, from the best board to the least. Soundness is never given up."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.proof.difficulty import HARDEST

SPARE_HERRING_REST = 30
"""Where traps are not promised they are few, and would drag the same categories round as often as allowed."""
FEWEST_IN_PLAY = 40
"""Of a level's categories. A small bank has no choice to spare."""


@dataclass(frozen=True)
class Aim:
    spacing: Mapping[str, int] | None
    """None is the last resort, when nothing rests and nothing is avoided."""
    traps: int
    decoy: bool = False
    plain: bool = False
    """Must every trap be plain to all? An `also` list is generous, and its loosest claims make poor traps."""
    varied: bool = False
    """Must the wordplay be of another kind than on the days around?"""
    idlest: float = 1
    """The share of each level that is in play. Keeping to the idlest spreads a year over the bank."""
    slack: int = HARDEST
    """How far the difficulty may be from the day's."""
    tidy: bool = True

    def in_play(self, categories: int) -> int:
        return max(FEWEST_IN_PLAY, round(self.idlest * categories))


def aims(policy: Policy, *, decoy: bool) -> Iterator[Aim]:
    spacing, least = policy.spacing, policy.least_traps
    best = Aim(spacing, policy.traps)
    if least < policy.traps:
        best = replace(best, spacing={**spacing, "herring": max(spacing["herring"], SPARE_HERRING_REST)})
    if decoy:
        yield from _plain_aims(replace(best, decoy=True, traps=policy.decoy_traps))
    yield from _plain_aims(best)
    for traps in range(policy.traps, least - 1, -1):
        yield replace(best, traps=traps)
    if not least:
        yield Aim(spacing, 0, tidy=False)
    for share in (0.75, 0.5, 0.25):
        yield Aim(_share_of(spacing, share), least)
    for share in (0.25, 0):
        yield Aim(_share_of(spacing, share), 0, tidy=False)
    yield Aim(None, 0, tidy=False)


def _plain_aims(aim: Aim) -> Iterator[Aim]:
    aim = replace(aim, plain=True, varied=True)
    # Decoys need no limit, since they are weighed by how overdue their homes are.
    yield replace(aim, idlest=1 if aim.decoy else 0.5, slack=0)
    yield replace(aim, slack=1)
    yield aim
    yield replace(aim, varied=False)


def _share_of(spacing: Mapping[str, int], share: float) -> dict[str, int]:
    return {kind: int(rest * share) for kind, rest in spacing.items()}
