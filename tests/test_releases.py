"""What each release stored opens whole. The fixtures are never edited."""

import shutil
from datetime import timedelta

import pytest

from generator.bake.data import decode_month
from generator.sources import read_site
from tests.sites import GAMES, REPOSITORY, TODAY, Site, words_of


@pytest.fixture
def first(tmp_path):
    return Site(shutil.copytree(REPOSITORY / "tests/fixtures/release-1/site", tmp_path / "site"))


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
