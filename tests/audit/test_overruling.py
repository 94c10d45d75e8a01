"""An editor has the last word on a day of their own."""

import json
import re
from datetime import timedelta

import pytest
import yaml

from tests.sites import BIRTHDAY, FUTURE

TREES, CHESS, BALLS, _ = (group["words"] for group in BIRTHDAY)


@pytest.fixture
def site(drawn):
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    drawn.year()
    return drawn


def claim(site, *claims):
    categories = [{"name": f"Rival {n}", "words": words} for n, words in enumerate(claims)]
    site.write("categories/retired/rivals.yaml", yaml.safe_dump(categories))


def swap(one, other):
    return one[:3] + other[3:], other[:3] + one[3:]


def errors(site):
    """The bracketed text of each."""
    return re.findall(r"error \[(.*?)\]", site.run("audit", exits=None).output)


def overrule(site, *labels):
    site.write("fourfold.yaml", site.read("fourfold.yaml").split("acknowledged")[0])
    site.append("fourfold.yaml", "acknowledged:\n" + "".join(f"  - {label}\n" for label in labels))


def test_an_overruled_rival_is_baked_and_is_never_called_proved(site):
    claim(site, *swap(TREES, CHESS))
    site.run("bake", exits=1)
    [label] = errors(site)
    assert label.startswith(f"{FUTURE} quartets second-split ROOK-YEW-")
    overrule(site, label)
    assert "1 error overruled" in site.run("bake").output

    audit = json.loads(site.run("audit", "--json", "--strict").stdout)
    assert (audit["boards"] - audit["proved"], audit["overruled"]) == (1, 1)
    assert [finding["overruled"] for finding in audit["findings"]] == [True]
    shown = site.run("show", FUTURE, "--game", "quartets").output
    assert f"overruled [{label}]" in shown
    assert "Sound:" not in shown


def test_overruling_one_rival_leaves_every_other_an_error(site):
    claim(site, *swap(TREES, CHESS))
    overrule(site, *errors(site))
    claim(site, *swap(TREES, CHESS), *swap(TREES, BALLS))
    [other] = errors(site)
    assert "SNOW-YEW" in other


def test_it_holds_when_the_tiles_are_reordered_and_once_the_day_is_released(site):
    claim(site, *swap(TREES, CHESS))
    overrule(site, *errors(site))
    site.put("quartets", FUTURE, {"groups": [it | {"words": it["words"][::-1]} for it in BIRTHDAY]})
    for today in (FUTURE - timedelta(5), FUTURE):
        [finding] = site.findings(code="second-split", today=today, exits=0)
        assert finding["overruled"]


def test_millions_of_rivals_are_overruled_together(site):
    claim(site, [word for group in BIRTHDAY for word in group["words"]])
    [label] = errors(site)
    overrule(site, label)
    site.run("bake")


@pytest.mark.parametrize("tile", ["OAK", "OAK, #1: 'OLD'"])
def test_a_blocked_word_is_overruled_for_that_word_and_day_alone(site, tile):
    groups = [BIRTHDAY[0] | {"words": ["ASH", "ELM", tile, "YEW"]}, *BIRTHDAY[1:]]
    for day in (FUTURE, FUTURE + timedelta(1)):
        site.put("quartets", day, {"groups": groups})
    site.append("wordlists/blocked.txt", "OAK\nPAWN\n")
    first, *others = errors(site)
    assert "blocked-word OAK" in first
    overrule(site, first)
    assert errors(site) == others != []


def test_an_error_on_a_drawn_day_cannot_be_overruled(drawn):
    word = drawn.days("quad-word")[FUTURE]["answers"][0]
    drawn.append("wordlists/blocked.txt", word)
    overrule(drawn, f"{FUTURE} quad-word blocked-word {word}")
    assert f"{FUTURE} quad-word blocked-word" in errors(drawn)
