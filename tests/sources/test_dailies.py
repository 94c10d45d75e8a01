"""The settings `dailies`, `days` and `launch`, as an operator uses them."""

import re
import shutil
from datetime import date, timedelta

import pytest

from generator.bake.data import decode_month
from tests.sites import BIRTHDAY, FUTURE, RELEASED, TODAY, settings_of

FOURS = "dailies:\n  - game: quartets\n    name: Fours\n    days: [mon, tue, wed, thu, fri]\n"
NEXT_MONTH = date(2027, 4, 1)


def baked(site, daily):
    months = sorted((site.root / "dist/data" / daily).glob("????-??.json"))
    return {day: entry for path in months for day, entry in decode_month(path.read_bytes()).items()}


def test_a_site_of_one_game_needs_nothing_of_the_other_and_shows_no_trace_of_it(new_site):
    shutil.rmtree(new_site.root / "wordlists")
    new_site.append("fourfold.yaml", FOURS)
    assert "Fours" in new_site.year()
    for name, content in new_site.files().items():
        assert not re.search(rb"(?i)quad.?word", name.encode() + content), name
        assert not name.endswith(".html") or b"Quartets" not in content, name
    assert 'id="grid"' in new_site.read("dist/index.html")
    assert new_site.findings("--strict", exits=0) == []


def test_a_site_of_quad_word_needs_no_bank(new_site):
    shutil.rmtree(new_site.root / "categories")
    new_site.append("fourfold.yaml", "dailies: [Quad Word]")
    assert "proved" not in new_site.year()
    assert not any("quartets" in name for name in new_site.files())
    assert not any(re.search(rb"Make a board|\bmake/|maker", it) for it in new_site.files().values())


def test_taking_a_daily_off_the_list_deletes_no_puzzle(drawn):
    before, settings = drawn.files("puzzles"), drawn.read("fourfold.yaml")
    drawn.append("fourfold.yaml", "dailies: [quartets]")
    drawn.year()
    assert not (drawn.root / "dist/quad-word").exists()
    drawn.write("fourfold.yaml", settings)
    drawn.year()
    assert drawn.files("puzzles") == before


@pytest.mark.parametrize(
    ("days", "weekdays"),
    [("weekdays", {0, 1, 2, 3, 4}), ("[Sunday]", {6}), ("tues, Thurs", {1, 3}), ("weekly", {0})],
)
def test_only_the_scheduled_days_are_drawn_and_the_audit_is_content(new_site, days, weekdays):
    new_site.append("fourfold.yaml", f"dailies:\n- game: quartets\n  days: {days}\n")
    new_site.year()
    drawn = new_site.days("quartets")
    assert {day.weekday() for day in drawn} == weekdays
    assert min(drawn) < TODAY
    assert new_site.findings("--strict", exits=0) == []


def test_a_change_of_days_keeps_every_released_puzzle_and_can_be_undone(drawn):
    settings, saturday = drawn.read("fourfold.yaml"), date(2027, 3, 13)
    drawn.append("fourfold.yaml", FOURS)
    assert "unreleased days of Fours: not in the schedule" in drawn.year(today=saturday)
    assert {day for day in baked(drawn, "quartets") if day.weekday() > 4} == {
        saturday,
        saturday + timedelta(1),
    }
    assert drawn.findings("--strict", exits=0, today=saturday) == []

    later = date(2027, 3, 24)
    drawn.write("fourfold.yaml", settings)
    drawn.year(today=later)
    days = baked(drawn, "quartets")
    assert (date(2027, 3, 20) in days, date(2027, 3, 27) in days) == (False, True)
    assert drawn.findings(code="missing-day", today=later) == []
    assert "2027-03-16: [mon, tue, wed, thu, fri]\n  2027-03-27: [mon," in drawn.read(
        "puzzles/quartets/schedule.txt"
    )


def test_a_hand_written_day_off_the_schedule_is_kept_and_left_out_with_a_warning(new_site):
    new_site.append("fourfold.yaml", FOURS)
    new_site.put("quartets", FUTURE, {"groups": BIRTHDAY})
    assert "No puzzle is due on Saturday 2027-03-20" in new_site.year()
    assert FUTURE in new_site.days("quartets").keys() - baked(new_site, "quartets").keys()


def test_redraw_passes_over_a_daily_that_has_no_puzzle_that_day(new_site):
    new_site.append("fourfold.yaml", FOURS + "  - quad-word\n")
    new_site.year()
    assert "Quad Word" in new_site.run("redraw", FUTURE).output
    assert "The next is 2027-03-22" in new_site.run("redraw", FUTURE, "--game", "quartets", exits=2).output
    assert 'Did you mean "quartets"?' in new_site.run("redraw", FUTURE, "--game", "quartet", exits=2).output


@pytest.mark.parametrize("launch", [NEXT_MONTH, date(2027, 2, 1)], ids=["to come", "past"])
def test_the_launch_is_number_one(new_site, launch):
    new_site.append("fourfold.yaml", f"launch: {launch}\n")
    new_site.year()
    for daily in ("quartets", "quad-word"):
        days = sorted(new_site.days(daily))
        assert days[0] == new_site.first_number(daily) == launch
        assert len(days) == (max(launch, TODAY) - launch).days + 71
    assert new_site.findings("--strict", exits=0) == []


@pytest.mark.parametrize("move", [-7, 7])
def test_a_launch_can_move_until_a_day_is_released(new_site, move):
    settings = new_site.read("fourfold.yaml")
    for launch in (NEXT_MONTH, NEXT_MONTH + timedelta(move)):
        new_site.write("fourfold.yaml", f"{settings}launch: {launch}\n")
        new_site.year()
    assert min(new_site.days("quartets")) == new_site.first_number() == launch


@pytest.mark.parametrize("command", ["year", "bake"])
@pytest.mark.parametrize(("launch", "harm"), [(RELEASED, "hide"), (date(2027, 1, 1), "renumber")])
def test_a_launch_that_would_harm_released_days_is_refused(drawn, command, launch, harm):
    before = drawn.files()
    drawn.append("fourfold.yaml", f"launch: {launch}\n")
    said = drawn.run(command, exits=2).output
    assert f"fourfold.yaml:4: A launch on {launch} would {harm}" in said
    assert "Write 2027-03-09" in said
    assert drawn.files() == before


def test_with_a_launch_numbers_hold_though_the_first_month_is_lost(new_site):
    new_site.append("fourfold.yaml", "launch: 2027-02-20\n")
    new_site.year()
    (new_site.root / "puzzles/quartets/2027-02.yaml").unlink()
    shutil.rmtree(new_site.root / "dist")
    assert "There is no puzzle for 2027-02-20 to 2027-02-28" in new_site.year()
    assert new_site.first_number() == date(2027, 2, 20)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "dailies:\n- game: quartet",
            ':2: There is no game "quartet" here. Did you mean "quartets"? Use one of: quad',
        ),
        (
            "dailies:\n- game: quad-word\n  mode: sequense",
            ':3: There is no mode "sequense" here. Did you mean "sequence"? Use one of: classic,',
        ),
        (
            "dailies:\n- {game: quartets, mode: tough}",
            ':2: There is no mode "tough" here. Use one of: classic.',
        ),
        (
            "dailies:\n- game: quartets\n  days: [mon, fir]",
            ':3: There is no day "fir" here. Did you mean "fri"?',
        ),
        ("dailies:\n- game: quartets\n  days: []", ":3: `days` lists no day."),
        ("dailies:\n- quartets\n- quartets", ":3: The daily quartets is given twice"),
        (
            "dailies:\n- {game: quartets, name: X}\n- {game: quad-word, name: x}",
            ':3: The name "x" is given twice',
        ),
        ("dailies: []", ":1: `dailies` lists no game."),
        ("launch: 1 April", ':1: "1 April" is not a date.'),
        ("launch: 1987-04-01", ":1: A launch on 1987-04-01 is more than ten years ago"),
    ],
)
def test_a_wrong_setting_gets_its_line_and_the_choices_and_changes_nothing(new_site, text, said):
    new_site.write("fourfold.yaml", text)
    assert new_site.year(exits=2).startswith(f"fourfold.yaml{said}")
    assert new_site.files() == {}


def test_the_usual_tagline_follows_the_dailies():
    assert settings_of().tagline == "Two word games, new every day."
    assert (
        settings_of(f"tagline: Two word games, new every day.\n{FOURS}").tagline
        == "A word game, new every weekday."
    )
