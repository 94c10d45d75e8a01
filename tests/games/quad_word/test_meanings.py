"""`wordlists/meanings.txt`, and what of it is published."""

import json
from datetime import timedelta

import pytest

from generator.bake.data import decode_month
from generator.core.errors import InputError
from generator.games.quad_word.lists import Lists
from generator.games.quad_word.meanings import parse_meanings
from tests.sites import REPOSITORY, TODAY, small_site

FILE = "wordlists/meanings.txt"


def test_every_shipped_answer_has_a_meaning():
    lists = Lists.read(REPOSITORY)
    assert lists.answers - set(lists.meanings) == set()


@pytest.mark.parametrize(
    "text",
    [
        "SHARP: The sign # in music, say.",
        "  sharp :The sign #  in music, say.  # Checked.",
        "- Sharp - The sign # in music, say.",
        "SHARP\tThe sign # in music, say.\t\t",
        'word,meaning\n"SHARP","The sign # in music, say.",',
        "# Mine.\n\nSHARP: The sign # in music, say.\nSHARP: The sign # in music, say.",
    ],
)
def test_a_line_is_read_as_people_type_it(text):
    assert parse_meanings(text, FILE) == {"SHARP": "The sign # in music, say."}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("MOIST", "MOIST has no meaning after it."),
        ("MOIST a little wet", "does not start with a word and a colon"),
        ("DAMP: A little wet.", '"DAMP" is not a word of five letters'),
        ("crane: A bird.", "CRANE has another meaning on line 1."),
        (f"MOIST: {'x' * 201}", "over the limit of 200 characters"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(line, cause):
    with pytest.raises(InputError) as refusal:
        parse_meanings(f"CRANE: {'x' * 200}\n{line}\n", FILE)
    (problem,) = map(str, refusal.value.problems)
    assert problem.startswith(f"{FILE}:2: ")
    assert cause in problem


@pytest.fixture
def site(tmp_path):
    site = small_site(tmp_path)
    site.append("fourfold.yaml", "dailies: [{game: quad-word}]\npublish-ahead: 5\n")
    return site


def test_a_site_without_the_file_publishes_no_meanings(site):
    site.year()
    assert json.loads(site.read("dist/data/quad-word/words.json"))["meanings"] is False
    assert "dist/data/quad-word/meanings.json" not in site.files()


def test_a_word_outside_the_list_has_its_meaning_published_only_with_its_day(site):
    listed, blocked, *others = site.read("wordlists/answers.txt").split()[:5]
    site.write("wordlists/blocked.txt", blocked)
    site.write(FILE, f"{listed}: Listed.\n{blocked}: Blocked.\nMAISY: The school dog.\n")
    birthday = TODAY + timedelta(10)
    site.put("quad-word", birthday, {"answers": ["MAISY", *others]})

    def published():
        return decode_month(site.files()["dist/data/quad-word/2027-03.json"])

    site.year()
    assert json.loads(site.read("dist/data/quad-word/meanings.json"))["meanings"] == {listed: "Listed."}
    assert "MAISY" not in str(published())
    assert not any(b"MAISY" in content for content in site.files("dist").values())
    site.year(today=birthday)
    assert published()[birthday]["meanings"] == {"MAISY": "The school dog."}

    (site.root / "puzzles/quad-word/2027-03.yaml").unlink()
    site.run("recover", today=birthday)
    assert site.days("quad-word")[birthday]["answers"] == ["MAISY", *others]
