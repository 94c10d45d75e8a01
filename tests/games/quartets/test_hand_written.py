"""The proof of boards that people write, and what makes two words the same."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.words import Blocklist, identity
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.board import LEVELS, Board, Group
from generator.games.quartets.proof.prove import prove
from generator.games.quartets.proof.traps import claims_on
from tests.sites import BIRTHDAY, FUTURE, TODAY

WORDS = [f"W{number}" for number in range(20)]


def board_of(*groups):
    """The birthday board, with its first groups replaced."""
    given = [
        {"level": level, "name": name, "words": words.split(",")}
        for level, (name, words) in zip(LEVELS, groups, strict=False)
    ]
    return {"groups": given + BIRTHDAY[len(given) :]}


@st.composite
def hand_written(draw):
    """A bank, and a board whose groups have any name, level and words, often those of a category."""
    tiles = draw(st.permutations(WORDS))[:16]
    fours = [tiles[at : at + 4] for at in range(0, 16, 4)]
    extras = st.lists(st.sampled_from(WORDS), max_size=3)
    categories = [
        Category(
            f"C{number}",
            draw(st.sampled_from([*LEVELS, None])),
            tuple({*draw(st.sampled_from(fours))[: draw(st.integers(2, 4))], *draw(extras)}),
            frozenset(draw(extras)),
        )
        for number in range(draw(st.integers(1, 6)))
    ]
    names = draw(st.permutations([*(it.name for it in categories), "Mine", "Yours", "Ours", "Theirs"]))
    return categories, Board(tuple(map(Group, LEVELS, names, map(tuple, fours))))


def splits(left, fair):
    if not left:
        return 1
    first, *rest = left
    fours = ({first, *three} for three in combinations(rest, 3))
    return sum(
        splits([it for it in rest if it not in four], fair)
        for four in fours
        if any(four <= some for some in fair)
    )


@given(hand_written())
def test_the_proof_agrees_with_brute_force(written):
    """Four words are a fair group if a category claims them, or a group with the category of its name."""
    categories, board = written
    claimed = {it.name: {*it.words, *it.also} for it in categories}
    fair = [*claimed.values(), *({*group.words, *claimed.get(group.name, ())} for group in board.groups)]
    assert bool(prove(board, claims_on(board, Bank(categories)))) == (splits(board.words, fair) > 1)


def test_two_groups_that_stand_for_one_category_both_keep_its_claims(drawn):
    drawn.write("categories/yellow/fruit.yaml", "{name: Fruit, words: [APPLE, PEAR, PLUM, PEACH, FIG]}")
    drawn.put(
        "quartets",
        FUTURE,
        board_of(("In the garden", "APPLE,PEAR,PLUM,PEACH"), ("Fruit", "FIG,LYCHEE,DATE,LIME")),
    )
    assert drawn.findings(code="second-split", exits=1)


def test_a_name_that_is_nearly_a_categorys_is_warned_of(drawn):
    drawn.write("categories/yellow/fruit.yaml", "{name: Fruit, words: [APPLE, PEAR, PLUM, PEACH, FIG]}")
    drawn.put("quartets", FUTURE, board_of(("Fruits", "APPLE,PEAR,PLUM,LYCHEE")))
    assert 'Did you mean "Fruit"?' in drawn.findings(code="near-name", exits=0)[0]["message"]


@pytest.mark.parametrize(("day", "severity"), [(FUTURE, "error"), (TODAY, "warning")])
@pytest.mark.parametrize(
    ("code", "words"),
    [("rule-broken", "CLOAK,HELMET,SPINE,TEAPOT"), ("same-tile", "CLOAK,HELMET,SPINE,CLOAK\u202c")],
)
def test_a_newly_caught_fault_is_an_error_until_the_day_is_released(drawn, day, severity, code, words):
    drawn.write(
        "categories/purple/trees.yaml",
        "{name: Hiding a tree, rule: {hides: [OAK, ELM, PINE]}, words: [CLOAK, HELMET, SPINE, SOAK]}",
    )
    drawn.put("quartets", day, board_of(("Hiding a tree", words)))
    assert [found["severity"] for found in drawn.findings(code=code)] == [severity]
    drawn.run("bake", exits=int(severity == "error"))


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("APPLE", "APPLE\u202c", True),
        ("T-SHIRT", "T\u2011SHIRT", True),
        ("❤", "❤\ufe0f", True),
        ("CAFE", "CAFÉ", True),
        ("ICE CREAM", "ICE-CREAM", True),
        ("ANO", "AÑO", False),
        ("МОИ", "МОЙ", False),
        ("WELL", "WE'LL", False),
        ("-", "–", False),
    ],
)
def test_tiles_claims_and_the_blocked_list_agree_on_what_is_the_same_word(one, other, same):
    category = Category("Claimant", "green", ("A", "B", "C", "D"), frozenset([one]))
    assert (identity(one) == identity(other)) == same
    assert (other in Blocklist([one])) == same
    assert (category in Bank([category]).claimants(other)) == same
    assert (other in Bank([category, Category("Owner", "blue", (other,))]).claims[category]) == same


def test_a_word_that_release_1_accepted_and_a_rule_now_rejects_is_left_out_with_a_warning(new_site):
    new_site.write(
        "categories/purple/year.yaml",
        "{name: Years, rule: {hides: [AÑO]}, words: [MANO, BAÑO, DAÑO, PAÑO, CAÑON]}",
    )
    assert 'word-left-out] "Years" has a word left out: MANO' in new_site.year()
    assert "MANO" not in new_site.run("bank", "review", "Years").output


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("MOLAR, PREMOLAR, CANINE, INCISOR", "MOLAR, PREMOLAR are too alike"),
        ("PHOTOSYNTHESIS, TRANSPIRATION, GERMINATION, POLLINATION, RESPIRATION", "only 3 of its words fit"),
    ],
)
def test_bank_and_year_say_why_a_category_is_never_dealt(new_site, words, why):
    new_site.write("categories/green/lesson.yaml", f"name: Lesson\nwords: [{words}]")
    for said in (new_site.run("bank").output, new_site.year()):
        assert f'"Lesson" is passed over: {why}' in said


def test_a_spreadsheet_among_the_categories_is_mentioned(new_site):
    new_site.write("categories/Topics.CSV", "Fruit,APPLE,PEAR,PLUM,FIG")
    for said in (new_site.run("bank").output, new_site.year()):
        assert "categories/Topics.CSV: This is a spreadsheet, and is not read." in said
