"""Decoys, retired categories and the week's difficulty, on a small site."""

import json
from collections import Counter
from datetime import timedelta

import pytest
import yaml

from generator.bake.data import decode_month
from generator.games.quartets.bank.bank import Bank, Category
from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.board import Board
from tests.sites import BIRTHDAY, FUTURE, TODAY

LEVELS = ("yellow", "green", "blue", "purple")


def categories(site, level):
    return yaml.safe_load(site.read(f"categories/{level}/all.yaml"))


def baked(site, day):
    return decode_month((site.root / f"dist/data/quartets/{day:%Y-%m}.json").read_bytes())[day]


@pytest.fixture
def site(new_site):
    """Forty showy decoys, each with two words of its own from every level."""
    banks = [categories(new_site, level) for level in LEVELS]
    decoys = [
        {
            "name": f"Decoy {n}",
            "words": [
                bank[(n + at * (n // 12) + 5 * k) % 12]["words"][n // 12 + 4 * k]
                for at, bank in enumerate(banks)
                for k in (0, 1)
            ],
        }
        for n in range(40)
    ]
    new_site.write("categories/decoys/all.yaml", yaml.safe_dump(decoys))
    new_site.write(
        "fourfold.yaml", "spacing: {category: 2, word: 1, herring: 5, group: 20, decoy: 20, answer: 30}\n"
    )
    return new_site


def decoy_days(site):
    days = site.days("quartets").values()
    return [day for day in days if day["traps"][0]["claimant"].startswith("Decoy")]


def test_most_days_have_a_showy_decoy_which_needs_no_other_trap(site):
    site.year()
    laid = decoy_days(site)
    assert 0.6 < len(laid) / len(site.days("quartets")) < 0.95
    assert min(len(day["traps"]) for day in laid) == 1
    assert not any(group["name"].startswith("Decoy") for day in laid for group in day["groups"])
    assert site.findings("--strict", exits=0) == []


def test_an_operators_own_traps_are_the_fewest_on_every_board(site):
    site.append("fourfold.yaml", "traps: 2\n")
    site.year()
    assert decoy_days(site)
    assert min(len(day["traps"]) for day in site.days("quartets").values()) == 2


def test_a_bank_that_marks_no_decoy_draws_on_herrings(drawn):
    assert all(sum(len(t["tiles"]) == 1 for t in day["traps"]) for day in drawn.days("quartets").values())


def test_a_favourite_comes_round_more_often(new_site):
    green = [category | {"favourite": at < 4} for at, category in enumerate(categories(new_site, "green"))]
    new_site.write("categories/green/all.yaml", yaml.safe_dump(green))
    new_site.write("fourfold.yaml", "traps: 0\ndifficulty: any\nspacing: {category: 1, word: 0, group: 0}")
    new_site.run("year", "--days", 240)
    uses = Counter(day["groups"][1]["name"] for day in new_site.days("quartets").values())
    assert min(uses[f"G-{n}"] for n in range(4)) > max(uses[f"G-{n}"] for n in range(4, 12))


def test_the_bank_lists_those_dealt_its_decoys_and_the_retired_apart(site):
    site.write("categories/retired/old.yaml", "{name: Old, words: [A, B, C, D]}")
    site.write("categories/blue/both.yaml", "{name: Both, decoy: yes, words: [W, X, Y, Z]}")
    bank = json.loads(site.run("bank", "--json").stdout)
    names = {part: {entry["name"] for entry in bank[part]} for part in ("categories", "decoys", "retired")}
    assert names["categories"] & names["decoys"] == {"Both"}
    assert (len(names["categories"]), len(names["decoys"]), names["retired"]) == (49, 41, {"Old"})
    assert [fault["category"] for fault in bank["faults"] if fault["code"] == "no-homes"] == ["Both"]


@pytest.mark.parametrize("folder", ["decoys", "retired"])
def test_what_is_never_dealt_counts_in_the_proof(drawn, folder):
    drawn.plant_second_split(FUTURE)
    (drawn.root / "categories" / folder).mkdir()
    (drawn.root / "categories/yellow/rivals.yaml").rename(drawn.root / "categories" / folder / "rivals.yaml")
    assert str(FUTURE) in [found["date"] for found in drawn.findings(code="second-split", exits=1)]


@pytest.mark.parametrize(
    ("folder", "entry", "said"),
    [
        ("decoys", "  words: [A, B, C]", ':1: "Bad" has 3 words; a decoy needs at least 4. Add more'),
        (
            "decoys",
            "  words: [A, B, C, D]\n  decoy: no",
            ':3: "Bad" says `decoy: no`, and is in categories/decoys/. Remove',
        ),
        ("green", "  words: [A, B, C, D]\n  decoy: maybe", ':3: There is no choice "maybe" here.'),
        ("decoy", "  words: [A, B, C, D]", ": This file is not in a level's folder. Move it into one of"),
    ],
)
def test_a_bad_decoy_gets_its_file_line_cause_and_cure(new_site, folder, entry, said):
    new_site.write(f"categories/{folder}/bad.yaml", f"- name: Bad\n{entry}\n")
    assert f"categories/{folder}/bad.yaml{said}" in new_site.year(exits=2)


def test_homes_lists_each_words_homes_by_level_and_the_rules_that_would_take_it(new_site):
    new_site.write("categories/decoys/herbs.yaml", "{name: Herbs, words: [SAGE, MINT, DILL, BASIL, CHIVE]}")
    new_site.write("categories/yellow/wise.yaml", "{name: A wise one, words: [SAGE, OWL, GURU, ORACLE]}")
    new_site.write("categories/green/pot.yaml", "{name: Potted, words: [MINT, BASIL, CHIVE, FERN]}")
    new_site.write(
        "categories/purple/ill.yaml",
        "{name: Ailing, rule: {ends-with: [ILL]}, words: [HILL, PILL, MILL, SILL]}",
    )
    shown = new_site.run("bank", "homes", "herbs").output
    assert "  SAGE\n    yellow: A wise one\n" in shown
    assert "  MINT: no home\n    too like the decoy: Potted\n" in shown
    assert "  DILL: no home\n    a rule would take it: Ailing\n" in shown


def test_the_week_follows_the_setting_and_the_player_and_editor_see_the_difficulty(site):
    site.append("fourfold.yaml", "difficulty: [3, 3, 3, 3, 3, 2, 2]\n")
    site.year()
    days = site.days("quartets")
    assert sum(day["difficulty"] == 3 - (date.weekday() > 4) for date, day in days.items()) > 0.85 * len(days)
    assert baked(site, FUTURE)["difficulty"] == days[FUTURE]["difficulty"]
    site.run("audit", "--report", "audit.html")
    for told in (site.run("show", FUTURE).output, site.read("audit.html")):
        assert f"Difficulty {days[FUTURE]['difficulty']} of 5" in told
        assert "Check: Could" in told


@pytest.mark.parametrize(
    ("setting", "said"), [("[1, 2]", "has 2 entries"), ("6", "Use one of: 1, 2, 3, 4, 5, any")]
)
def test_a_wrong_difficulty_is_refused_with_the_choices(new_site, setting, said):
    new_site.write("fourfold.yaml", f"difficulty: {setting}")
    assert said in new_site.year(exits=2)


def test_a_hand_written_board_gets_a_difficulty_and_is_not_told_loose_claims(drawn):
    drawn.write(
        "categories/yellow/trees.yaml", "{name: Trees, words: [ASH, ELM, OAK, YEW, SNOW], also: [KING]}"
    )
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    drawn.year()
    board = baked(drawn, FUTURE)
    assert board["traps"] == [{"claimant": "Trees", "tiles": ["SNOW"]}]
    assert board["difficulty"] == 2


def test_only_the_report_tells_of_a_hand_written_board_with_no_way_through(drawn):
    drawn.write(
        "categories/yellow/trees.yaml", "{name: Trees, words: [ASH, ELM, OAK, YEW], also: [HONEY, OFTEN]}"
    )
    drawn.put("quartets", TODAY + timedelta(400), {"groups": BIRTHDAY})
    assert drawn.findings("--report", "audit.html", code="no-way-through") == []
    assert "15 arrangements to choose among: there is no way through" in drawn.read("audit.html")


def test_a_board_of_release_1_is_held_only_to_its_rest_of_categories(quartets):
    assert quartets.spacing_for(Board(()))["category"] == 90
    assert "decoy" not in quartets.spacing_for(Board(()))
    assert quartets.spacing_for(Board((), difficulty=1))["category"] == 120


@pytest.mark.parametrize(
    ("also", "ways"), [((), 1), (("CHIP",), 0)], ids=["apart", "one loosely claims another's"]
)
def test_homes_count_only_if_they_can_share_a_board(also, ways):
    words = ("SOLE", "CHIP", "SKATE", "BATTER")
    homes = [
        Category(f"Home {level[0]}", level, (word, *(f"{level.upper()}{n}" for n in "XYZ")), frozenset(also))
        for level, word in zip(LEVELS, words, strict=True)
    ]
    decoy = Category("Fried", None, words, showy=True)
    found = Homes(Bank([*homes, decoy]))
    assert found.ways(decoy, 10) == len(found.layable) == ways
