"""Who claims which of a board's tiles, and the traps that this sets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from generator.quartets.bank import Bank, Category
from generator.quartets.board import GROUP_SIZE, Board, Trap
from generator.quartets.count import INTENDED


def claims_on(board: Board, bank: Bank) -> dict[str, int]:
    """The mask of tiles that each category claims, by name: the board's own groups, then every
    other category of the bank that claims enough to make a group.

    A group always claims its own four, so it need not be in the bank.
    """
    masks: dict[Category | None, int] = defaultdict(int)
    for tile, word in enumerate(board.words):
        bit = 1 << tile
        for category in bank.claimants(word):
            masks[category] |= bit
    own = {
        group.name: four | masks.pop(bank.category_of(group), 0)
        for group, four in zip(board.groups, INTENDED, strict=True)
    }
    return own | {c.name: mask for c, mask in masks.items() if c and mask.bit_count() >= GROUP_SIZE}


def tiles_of(board: Board, mask: int) -> tuple[str, ...]:
    return tuple(word for tile, word in enumerate(board.words) if mask >> tile & 1)


def outside_claims(board: Board, claims: Mapping[str, int]) -> dict[str, int]:
    """The claims of categories that are not on the board."""
    own = [group.name for group in board.groups]
    return {name: mask for name, mask in claims.items() if name not in own}


def find_traps(board: Board, claims: Mapping[str, int]) -> tuple[Trap, ...]:
    """Herrings, then decoys."""
    herrings = [
        Trap(group.name, (word,))
        for group, own in zip(board.groups, INTENDED, strict=True)
        for word in tiles_of(board, claims[group.name] & ~own)
    ]
    decoys = [
        Trap(name, tiles_of(board, mask))
        for name, mask in sorted(outside_claims(board, claims).items())
        if mask not in INTENDED
    ]
    return (*herrings, *decoys)


def any_by_meaning(board: Board, traps: Iterable[Trap], bank: Bank) -> bool:
    """Is one of the traps more than an accident of spelling?"""
    own = {group.name: bank.category_of(group) for group in board.groups}
    claimants = (own.get(trap.claimant) or bank.named(trap.claimant) for trap in traps)
    return any(claimant and claimant.by_meaning for claimant in claimants)


def is_plain(trap: Trap, bank: Bank) -> bool:
    """Would everybody agree with it? Then the claimant could itself deal those words."""
    claimant = bank.named(trap.claimant)
    return claimant is not None and set(trap.tiles).issubset(claimant.words)
