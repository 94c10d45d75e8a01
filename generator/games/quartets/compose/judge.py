"""Why a composed board is thrown away. `judge.js` applies the same reasons to free play."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import permutations, starmap

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import Board
from generator.games.quartets.proof.count import INTENDED, count_splits
from generator.games.quartets.proof.difficulty import MOST_ARRANGEMENTS, arrangements
from generator.games.quartets.proof.traps import outside_claims, visible_decoys


class Flaw(Enum):
    SECOND_SPLIT = "it has a second split"
    GROUP_CLAIMED = "an outside category claims a whole group"
    DECOYS = "it has more than one decoy"
    OPEN_CHAIN = "one unwritten claim could close a chain of herrings into a second split"
    NO_WAY_THROUGH = "a player who knows the other three groups is left guessing at purple"


def find_flaw(board: Board, claims: Mapping[str, int], bank: Bank) -> Flaw | None:
    """The worst thing wrong with a board whose groups are all in the bank."""
    if count_splits(claims.values()) != 1:
        return Flaw.SECOND_SPLIT
    if flaw := outside_flaw(board, claims, bank):
        return flaw
    categories = [category for group in board.groups if (category := bank.named(group.name))]
    if _has_open_chain(categories, [claims[group.name] for group in board.groups], bank):
        return Flaw.OPEN_CHAIN
    return Flaw.NO_WAY_THROUGH if arrangements(board, claims) > MOST_ARRANGEMENTS else None


def takes_a_group(outsider: Category, claim: int) -> bool:
    """Does an outsider's claim spoil one of the groups?

    A list that is never dealt may take in a narrow group, as Hats does "Worn by a magician", and a broad rule
    may take in the purple. Neither may take a further tile: a player who reads the group more widely must
    still find just four.
    """
    harmless = INTENDED if not outsider.level else INTENDED[-1:] if outsider.rule else ()
    return claim not in harmless and any(claim & group == group for group in INTENDED)


def outside_flaw(board: Board, claims: Mapping[str, int], bank: Bank) -> Flaw | None:
    """What is wrong with the claims of categories that are not on the board."""
    if any(starmap(takes_a_group, outside_claims(board, claims, bank).items())):
        return Flaw.GROUP_CLAIMED
    return Flaw.DECOYS if len(visible_decoys(board, claims, bank)) > 1 else None


def _has_open_chain(categories: Sequence[Category], claims: Sequence[int], bank: Bank) -> bool:
    """If A claims a tile of B, and B one of C, all rests on C claiming none of A's.

    That is known only where a rule decides C's claims, or where the two deal a word in common, which has
    kept A's words on C's review sheet from the start.
    """
    places = range(len(categories))
    direct = {(a, b) for a, b in permutations(places, 2) if claims[a] & INTENDED[b]}
    reaches = set(direct)
    for via in places:
        reaches |= {(a, b) for a, b in permutations(places, 2) if (a, via) in reaches and (via, b) in reaches}
    return any(
        not categories[last].decided_by_rule
        and set(bank.playable[categories[first]]).isdisjoint(bank.playable[categories[last]])
        for first, last in reaches - direct
    )
