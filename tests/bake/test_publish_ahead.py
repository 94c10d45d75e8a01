"""Planning far ahead, and publishing a little."""

import os
from datetime import UTC, datetime, time, timedelta
from unittest import mock

import pytest

from generator import pipeline
from generator.bake.data import decode_month
from tests.sites import DAYS, GAMES, TODAY

AHEAD = 20


@pytest.fixture
def site(drawn):
    drawn.append("fourfold.yaml", f"publish-ahead: {AHEAD}\n")
    return drawn


def last_baked(root):
    return {
        max(
            day
            for path in root.glob(f"dist/data/{folder}/20*.json")
            for day in decode_month(path.read_bytes())
        )
        for game in GAMES
        for folder in (game, f"week-*/{game}")
    }


def test_nothing_further_is_baked_though_the_ledger_goes_on(site):
    assert site.findings(code="dist-differs")
    last = TODAY + timedelta(AHEAD)
    assert f"no puzzle after {last}" in site.year()
    assert last_baked(site.root) == {last}
    assert max(site.days("quartets")) == TODAY + timedelta(DAYS)
    assert site.findings() == []


def test_the_audit_is_quiet_for_half_the_time_and_then_says_when_the_site_runs_dry(site):
    site.year("--days", 100)
    assert site.findings(today=TODAY + timedelta(AHEAD // 2)) == []
    later = TODAY + timedelta(AHEAD // 2 + 1)
    findings = site.findings(today=later)
    assert [(it["code"], it["file"]) for it in findings] == [("running-out", "dist")] * 2
    assert str(TODAY + timedelta(AHEAD + 1)) in findings[0]["message"]
    site.run("bake", today=later)
    assert site.findings(today=later) == []


def test_a_bake_with_an_old_date_still_holds_every_released_day(site):
    now = TODAY + timedelta(30)
    with mock.patch.dict(
        os.environ, SOURCE_DATE_EPOCH=str(int(datetime.combine(now, time(), UTC).timestamp()))
    ):
        site.run("bake")
    assert last_baked(site.root) == {now + timedelta(AHEAD)}


def test_the_editor_can_preview_a_day_that_is_not_published(site):
    site.run("bake")
    before, day = site.files(), TODAY + timedelta(45)
    with pipeline.previewed(site.root, day) as root:
        assert min(last_baked(root)) >= day
    assert site.files() == before


@pytest.mark.parametrize(
    ("crons", "ahead", "warns"),
    [
        (["17 4 * * 1"], 9, False),
        (["17 4 * * 1"], 8, True),
        (["17 4 1,15 * *"], 14, True),
        (["17 4 1,15 * *"], 19, False),
        (["0 4 * * MON", "0 4 * * THU"], 6, False),
        (["17 4 * * *"], 2, False),
        (["often"], 45, True),
        ([], 45, True),
    ],
)
def test_a_workflow_that_runs_too_seldom_is_warned_of(drawn, crons, ahead, warns):
    drawn.append("fourfold.yaml", f"publish-ahead: {ahead}\n")
    lines = "".join(f'    - cron: "{cron}"  # Ours.\n' for cron in crons)
    drawn.write(".github/workflows/publish.yml", f"on:\n  schedule:\n{lines}")
    assert ("may run dry" in drawn.run("bake").output) == warns


def test_too_few_days_are_refused(drawn):
    drawn.append("fourfold.yaml", "publish-ahead: 1\n")
    assert "fourfold.yaml:4: " in drawn.run("bake", exits=2).output
