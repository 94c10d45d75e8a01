"""Each code of the audit, with its fault planted."""

import subprocess
from datetime import timedelta

import pytest
import yaml

from generator.core import findings as shared
from generator.games import GAMES
from tests.sites import BIRTHDAY, DAYS, FUTURE, RELEASED, REPOSITORY, TODAY, words_of

CODES = [*shared.CODES, *(code for game in GAMES for code in game.codes)]
NEXT = FUTURE + timedelta(1)


def board_with(site, word):
    site.put(
        "quartets", FUTURE, {"groups": [BIRTHDAY[0] | {"words": ["ASH", "ELM", "OAK", word]}, *BIRTHDAY[1:]]}
    )


def unfair(site):
    site.write("wordlists/answers.txt", (REPOSITORY / "wordlists/answers.txt").read_bytes())
    site.put("quad-word", FUTURE, {"answers": ["WATCH", "POUND", "SHAVE", "TIGHT"]})


def block_first_tile(site, day=FUTURE):
    site.append("wordlists/blocked.txt", words_of(site.days("quartets")[day])[0])


def withdraw_answer(site):
    word = site.days("quad-word")[FUTURE]["answers"][0]
    site.write("wordlists/answers.txt", site.read("wordlists/answers.txt").replace(word, ""))


def claim_from_outside(site):
    site.write(
        "categories/blue/x.yaml", f"name: X\nwords: {site.days('quartets')[FUTURE]['groups'][0]['words']}"
    )


def no_way_through(site):
    """Yellow claims two tiles of purple, and purple is left with no claim on the others."""
    yellow, *others, purple = site.days("quartets")[FUTURE]["groups"]
    taken = {word for group in (yellow, *others) for word in group["words"]}
    changes = {
        "yellow": (yellow, lambda category: {"also": purple["words"][:2]}),
        "purple": (purple, lambda category: {"words": sorted(set(category["words"]) - taken)}),
    }
    for level, (group, change) in changes.items():
        file = f"categories/{level}/all.yaml"
        changed = [
            c | change(c) if c["name"] == group["name"] else c for c in yaml.safe_load(site.read(file))
        ]
        site.write(file, yaml.safe_dump(changed))


def repeat_tomorrow(site):
    site.put("quartets", FUTURE, {"groups": site.days("quartets")[NEXT]["groups"]})


def unlink_categories(site):
    """Every category but those of one day goes, and those keep only the words that they dealt."""
    for group in site.days("quartets")[FUTURE]["groups"]:
        category = {"name": group["name"], "words": group["words"]}
        site.write(f"categories/{group['level']}/all.yaml", yaml.safe_dump([category]))


def git(site, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *identity, *arguments], cwd=site.root.parent, check=True, capture_output=True)


def commit(site):
    for arguments in (["init"], ["add", "site/puzzles"], ["commit", "-m", "Ledger"]):
        git(site, *arguments)


PLANTS = {
    "malformed": (lambda site: site.append("puzzles/quartets/2027-03.yaml", "  ]"), "error", None),
    "missing-day": (lambda site: site.put("quartets", FUTURE, None), "error", FUTURE),
    "second-split": (lambda site: site.plant_second_split(FUTURE), "error", FUTURE),
    "blocked-word": (block_first_tile, "error", FUTURE),
    "withdrawn": (withdraw_answer, "warning", FUTURE),
    "unfair": (unfair, "warning", FUTURE),
    "spacing": (repeat_tomorrow, "warning", NEXT),
    "few-traps": (unlink_categories, "warning", FUTURE),
    "outside-claim": (claim_from_outside, "warning", FUTURE),
    "no-way-through": (no_way_through, "warning", FUTURE),
    "off-schedule": (
        lambda site: site.append("fourfold.yaml", "dailies: [{game: quartets, days: weekdays}]"),
        "warning",
        FUTURE,
    ),
    "stale-override": (
        lambda site: site.write("site_templates/assets/js/play/table.js", ""),
        "warning",
        None,
    ),
    "long-tile": (lambda site: board_with(site, "LIQUIDAMBARS"), "warning", FUTURE),
    "small-supply": (lambda site: site.write("fourfold.yaml", ""), "warning", None),
    "dist-differs": (lambda site: board_with(site, "YEW"), "warning", FUTURE),
}


@pytest.mark.parametrize("code", PLANTS)
def test_a_planted_fault_is_found_with_its_place_and_cure(drawn, code):
    plant, severity, day = PLANTS[code]
    plant(drawn)
    before = drawn.files()
    findings = drawn.findings(code=code, exits=int(severity == "error"))
    finding = next(finding for finding in findings if finding["date"] == (day and str(day)))
    assert finding["severity"] == severity
    assert finding["cure"]
    assert (drawn.root / finding["file"]).exists()
    if day and code != "missing-day":
        assert str(day) in drawn.read(finding["file"]).splitlines()[finding["line"] - 1]
    assert drawn.files() == before


def test_every_code_is_planted_in_some_test_and_explained_in_the_manual():
    elsewhere = {
        "running-out",
        "released-changed",
        "stray-days",
        "same-tile",
        "rule-broken",
        "near-name",
        "word-left-out",
    }
    assert {*PLANTS, *elsewhere} == set(CODES)
    manual = (REPOSITORY / "docs/auditing.md").read_text("utf-8")
    assert [code for code in CODES if f"| `{code}` |" not in manual] == []


def test_it_warns_when_fewer_than_sixty_days_remain(drawn):
    assert drawn.findings(code="running-out", today=TODAY + timedelta(DAYS - 60)) == []
    assert len(drawn.findings(code="running-out", today=TODAY + timedelta(DAYS - 59), exits=0)) == 2


def test_a_released_day_that_differs_from_a_revision_is_an_error(drawn):
    commit(drawn)
    drawn.year("--fresh")
    assert drawn.findings("--against", "HEAD", exits=0) == []
    drawn.run("redraw", RELEASED, "--force", "--game", "quartets")
    drawn.put("quad-word", TODAY - timedelta(1), None)
    found = drawn.findings("--against", "HEAD", code="released-changed", exits=1)
    assert [finding["date"] for finding in found] == [str(TODAY - timedelta(1)), str(RELEASED)]
    for revision in ("nowhere", ""):
        assert "cannot read the revision" in drawn.run("audit", "--against", revision, exits=2).output


def test_a_released_day_gone_wrong_is_a_warning_that_can_be_acknowledged(drawn):
    drawn.plant_second_split(RELEASED)
    drawn.year()
    [finding] = drawn.findings(code="second-split", exits=0)
    assert finding["severity"] == "warning"
    assert len(finding["rival"]) == 4

    printed = drawn.run("audit", "--strict", exits=1).stdout
    labels = [line.split("[")[1].split("]")[0] for line in printed.splitlines() if "warning [" in line]
    drawn.append("fourfold.yaml", f"acknowledged: {labels}\n")
    assert f"0 warnings, {len(labels)} acknowledged" in drawn.run("audit", "--strict").stdout


def test_an_error_cannot_be_acknowledged(drawn):
    drawn.plant_second_split(FUTURE)
    drawn.append("fourfold.yaml", f"acknowledged: [{FUTURE} quartets second-split]\n")
    assert not drawn.findings(code="second-split", exits=1)[0]["acknowledged"]
    drawn.run("bake", exits=1)


def test_recorded_traps_are_not_trusted(drawn):
    assert drawn.days("quartets")[FUTURE]["traps"]
    unlink_categories(drawn)
    assert str(FUTURE) in [finding["date"] for finding in drawn.findings(code="few-traps")]


def test_a_day_written_by_hand_gets_no_advice_meant_for_the_draw(drawn):
    for day in (FUTURE, NEXT):
        drawn.put("quartets", day, {"groups": BIRTHDAY})
        drawn.put("quad-word", day, {"answers": ["CRANE", "MOIST", "BLUFF", "WIDEN"]})
    drawn.write("categories/blue/x.yaml", f"name: X\nwords: {BIRTHDAY[0]['words']}")
    drawn.year()
    assert drawn.findings(exits=0) == []


def test_named_files_are_audited_alone_from_anywhere(drawn, tmp_path):
    drawn.plant_second_split(FUTURE)
    assert drawn.findings("puzzles/quartets/2027-05.yaml", "puzzles/quad-word/2027-03.yaml", exits=0) == []
    (tmp_path / "mine.yaml").write_text(drawn.read("puzzles/quartets/2027-03.yaml"))
    assert drawn.findings(tmp_path / "mine.yaml", code="second-split", exits=1)


@pytest.mark.parametrize("month", ["2027-03", "2031-01"], ids=["altered", "left over"])
def test_a_week_in_dist_that_is_not_its_months_is_a_warning(drawn, month):
    name = f"dist/data/week-3/quartets/{month}.json"
    drawn.write(name, drawn.read("dist/data/week-4/quartets/2027-03.json"))
    assert [it["file"] for it in drawn.findings(code="dist-differs", exits=0)] == [name]


def test_a_damaged_file_in_dist_is_a_warning(drawn):
    drawn.write("dist/data/quartets/2027-04.json", "<!doctype html>")
    assert "cannot be decoded" in drawn.findings(code="dist-differs", exits=0)[0]["message"]


def test_a_site_without_puzzles_is_told_what_to_run(new_site):
    assert "fourfold year" in new_site.run("audit", exits=1).output
    assert "fourfold year" in new_site.run("bake", exits=1).output


@pytest.mark.parametrize(
    ("setting", "name", "stale", "mended"),
    [
        ("publisher: {name: The Example}", "base.html", "<p>Ours", '{% include "parts/publisher.html" %}'),
        ("analytics: https://example.org/c.js", "base.html", "<p>Ours", "{% extends 'base.html' %}"),
        (
            "contact: a@example.org",
            "game.html",
            '{% extends "section.html" %}',
            '{% extends "game.html" %}',
        ),
        ("analytics: https://example.org/c.js", "parts/footer.html", "<p>No tracking.", "<p>Ours"),
    ],
)
def test_an_override_that_undoes_a_setting_is_named(drawn, setting, name, stale, mended):
    drawn.write(f"site_templates/{name}", stale)
    assert drawn.findings(code="stale-override") == []
    drawn.append("fourfold.yaml", f"{setting}\n")
    [finding] = drawn.findings(code="stale-override", exits=0)
    assert finding["file"] == f"site_templates/{name}"
    assert f"`{setting.partition(':')[0]}`" in finding["message"]
    drawn.write(f"site_templates/{name}", mended)
    assert drawn.findings(code="stale-override") == []
