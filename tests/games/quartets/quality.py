"""What every dealt board must be, daily or free. The counts here share no code with the composer."""

from itertools import combinations, permutations, product

from generator.games.quartets.board import LEVELS, fits_a_tile
from generator.games.quartets.compose.judge import find_flaw
from generator.games.quartets.proof.difficulty import difficulty
from generator.games.quartets.proof.prove import prove
from generator.games.quartets.proof.traps import claims_on


def assert_worth_playing(board, bank):
    claims = claims_on(board, bank)
    assert prove(board, claims) == []
    assert find_flaw(board, claims, bank) is None
    assert_trapped(board, bank)
    assert arrangements(board, bank) <= 5
    assert board.difficulty == difficulty(board, board.traps, bank)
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


def assert_trapped(board, bank):
    """A showy decoy, laid by the rules; or else two herrings. Every herring is plain, and is told."""
    herrings = {
        (group.name, word)
        for group in board.groups
        for word in bank.claims[bank.named(group.name)].intersection(board.words).difference(group.words)
    }
    assert herrings == {(trap.claimant, *trap.tiles) for trap in board.traps if not trap.is_decoy}
    assert all(bank.named(name).plainly_claims(word) for name, word in herrings)
    if not (trap := decoy_of(board)):
        assert len(herrings) >= 2
        assert any(bank.named(name).by_meaning for name, _ in herrings)
        return
    decoy = bank.named(trap.claimant)
    homes = [bank.named(group.name) for group in board.groups if set(group.words) & set(trap.tiles)]
    assert trap is board.traps[0]
    assert decoy.showy
    assert len(trap.tiles) == 4
    assert set(trap.tiles) == bank.claims[decoy].intersection(board.words) <= set(decoy.words)
    assert len(homes) >= 3
    assert all(len(bank.claims[decoy].intersection(home.words)) < 3 for home in homes)


def decoy_of(board):
    [decoy] = [trap for trap in board.traps if trap.is_decoy] or [None]
    return decoy


def arrangements(board, bank):
    """The ways in which a player who knows yellow, green and blue could fill them."""
    fitting = (bank.claims[bank.named(group.name)].intersection(board.words) for group in board.groups[:3])
    return sum(len(set().union(*fours)) == 12 for fours in product(*(combinations(it, 4) for it in fitting)))


def share_repeating_wordplay(boards, bank):
    """Of the same kind as one of the two boards before."""
    kinds = [bank.named(board.groups[-1].name).rule.kind for board in boards]
    return sum(kind in kinds[max(0, at - 2) : at] for at, kind in enumerate(kinds)) / len(kinds)


def share_with_decoys(boards):
    return sum(decoy_of(board) is not None for board in boards) / len(boards)


def assert_rested(boards, **rests):
    last = {}
    for number, board in enumerate(boards):
        uses = {
            "word": board.words,
            "category": [group.name for group in board.groups],
            "group": [frozenset(group.words) for group in board.groups],
            "herring": {trap.tiles for trap in board.traps if not trap.is_decoy},
            "decoy": [trap.claimant for trap in board.traps if trap.is_decoy],
        }
        for kind, rest in rests.items():
            for use in uses[kind]:
                assert number - last.get((kind, use), -10_000) > rest, use
                last[kind, use] = number
