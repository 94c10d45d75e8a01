"""No run destroys the last copy of a released day, or changes its number."""

import shutil
import stat
from datetime import UTC, date, datetime, timedelta

import pytest
import yaml

from generator import pipeline
from tests.sites import BIRTHDAY, FUTURE, GAMES, RELEASED, TODAY, words_of

FIRST = TODAY - timedelta(1)
APRIL = date(2027, 4, 5)


@pytest.fixture
def really(monkeypatch):
    """Sets the real date."""
    return lambda day: monkeypatch.setenv(
        "SOURCE_DATE_EPOCH", str(int(datetime(*day.timetuple()[:3], tzinfo=UTC).timestamp()))
    )


def tiles(days, last):
    return {day: words_of(entry) for day, entry in days.items() if day <= last}


def kept(site, game):
    files = sorted((site.root / "replaced" / game).glob("*.yaml"))
    return {day: entry for path in files for day, entry in yaml.safe_load(path.read_bytes())["days"].items()}


def test_a_fresh_draw_as_of_an_earlier_date_is_refused_unless_forced(drawn, really):
    really(TODAY + timedelta(20))
    before, days = drawn.files(), drawn.days("quartets")
    assert "2027-03-13 to 2027-04-01, which by the real date is released" in drawn.year("--fresh", exits=2)
    assert drawn.files() == before
    drawn.year("--fresh", "--force")
    assert kept(drawn, "quartets") == {
        day: it for day, it in days.items() if RELEASED < day <= date(2027, 4, 1)
    }


def test_redraw_goes_by_the_real_date_too(drawn, really):
    really(APRIL)
    assert "is released" in drawn.run("redraw", FUTURE, exits=2).output


@pytest.mark.parametrize("has_record", [True, False], ids=["recorded", "as release 1 left it"])
def test_a_date_a_year_early_adds_nothing_before_number_one(drawn, really, has_record):
    really(TODAY)
    for game in () if has_record else GAMES:
        (drawn.root / f"puzzles/{game}/schedule.txt").unlink()
    before = drawn.files()
    drawn.run("year", today=TODAY - timedelta(365))
    assert drawn.files() == before


def test_one_run_ten_years_ahead_is_named_and_not_filled_up_to(drawn):
    drawn.year(today=date(2037, 3, 10))
    said = drawn.year()
    assert "0 days drawn" in said
    assert "Delete puzzles/quartets/2037-03.yaml to puzzles/quartets/2037-05.yaml." in said
    for path in drawn.root.glob("puzzles/*/2037-*"):
        path.unlink()
    drawn.year()
    assert drawn.findings() == []


def test_starting_again_keeps_the_archive_and_says_how_to_get_it_back(drawn):
    before = {game: tiles(drawn.days(game), APRIL + timedelta(2)) for game in GAMES}
    shutil.rmtree(drawn.root / "puzzles")
    assert "run `fourfold recover` before you deploy" in drawn.year(today=APRIL)
    assert drawn.first_number() == APRIL - timedelta(1)

    assert "Recovered Quartets for 2027-03-09 to 2027-04-07" in drawn.run("recover", today=APRIL).output
    drawn.year(today=APRIL)
    assert {game: tiles(drawn.days(game), APRIL + timedelta(2)) for game in GAMES} == before
    assert drawn.first_number() == FIRST
    assert "Nothing was found" in drawn.run("recover", today=APRIL).output


@pytest.mark.parametrize("forced", [False, True])
def test_a_bake_without_a_released_month_loses_nothing(drawn, forced):
    before = tiles(drawn.days("quartets"), APRIL)
    (drawn.root / "puzzles/quartets/2027-03.yaml").unlink()
    assert "fourfold recover" in drawn.findings(code="dist-differs", today=APRIL)[0]["cure"]
    said = drawn.run("bake", *["--force"] * forced, today=APRIL, exits=0 if forced else 2).output
    assert "2027-03-09 to 2027-03-31" in said
    assert "fourfold recover" in said
    drawn.run("recover", today=APRIL)
    assert tiles(drawn.days("quartets"), APRIL) == before


def test_a_lost_month_gets_back_its_one_released_day_and_no_more(drawn):
    (drawn.root / "puzzles/quartets/2027-04.yaml").unlink()
    outcomes, _ = pipeline.year(drawn.root, date(2027, 3, 30), 10)
    assert [outcome.restored for outcome in outcomes] == [[], [date(2027, 4, 1)]]


def test_numbers_hold_when_the_first_month_and_the_site_are_both_lost(drawn):
    (drawn.root / "puzzles/quartets/2027-03.yaml").unlink()
    shutil.rmtree(drawn.root / "dist")
    assert "There is no puzzle for 2027-03-09 to 2027-03-31" in drawn.year(today=APRIL)
    assert drawn.first_number() == FIRST


def test_a_day_typed_a_year_early_moves_no_number(drawn):
    drawn.put("quartets", date(2026, 3, 1), {"groups": BIRTHDAY})
    assert "[2026-03-01 quartets off-schedule] No. 1 is on 2027-03-09" in drawn.year()
    assert drawn.first_number() == FIRST


@pytest.mark.parametrize("change", ["redraw", "edit"])
def test_a_released_day_changed_on_purpose_is_kept_and_comes_back_only_by_name(drawn, change):
    before = words_of(drawn.days("quartets")[TODAY])
    if change == "redraw":
        drawn.run("redraw", TODAY, "--game", "quartets", "--force")
    else:
        drawn.put("quartets", TODAY, {"groups": BIRTHDAY})
    assert f"run `fourfold recover {TODAY}`" in drawn.run("bake").output
    assert len(drawn.files("replaced")) == 1
    drawn.run("recover")
    assert words_of(drawn.days("quartets")[TODAY]) != before
    drawn.run("recover", TODAY)
    assert words_of(drawn.days("quartets")[TODAY]) == before


def test_a_daily_that_is_taken_off_the_list_and_deleted_is_kept(drawn):
    before = tiles(drawn.days("quad-word"), RELEASED)
    shutil.rmtree(drawn.root / "puzzles/quad-word")
    drawn.append("fourfold.yaml", "dailies: [quartets]")
    drawn.year()
    assert tiles(kept(drawn, "quad-word"), FUTURE) == before


@pytest.mark.parametrize("folder", ["puzzles/quartets", "categories/green"])
def test_a_linked_folder_is_read(drawn, tmp_path, folder):
    before = drawn.days("quartets")
    (drawn.root / folder).rename(tmp_path / "elsewhere")
    (drawn.root / folder).symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/loop").symlink_to(tmp_path / "elsewhere")
    assert "10 days drawn, 72 kept, 0 redrawn" in drawn.year(today=FUTURE).splitlines()[-3]
    assert before.items() < drawn.days("quartets").items()


def test_a_linked_dist_keeps_its_mode_and_its_hidden_files(drawn, tmp_path):
    hidden = {"dist/.git/HEAD": b"ref", "dist/._index.html": b"\0", "dist/quartets/._index.html": b"\0"}
    for name, content in hidden.items():
        drawn.write(name, content)
    target = (drawn.root / "dist").rename(tmp_path / "www")
    (drawn.root / "dist").symlink_to(target)
    target.chmod(0o2750)
    drawn.year(today=FUTURE)
    assert hidden.items() <= drawn.files("dist").items()
    assert stat.S_IMODE(target.stat().st_mode) == 0o2750
    assert (drawn.root / "dist").is_symlink()
