"""Tells which categories of a later bank are those of an earlier one."""

from collections.abc import Sequence

from generator.core.merge import likeness
from generator.games.quartets.bank.upgrade.blocks import Block
from generator.games.quartets.bank.upgrade.entries import Entry

ALIKE = 0.5
"""Unrelated categories of release 1 share at most about a third of their words."""
NEARLY_THE_SAME = 0.8
FEW = 10


def heirs(earlier: Sequence[Block], later: Sequence[Block]) -> dict[Block, Block]:
    """What each earlier category has become: the one of its name, or else the likest with a new name."""
    newcomers = {block.entry.key: block for block in later}
    found = {block: newcomers.pop(block.entry.key) for block in earlier if block.entry.key in newcomers}
    pairs = [
        (shares, one, other)
        for one in earlier
        if one not in found
        for other in newcomers.values()
        if max(shares := _shares(one.entry, other.entry)) >= (ALIKE if shares[0] else NEARLY_THE_SAME)
    ]
    for _, one, other in sorted(pairs, key=lambda pair: -sum(pair[0])):
        if one not in found and other.entry.key in newcomers:
            found[one] = newcomers.pop(other.entry.key)
    return found


def is_offshoot(one: Entry, other: Entry) -> bool:
    """Is one a part or a copy of the other? Such a category inherits nearly all the claims."""
    return likeness(one.vocabulary, other.vocabulary) >= NEARLY_THE_SAME


def is_own_bank(theirs: Sequence[Block], heirs: dict[Block, Block]) -> bool:
    """Is it the operator's work? Anybody's Planets resemble the shipped ones, so a few may."""
    shipped = sum(
        max(_shares(one.entry, other.entry)) >= NEARLY_THE_SAME and _has_its_claims(other.entry, one.entry)
        for one, other in heirs.items()
    )
    return shipped < FEW and shipped * 2 <= len(theirs)


def _has_its_claims(entry: Entry, shipped: Entry) -> bool:
    return not shipped.also or not entry.also.isdisjoint(shipped.also)


def _shares(one: Entry, other: Entry) -> tuple[float, float]:
    return likeness(one.words, other.words), likeness(one.vocabulary, other.vocabulary)
