"""Who claims which of a board's tiles, and the traps that this sets."""

from collections.abc import Iterable, Mapping
from itertools import compress

from generator.core.findings import RivalGroup
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import GROUP_SIZE, Board, Trap
from generator.games.quartets.proof.count import INTENDED, flags


def claims_on(board: Board, bank: Bank) -> dict[str, int]:
    """The mask of tiles that each category claims, by name: the board's own groups, then every
    other category of the bank that claims enough to make a group.

    A group always claims its own four, so it need not be in the bank. Two groups may stand for one category.
    """
    enough = bank.claims_of_four(board.words)
    claims, others = {}, dict(enough)
    for group, four in zip(board.groups, INTENDED, strict=True):
        claims[group.name] = four
        if category := bank.category_of(group):
            claims[group.name] |= enough.get(category) or bank.claim_on(board.words, category)
            others.pop(category, None)
    return claims | {category.name: mask for category, mask in others.items()}


def tiles_of(board: Board, mask: int) -> tuple[str, ...]:
    return tuple(compress(board.words, flags(mask))) if mask else ()


def outside_claims(board: Board, claims: Mapping[str, int], bank: Bank) -> dict[Category, int]:
    """The claims of the categories that are not on the board."""
    own = [group.name for group in board.groups]
    return {c: mask for name, mask in claims.items() if name not in own and (c := bank.named(name))}


def visible_decoys(board: Board, claims: Mapping[str, int], bank: Bank) -> set[int]:
    """The false groups that a player might see, as masks. Two categories that claim the same tiles make one.

    In a large bank some blank loosely claims four tiles of most boards. That counts in the proof, and
    nobody notices it.
    """
    return {
        mask
        for category, mask in outside_claims(board, claims, bank).items()
        if mask not in INTENDED
        and not category.retired
        and (category.showy or sum(map(category.plainly_claims, tiles_of(board, mask))) >= GROUP_SIZE)
    }


def find_traps(board: Board, claims: Mapping[str, int], bank: Bank) -> tuple[Trap, ...]:
    """Decoys, then herrings, however loose the claim. A retired category sets none."""
    decoys = [
        Trap(category.name, tiles_of(board, mask))
        for category, mask in outside_claims(board, claims, bank).items()
        if mask not in INTENDED and not category.retired
    ]
    herrings = [
        Trap(group.name, (word,))
        for group, own in zip(board.groups, INTENDED, strict=True)
        for word in tiles_of(board, claims[group.name] & ~own)
    ]
    return (*sorted(decoys), *herrings)


def named_groups(board: Board, claims: Mapping[str, int], split: Iterable[int]) -> list[RivalGroup]:
    """Each foursome of a split, under the name of a category that claims it."""
    return [
        RivalGroup(next(name for name, it in claims.items() if it & four == four), tiles_of(board, four))
        for four in split
    ]


def plain_traps(board: Board, traps: Iterable[Trap], bank: Bank) -> tuple[Trap, ...]:
    """The traps that everybody would agree with, which are those that a player is told of."""
    plain: list[Trap] = []
    claimed = [(claimant, trap) for trap in traps if (claimant := _claimant(board, trap, bank))]
    for claimant, trap in sorted(claimed, key=lambda pair: not (pair[0].showy and pair[1].is_decoy)):
        tiles = tuple(filter(claimant.plainly_claims, trap.tiles))
        told = [*(group.words for group in board.groups), *(other.tiles for other in plain)]
        is_new = len(tiles) >= GROUP_SIZE and not any(set(tiles).issubset(some) for some in told)
        if is_new if trap.is_decoy else tiles:
            plain.append(Trap(trap.claimant, tiles, tuple(claimant.notes(tiles).values())))
    return tuple(plain)


def told_traps(board: Board, bank: Bank) -> tuple[Trap, ...]:
    """A board's plain traps, worked out afresh."""
    return plain_traps(board, find_traps(board, claims_on(board, bank), bank), bank)


def showy_decoys(traps: Iterable[Trap], bank: Bank) -> list[Category]:
    """Those of which the board holds four words of their own."""
    return [
        decoy
        for trap in traps
        if (decoy := bank.named(trap.claimant))
        and decoy.showy
        and sum(tile in decoy.words for tile in trap.tiles) >= GROUP_SIZE
    ]


def any_by_meaning(board: Board, traps: Iterable[Trap], bank: Bank) -> bool:
    """Is one of the traps more than an accident of spelling? A showy rhyme is no accident."""
    claimants = ((_claimant(board, trap, bank), trap.is_decoy) for trap in traps)
    return any(c and (c.by_meaning or (is_decoy and c.showy)) for c, is_decoy in claimants)


def _claimant(board: Board, trap: Trap, bank: Bank) -> Category | None:
    own = next((group for group in board.groups if group.name == trap.claimant), None)
    return bank.category_of(own) if own else bank.named(trap.claimant)
