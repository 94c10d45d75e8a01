"""What each release stored opens whole. The fixtures are never edited."""

import shutil
from datetime import date, timedelta

import pytest
import yaml

from generator import pipeline
from generator.bake.data import decode_month
from generator.sources import read_site
from generator.starter.base import RECORD, read_record
from tests.sites import GAMES, REPOSITORY, TODAY, Site, words_of


@pytest.fixture
def first(tmp_path):
    return Site(shutil.copytree(REPOSITORY / "tests/fixtures/release-1/site", tmp_path / "site"))


@pytest.fixture
def second(tmp_path):
    return Site(shutil.copytree(REPOSITORY / "tests/fixtures/release-2/site", tmp_path / "site"))


def test_the_first_releases_site_bakes_unchanged_and_audits_clean(first):
    stored = first.files("puzzles")
    first.run("year", "--days", 4)
    assert first.files("puzzles") == stored
    assert first.findings("--strict", exits=0, code="dist-differs") == []
    assert "First release" in first.read("dist/index.html")
    for game in GAMES:
        baked = decode_month(first.files()[f"dist/data/{game}/2027-03.json"])
        assert list(map(words_of, baked.values())) == list(map(words_of, first.days(game).values()))


def test_its_drawn_days_are_still_told_from_its_hand_written_one(first):
    days = [day for it in read_site(first.root, TODAY)[1].calendars.values() for day in it.in_order()]
    assert len(days) == 13
    assert [(str(day.date), day.note) for day in days if day.by_hand] == [("2027-03-15", "Ninety")]


def test_it_can_be_extended(first):
    stored = first.days("quartets")
    first.run("year", "--days", 30, today=TODAY + timedelta(3))
    assert stored.items() < first.days("quartets").items()


def test_the_second_releases_site_bakes_unchanged_and_audits_clean(second):
    stored = second.files("puzzles", "replaced")
    second.run("year", "--days", 6)
    assert second.files("puzzles", "replaced") == stored
    assert [it["code"] for it in second.findings("--strict", exits=0) if it["overruled"]] == ["blocked-word"]
    assert "The Weekly Example" in second.read("dist/index.html")
    for daily in ("quartets", "quad-word-rescue"):
        baked = decode_month(second.files()[f"dist/data/{daily}/2027-03.json"])
        assert list(map(words_of, baked.values())) == list(map(words_of, second.days(daily).values()))
        assert second.first_number(daily) == date(2027, 3, 8)


def test_its_kept_and_hand_written_days_outlast_a_fresh_draw(second):
    stored = second.days("quartets")
    second.run("year", "--days", 30, "--fresh")
    assert stored.items() < second.days("quartets").items()


def test_its_replaced_day_can_be_recovered(second):
    day = date(2027, 3, 9)
    replaced = yaml.safe_load(second.read("replaced/quartets/0001-2027-03.yaml"))["days"][day]
    assert words_of(second.days("quartets")[day]) != words_of(replaced)
    second.run("recover", day)
    assert words_of(second.days("quartets")[day]) == words_of(replaced)


def test_its_record_of_shipped_files_is_read(second):
    texts = read_record(second.root / RECORD)
    assert texts["wordlists/answers.txt"] == second.read("wordlists/answers.txt")


def test_the_pipelines_audit_still_gives_proofs_and_chances_by_date(first):
    checked = pipeline.audit(first.root, TODAY)
    assert checked.proofs.keys() == first.days("quartets").keys()
    assert checked.win_chances.keys() <= first.days("quad-word").keys()
    assert 0 < checked.win_chances[TODAY] <= 1
