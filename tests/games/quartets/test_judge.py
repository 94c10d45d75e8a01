import pytest

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.stems import Kinship
from generator.games.quartets.board import LEVELS, Board, Trap, fits_a_tile
from generator.games.quartets.compose.judge import Flaw, find_flaw
from generator.games.quartets.proof.traps import claims_on, find_traps


def judged(shared="", **claimed):
    """A board of categories A to D, whose tiles are A1 to D4, with further claims by any category.

    The categories in `shared` also deal one word in common.
    """
    own = [
        Category(
            name,
            level,
            (*(f"{name}{n}" for n in range(1, 9)), "SAME" if name in shared else f"{name}9"),
            frozenset(claimed.pop(name, "").split()),
        )
        for name, level in zip("ABCD", LEVELS, strict=True)
    ]
    bank = Bank(own + [Category(name, "blue", tuple(words.split())) for name, words in claimed.items()])
    board = Board(tuple(category.group(category.words[:4]) for category in own))
    claims = claims_on(board, bank)
    return find_flaw(board, claims, bank), find_traps(board, claims, bank)


def test_herrings_and_one_decoy_are_traps_and_no_flaw():
    assert judged(A="B1 C1", X="A1 B2 C2 D1") == (
        None,
        (Trap("X", ("A1", "B2", "C2", "D1")), Trap("A", ("B1",)), Trap("A", ("C1",))),
    )


@pytest.mark.parametrize(
    ("claimed", "flaw"),
    [
        ({"A": "B1", "B": "A1"}, Flaw.SECOND_SPLIT),
        ({"A": "B1", "B": "C1", "C": "A1"}, Flaw.SECOND_SPLIT),
        ({"X": "A1 A2 A3 A4"}, Flaw.GROUP_CLAIMED),
        ({"X": "A1 B1 C1 D1", "Y": "A1 B2 C2 D2"}, Flaw.DECOYS),
        ({"A": "B1", "B": "C1"}, Flaw.OPEN_CHAIN),
        ({"A": "B1", "B": "C1", "C": "A8"}, Flaw.OPEN_CHAIN),
        ({"A": "B1", "B": "C1", "shared": "AC"}, None),
        ({"A": "B1", "B": "C1", "C": "D1", "shared": "ACBD"}, Flaw.NO_WAY_THROUGH),
        ({"A": "B1", "B": "C1", "C": "D1", "shared": "AC"}, Flaw.OPEN_CHAIN),
    ],
)
def test_each_rejection_has_its_reason(claimed, flaw):
    assert judged(**claimed)[0] is flaw


def test_kin_share_a_stem_or_show_each_other():
    kinship = Kinship(["RUN", "RUNNER", "RUNG", "BAKING", "BERRIES", "SNOWMAN", "PLANET", "BLUEBELL", "FEET"])
    assert kinship.showing("RUNNING") == {"RUN", "RUNNER"}
    assert kinship.showing("Bake a berry") == {"BAKING", "BERRIES"}
    assert kinship.showing("Shades of blue") == {"BLUEBELL"}
    assert kinship.showing("Snow___") == {"SNOWMAN"}
    assert kinship.showing("Foot___") == {"FEET"}
    assert kinship.showing("PLAN") == set()


def test_a_tile_holds_two_lines_of_eleven_letters():
    assert all(map(fits_a_tile, ["GRASSHOPPER", "GRASSHOPPER GRASSHOPPER", "ROCK 'N' ROLL"]))
    assert not any(map(fits_a_tile, ["HIPPOPOTAMUS", "A HIPPOPOTAMUS", "THE QUICK BROWN FOX JUMPS"]))
