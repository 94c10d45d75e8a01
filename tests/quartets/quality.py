"""What every dealt board must be, daily or free."""

from itertools import combinations, permutations

from generator.quartets.board import LEVELS, fits_a_tile
from generator.quartets.judge import find_flaw
from generator.quartets.prove import prove
from generator.quartets.traps import claims_on, find_traps


def assert_worth_playing(board, bank):
    claims = claims_on(board, bank)
    assert prove(board, claims) == []
    assert find_flaw(board, claims, bank) is None
    assert sorted(board.traps) == sorted(find_traps(board, claims))
    assert len(board.traps) >= 2
    assert any(bank.named(trap.claimant).by_meaning for trap in board.traps)
    assert sum(trap.is_decoy for trap in board.traps) <= 1
    assert tuple(group.level for group in board.groups) == LEVELS
    assert all(map(fits_a_tile, board.words))
    assert not any(one in bank.kin[other] for one, other in combinations(board.words, 2))
    meant = [category for group in board.groups if (category := bank.named(group.name)).by_meaning]
    assert all(len(bank.claims[one] & set(bank.playable[other])) < 4 for one, other in permutations(meant, 2))
    for group in board.groups:
        category = bank.named(group.name)
        assert set(group.words) <= set(bank.playable[category])
        assert group == category.group(group.words)
        assert len(set(map(category.source, group.words))) == 4
        assert all(
            category.source(word) == word or category.source(word) not in board.words for word in group.words
        )
        assert bank.giveaways[category].isdisjoint(board.words)


def share_repeating_wordplay(boards, bank):
    """Of the same kind as one of the two boards before."""
    kinds = [bank.named(board.groups[-1].name).rule.kind for board in boards]
    return sum(kind in kinds[max(0, at - 2) : at] for at, kind in enumerate(kinds)) / len(kinds)


def share_with_decoys(boards):
    return sum(any(trap.is_decoy for trap in board.traps) for board in boards) / len(boards)
