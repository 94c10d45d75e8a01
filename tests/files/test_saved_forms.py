"""A file as people really save it reads like a clean one."""

import json
import unicodedata

import pytest

from generator.bake.data import decode_month
from generator.games.quartets.codec import CODEC
from generator.sources import read_site
from tests.sites import FUTURE, TODAY

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "stray spaces": lambda text: text.replace("\n", " \t\n").replace(", ", "  ,  ").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n").rstrip()).encode(),
    "tabs": lambda text: text.replace("\n  ", "\n\t").encode(),
    "pasted from the web": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\n").encode(),
}
FILES = {
    "fourfold.yaml": "title: Café\nspacing:\n  word: 3\n",
    "categories/green/food.yaml": "- name: Entrées\n  words: [JALAPEÑO, NO, ON, TACO]\n  also: [PIE]\n",
    "wordlists/answers.txt": "# Café\nBLUFF\nCRANE\nMOIST\nWIDEN\n",
    "wordlists/blocked.txt": "JALAPEÑO\nICE CREAM\n",
    "puzzles/quad-word/2027-03.yaml": "format: 1\ndays:\n"
    "  2027-03-01:\n    answers: [CRANE, MOIST, BLUFF, WIDEN]\n",
}


def reading_of(site):
    sources, ledger = read_site(site.root, TODAY)
    categories = [(c.name, c.level, c.words, c.also) for c in sources.games["quartets"].bank.categories]
    days = {day.date: day.puzzle for day in ledger.quad_word.in_order()}
    return sources.settings, categories, sources.games["quad-word"].lists, days, ledger.problems


@pytest.fixture
def clean(new_site):
    for name, text in FILES.items():
        new_site.write(name, text)
    return reading_of(new_site)


@pytest.mark.parametrize("form", SAVED)
def test_every_kind_of_file_reads_the_same_however_it_was_saved(new_site, clean, form):
    for name, text in FILES.items():
        new_site.write(name, SAVED[form](text))
    assert reading_of(new_site) == clean


@pytest.mark.parametrize("rename", [lambda name: name.replace(".yaml", ".yml"), str.upper, "{}.txt".format])
def test_a_files_name_may_be_spelled_as_windows_and_editors_spell_it(new_site, clean, rename):
    for name in FILES:
        path = new_site.root / name
        path.rename(path.with_name(rename(path.name)))
    assert reading_of(new_site) == clean


def test_keys_and_words_may_be_in_any_case_and_lists_without_brackets(new_site, clean):
    new_site.write(
        "categories/green/food.yaml", "Name: Entrées\nWORDS: “jalapeño”, ‘No’, on, taco\nAlso:\n- pie\n"
    )
    new_site.write("wordlists/answers.txt", '"bluff",\n- Crane  # a bird\nmoist;widen\nCRANE')
    new_site.write("puzzles/quad-word/2027-03.yaml", FILES["puzzles/quad-word/2027-03.yaml"].swapcase())
    assert reading_of(new_site) == clean


def test_a_numbered_list_with_full_stops_blocks_its_words(new_site, clean):
    new_site.write("wordlists/blocked.txt", "1. jalapeño.\n2) ice cream\n")
    assert reading_of(new_site) == clean


def test_an_example_pasted_with_its_fences_reads_the_same(new_site, clean):
    new_site.write("fourfold.yaml", f"```yaml\n{FILES['fourfold.yaml']}```\n")
    assert reading_of(new_site) == clean


def test_an_editors_litter_is_passed_over(new_site, clean):
    for name in ("._food.yaml", "food.yaml~", "food.yaml.bak", ".food.yaml.swp", "README.md"):
        new_site.write(f"categories/green/{name}", b"\x00\x05[")
    assert reading_of(new_site) == clean


@pytest.mark.parametrize(
    "typed",
    [
        ["no", "on", "null", "007"],
        ["12:30", "1e3", "~", "2027-03-01"],
        ["JALAPEÑO", "T-REX", "R&B", "ROCK 'N' ROLL"],
        ["🐝", "</script>", "=1+1", "Y"],
    ],
)
def test_odd_words_stay_those_very_words_through_bank_ledger_and_site(new_site, typed):
    new_site.write("fourfold.yaml", "")
    new_site.write("categories/green/all.yaml", f'- name: "No: #1"\n  words: [{", ".join(typed)}]\n')
    new_site.run("year", "--days", 12)
    words = sorted(word.upper() for word in typed)

    bank = json.loads(new_site.run("bank", "--json").stdout)["categories"]
    assert [category["words"] for category in bank if category["name"] == "No: #1"] == [words]
    day = new_site.days("quartets")[FUTURE]
    assert day["groups"][1] == {"level": "green", "name": "No: #1", "words": words}
    assert CODEC.essence(
        decode_month(new_site.files("dist")["dist/data/quartets/2027-03.json"])[FUTURE]
    ) == CODEC.essence(day)
    assert "0 redrawn" in new_site.run("year", "--days", 12).output.splitlines()[-3]


def test_a_plain_alias_is_read_as_what_it_stands_for(new_site):
    new_site.write("categories/green/all.yaml", "- {name: A, words: &w [W, X, Y, Z]}\n- {name: B, words: *w}")
    assert read_site(new_site.root, TODAY)[0].games["quartets"].bank.named("B").words == ("W", "X", "Y", "Z")
