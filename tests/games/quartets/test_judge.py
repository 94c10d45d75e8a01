import json

import pytest

from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.stems import Kinship, find_slips
from generator.games.quartets.board import LEVELS, Board, Trap, fits_a_tile
from generator.games.quartets.compose.judge import find_flaw
from generator.games.quartets.proof.difficulty import arrangements, difficulty, points, shortness
from generator.games.quartets.proof.questions import questions
from generator.games.quartets.proof.traps import claims_on, find_traps, plain_traps
from generator.games.quartets.wordplay.rules import SetRule
from tests.sites import REPOSITORY

VECTORS = json.loads((REPOSITORY / "tests/vectors/flaws.json").read_text())


def sketch(claims=None, shared="", outside=(), **_):
    """A board of categories A to D, whose tiles are A1 to D4, its claims, and its bank.

    The categories in `shared` also deal one word in common. Those `outside` are named X0, X1 and so on.
    """
    own = [
        Category(
            name,
            level,
            (*(f"{name}{n}" for n in range(1, 9)), "SAME" if name in shared else f"{name}9"),
            frozenset((claims or {}).get(name, "").split()),
        )
        for name, level in zip("ABCD", LEVELS, strict=True)
    ]
    others = [
        Category(
            f"X{number}",
            {"dealt": "blue", "ruled": "purple"}.get(other["kind"]),
            tuple(other["words"].split()),
            frozenset(other.get("also", "").split()),
            SetRule("hides", ["QQ"]) if other["kind"] == "ruled" else None,
            showy=other["kind"] == "decoy",
        )
        for number, other in enumerate(outside)
    ]
    bank = Bank(own + others)
    board = Board(tuple(category.group(category.words[:4]) for category in own))
    return board, claims_on(board, bank), bank


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_each_rejection_has_its_reason(vector):
    flaw = find_flaw(*sketch(**vector))
    assert (flaw and flaw.name.lower().replace("_", " ")) == vector["flaw"]


def test_the_decoy_comes_first_and_a_loose_claim_is_never_told():
    outside = [
        {"kind": "dealt", "words": "A1 B2 C2 D1"},
        {"kind": "decoy", "words": "A1 B2 C2 D1"},
        {"kind": "dealt", "words": "A2 B3 C3", "also": "D3"},
        {"kind": "retired", "words": "A3 B4 C4 D4"},
    ]
    board, claims, bank = sketch({"A": "B1"}, outside=outside)
    traps = find_traps(board, claims, bank)
    assert [trap.claimant for trap in traps] == ["X0", "X1", "X2", "A"]
    assert plain_traps(board, traps, bank) == (Trap("X1", ("A1", "B2", "C2", "D1")),)


@pytest.mark.parametrize(
    ("claimed", "ways"),
    [
        ({}, 1),
        ({"A": "B1", "D": "C1"}, 1),
        ({"A": "D1"}, 5),
        ({"A": "D1 D2"}, 15),
        ({"A": "D1", "B": "D2"}, 25),
    ],
)
def test_only_a_purple_stray_leaves_arrangements_to_choose_among(claimed, ways):
    assert arrangements(*sketch(claimed)[:2]) == ways


@pytest.mark.parametrize(
    ("traps", "estimate"),
    [
        ([], 2),
        ([("A1", "A2", "B1", "C1")], 2),
        ([("A1", "B1", "C1", "D1")], 3),
        ([("D1",)], 3),
        ([("A1", "A2", "B1", "C1"), ("D1",)], 4),
    ],
)
def test_short_tiles_a_trap_in_every_group_and_a_purple_stray_each_add_to_the_difficulty(traps, estimate):
    board, _, bank = sketch()
    assert difficulty(board, [Trap("X", tiles) for tiles in traps], bank) == estimate


@pytest.mark.parametrize(("characters", "expected"), [(81, 2), (82, 1), (88, 1), (89, 0)])
def test_a_board_is_short_by_the_characters_in_its_tiles(characters, expected):
    assert shortness(["X" * (characters - 15), *"X" * 15]) == expected


@pytest.mark.parametrize(("kind", "expected"), [("starts-with", 0), ("hides", 2), ("anagram-of", 2)])
def test_wordplay_that_is_not_in_plain_sight_adds_to_the_difficulty(kind, expected):
    assert points(Category("D", "purple", (), frozenset(), SetRule(kind, ("ONE",)))) == expected


def test_the_questions_are_the_claims_that_would_break_the_board():
    board, claims, bank = sketch({"A": "B1"})
    assert questions(board, claims, [], bank) == ['Could A1, A2, A3 or A4 fit "B"?']
    board, claims, bank = sketch(outside=[{"kind": "decoy", "words": "A1 A2 B1 C1"}])
    assert questions(board, claims, find_traps(board, claims, bank), bank) == [
        'Could A3 and A4 be shared out to "B" and "C"?',
        'Could a fifth tile fit "X0"?',
    ]


@pytest.mark.parametrize(
    ("one", "other", "is_slip"),
    [
        ("BELLOW", "BELOW", True),
        ("BATTER", "BUTTER", True),
        ("ANGEL", "ANGLE", True),
        ("TEA BAG", "TEABAG", True),
        ("TOO", "TO", True),
        ("FUMBLE", "TUMBLE", False),
        ("CAT", "COT", False),
    ],
)
def test_a_slip_looks_like_a_misprint_of_another_tile(one, other, is_slip):
    assert ({one, other} in map(set, find_slips([one, other]))) == is_slip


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
