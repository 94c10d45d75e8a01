import json

import pytest

from generator.games.quartets.bank.read import read_categories

BANK = {
    "yellow": "- {name: Fruit, words: [APPLE, FIG, LIME, ORANGE, PEACH, PEAR], also: [TOMATO, OLIVE]}",
    "green": "- {name: Colours, words: [AMBER, OLIVE, ORANGE, RED, STONE, TEAL]}",
    "blue": "- {name: ___ball, words: [BALLOT, EYE, FIRE, HIPPOPOTAMUS, MEAT, SNOW]}\n"
    "- {name: Round, words: [EYE, FIRE, MEAT, SNOW]}",
    "purple": "- {name: Numbered, rule: {hides: [ONE, TEN]}, words: [BONE, HONEY, MONEY, OFTEN, TENT, TONE]}",
}


@pytest.fixture
def site(new_site):
    for level, text in BANK.items():
        new_site.write(f"categories/{level}/all.yaml", text)
    new_site.write("wordlists/blocked.txt", "meat")
    return new_site


def test_claims_are_the_dealable_words_claimed_by_list_or_rule(site):
    categories = {
        category["name"]: category for category in json.loads(site.run("bank", "--json").stdout)["categories"]
    }
    assert categories["Fruit"]["claims"] == ["APPLE", "FIG", "LIME", "OLIVE", "ORANGE", "PEACH", "PEAR"]
    assert "STONE" in categories["Numbered"]["claims"]
    assert categories["Round"]["words"] == ["EYE", "FIRE", "SNOW"]


def test_each_kind_of_fault_is_reported_with_its_place(site):
    site.append(
        "categories/blue/all.yaml",
        "\n- {name: Snow things, words: [EYE, FIRE, SNOW, BALLOT], also: [FIG PEAR]}",
    )
    output = site.run("bank").output
    for fault in (
        'all.yaml:2: [too-small] "Round"',
        'all.yaml:1: [isolated] "___ball"',
        '[duplicated] "Snow things" has 4 of its 4 words claimed by "___ball"',
        '[too-long] "___ball" has HIPPOPOTAMUS',
        '[blocked] "Round" has MEAT',
        '[no-comma] "Snow things" claims FIG PEAR',
        '[giveaway] "Snow things" has its name shown by SNOW',
    ):
        assert fault in output


@pytest.mark.parametrize(
    ("fruit_also", "other", "is_duplicated"),
    [
        ("", "words: [KEY, LOCK, MAP, NOTE], also: [FIG, LIME, PEACH, PEAR]", False),
        ("", "words: [KEY, LOCK, MAP, NOTE, FIG, LIME, PEACH, PEAR]", True),
        ("KEY, LOCK, MAP", "words: [KEY, LOCK, MAP, NOTE], also: [FIG, LIME, PEACH, PEAR]", True),
        ("", "words: [KEY, LOCK, MAP, NOTE], also: [APPLE, FIG, LIME, ORANGE, PEACH, PEAR]", True),
    ],
    ids=["claimed one way", "dealt by both", "claimed both ways", "swallowed"],
)
def test_an_overlap_is_a_fault_only_where_it_does_harm(site, fruit_also, other, is_duplicated):
    site.write("categories/yellow/all.yaml", BANK["yellow"].replace("TOMATO, OLIVE", fruit_also))
    site.append("categories/green/all.yaml", f"\n- {{name: Other, {other}}}")
    assert ('[duplicated] "Fruit"' in site.run("bank").output) == is_duplicated


def test_a_blocked_word_in_a_name_or_behind_wordplay_is_a_fault(site):
    rule = "{sounds-like: {MEET: MEAT, PAIR: PEAR, PLUMB: PLUM, BEAT: BEET}}"
    site.append(
        "categories/purple/all.yaml",
        f"\n- {{name: Not meat, rule: {rule}, words: [MEET, PAIR, PLUMB, BEAT]}}",
    )
    assert "shows a blocked word in Not meat, MEAT." in site.run("bank").output


def test_a_review_sheet_lists_the_neighbours_words_that_are_not_yet_claimed(site):
    assert "any of these? AMBER, RED, STONE, TEAL\n" in site.run("bank", "review", "fruit").output
    loosely = ("bank", "review", "numbered")
    site.write(
        "categories/purple/all.yaml", "{name: Numbered, words: [BONE, HONEY, TENT, TONE], also: [STONE]}"
    )
    assert "--all adds 5 words" in site.run(*loosely).output
    assert "`also`: AMBER, OLIVE, ORANGE, RED, TEAL" in site.run(*loosely, "--all").output
    assert site.run("bank", "review").output.count("Deals:") == 5
    assert 'Did you mean "Fruit"?' in site.run("bank", "review", "fruits", exits=2).output


@pytest.mark.parametrize("claims", ["NO", "ICE CREAM, YO-YO, JACK'S", "A" * 40, "ICE CREAM, Lime,  FIG"])
def test_a_list_of_words_reads_the_same_however_it_is_laid_out(site, claims):
    layouts = {"Tidy": "[{}]", "Spaced": "[ {} ]", "Bare": "{}"}
    entries = (
        f"- name: {name}\n  words: {it.format(f'{claims}, B, C, D')}\n  also: {it.format(claims)}\n"
        for name, it in layouts.items()
    )
    site.write("categories/retired/same.yaml", "".join(entries))
    read = [(it.words, it.also) for it in read_categories(site.root) if it.name in layouts]
    typed = [claim.strip().upper() for claim in claims.split(",")]
    assert read == [((*typed, "B", "C", "D"), set(typed))] * 3


def test_an_over_long_claim_is_refused_with_its_line(site):
    site.write(
        "categories/retired/long.yaml", f"- name: Long\n  words: [A, B, C, D]\n  also: [E, {'F' * 41}]\n"
    )
    assert "retired/long.yaml:3: " in site.run("bank", exits=2).output
