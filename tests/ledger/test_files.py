import json
from datetime import date

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.games.quartets.board import LEVELS, Board, Group
from generator.ledger.read import add_file
from generator.ledger.write import changed_files
from generator.sources import empty_ledger
from tests.sites import FUTURE, settings_of

QUADS = "puzzles/quad-word/2027-03.yaml"
BY_HAND = """\
# March, with Grandma's birthday.
format: 1
days:
    # She is ninety.
    2027-03-20:
        answers:   # her "favourites"
        - crane
        - moist
        - bluff
        - widen
# The end.
"""
DAY = "  2027-03-20:\n    answers: [CRANE, MOIST, BLUFF, WIDEN]\n"
HEAD = "format: 1\ndays:\n"


def test_a_persons_comments_and_layout_survive_days_drawn_round_them(new_site):
    new_site.write(QUADS, BY_HAND)
    new_site.year()
    text = new_site.read(QUADS)
    assert text.startswith("# March, with Grandma's birthday.\n")
    assert text.endswith("# The end.\n")
    assert BY_HAND[BY_HAND.index("    # She") : BY_HAND.index("# The end")] in text
    days = list(yaml.safe_load(text)["days"])
    assert days == [date(2027, 3, day) for day in range(9, 32)]


def test_a_redrawn_day_keeps_its_comments(new_site):
    new_site.write(QUADS, BY_HAND)
    new_site.year()
    new_site.run("redraw", FUTURE, "--force")
    assert '# her "favourites"' in new_site.read(QUADS)
    assert "CRANE" not in new_site.days("quad-word")[FUTURE]["answers"]


def test_a_note_makes_a_drawn_day_the_editors(drawn):
    noted = drawn.days("quartets")[FUTURE] | {"note": "Approved"}
    drawn.put("quartets", FUTURE, noted)
    drawn.year("--fresh")
    assert drawn.days("quartets")[FUTURE] == noted


def test_a_file_in_flow_style_is_extended_with_its_days_whole(new_site):
    answers = ["CRANE", "MOIST", "BLUFF", "WIDEN"]
    new_site.write(
        QUADS, "# Mine.\n" + json.dumps({"format": 1, "days": {"2027-03-20": {"answers": answers}}})
    )
    new_site.year()
    assert new_site.days("quad-word")[FUTURE] == {"answers": answers}
    assert new_site.read(QUADS).startswith("# Mine.\n")


def test_a_yml_month_is_extended_in_place(new_site):
    new_site.write(QUADS.replace(".yaml", ".yml"), HEAD + DAY)
    new_site.year()
    assert QUADS not in new_site.files()
    assert new_site.findings(exits=0, code="missing-day") == []


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (HEAD + DAY + DAY, 5, f"given twice: here and at {QUADS}:3"),
        (HEAD + DAY + DAY.replace("-03-", "-3-"), 5, f"given twice: here and at {QUADS}:3"),
        (HEAD + "<<<<<<< HEAD\n" + DAY + "=======\n>>>>>>> theirs\n", 3, "merge-conflict"),
        ("format: 2\nweeks: []\n", 1, "Upgrade Fourfold"),
        ("", 1, "lacks `format:` and `days:`"),
        (HEAD + DAY.replace("03-20", "02-30"), 3, "is not a date"),
        (HEAD + DAY.replace("2027", "2029"), 3, "Move it to puzzles/quad-word/2029-03.yaml"),
        (HEAD + DAY.replace("WIDEN", "CRANE"), 4, "3 of them different"),
        (HEAD + DAY.replace("WIDEN", "WIDE"), 4, "five letters"),
        (HEAD + DAY.replace("answers", "anwsers"), 4, 'Did you mean "answers"?'),
    ],
)
def test_a_malformed_file_is_an_audit_error_and_is_never_overwritten(drawn, text, line, said):
    drawn.write(QUADS, text)
    before = drawn.files()
    [finding] = [finding for finding in drawn.findings(exits=1) if finding["severity"] == "error"]
    assert (finding["code"], finding["file"], finding["line"]) == ("malformed", QUADS, line)
    assert said in finding["message"]
    assert said in drawn.year("--fresh", exits=1)
    drawn.run("bake", exits=1)
    assert drawn.files() == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda groups: groups.pop(), "one group each"),
        (lambda groups: groups[0].update(level="green"), "one group each"),
        (lambda groups: groups[0]["words"].pop(), "has 3 words"),
        (lambda groups: groups[0].update(words=groups[1]["words"][::-1]), "given twice"),
    ],
)
def test_a_board_needs_sixteen_tiles_and_one_group_of_each_level(drawn, change, said):
    day = drawn.days("quartets")[FUTURE]
    change(day["groups"])
    drawn.put("quartets", FUTURE, day)
    assert said in drawn.findings(code="malformed", exits=1)[0]["message"]


@given(
    st.lists(
        st.text("NOY07:#,'\"\\[{&*! é-_", min_size=1, max_size=5).map(str.upper), min_size=20, max_size=20
    )
)
def test_any_board_written_reads_back_as_drawn_here_and_in_plain_yaml(texts):
    texts = list(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))
    texts += [f"W{number}" for number in range(20)]
    groups = [
        Group(level, texts[5 * n], tuple(texts[5 * n + 1 : 5 * n + 5])) for n, level in enumerate(LEVELS)
    ]
    ledger, again = empty_ledger(settings_of()), empty_ledger(settings_of())
    ledger.quartets.enter(FUTURE, Board(tuple(groups)))
    name = "puzzles/quartets/2027-03.yaml"
    text = changed_files(ledger)[name]

    add_file(again, name, text)
    assert again.quartets.days[FUTURE].puzzle.groups == tuple(groups)
    assert not again.quartets.days[FUTURE].by_hand
    assert [tuple(g["words"]) for g in yaml.safe_load(text)["days"][FUTURE]["groups"]] == [
        g.words for g in groups
    ]
