"""Renamed and scheduled dailies, a launch, and every mode, on sites that the command line baked."""

import json

import pytest
from playwright.sync_api import expect

from generator.games.quad_word.modes import MODES
from tests.browser.player import SMALL_PHONE, TODAY
from tests.browser.test_access import check
from tests.browser.test_drawn_site import daily, groups
from tests.browser.test_screens import overflow
from tests.sites import REPOSITORY, small_site

FRIDAY, SUNDAY = "2027-03-12", "2027-03-14"


def bake(folder, settings):
    site = small_site(folder)
    site.append("fourfold.yaml", settings)
    site.run("year", "--days", 12)
    return {name.removeprefix("dist/"): content for name, content in site.files("dist").items()}


@pytest.fixture(scope="module")
def fours(tmp_path_factory):
    return bake(
        tmp_path_factory.mktemp("fours"),
        "launch: 2027-03-01\ndailies: [{game: quartets, name: Fours, days: weekdays}]",
    )


@pytest.fixture(scope="module")
def every_mode(tmp_path_factory):
    dailies = "".join(f"- {{game: quad-word, mode: {mode.id}}}\n" for mode in MODES)
    return bake(tmp_path_factory.mktemp("modes"), f"dailies:\n{dailies}")


def test_fridays_puzzle_stands_through_the_weekend_and_the_streak_goes_on(arrive, serve, fours):
    player = arrive(serve(fours).url, at=f"{SUNDAY} 12:00").open()
    expect(player.dateline).to_have_text("No. 10 · 12 Mar")
    expect(player.page.get_by_role("img", name="Estimated difficulty")).to_be_visible()
    check(player)
    player.submit(*groups(daily(fours, "quartets", FRIDAY)))
    assert player.shared_text().startswith("Fourfold Fours #10\n")

    player.set_clock(f"{TODAY} 12:00")
    player.open().submit(*groups(daily(fours, "quartets")))
    player.sees("Streak: 2 puzzles.")
    player.link("Archive").click()
    expect(player.page.locator("a.day")).to_have_count(11)


def test_on_friday_the_countdown_runs_to_monday(arrive, serve, fours):
    player = arrive(serve(fours).url, at=f"{FRIDAY} 18:00").open()
    player.submit(*groups(daily(fours, "quartets", FRIDAY)))
    expect(player.page.get_by_role("timer")).to_have_text("2 days, 6:00:00")


def test_before_its_launch_the_site_says_when_it_opens(arrive, serve, fours):
    player = arrive(serve(fours).url, at="2027-02-28 12:00").open()
    player.sees("Opens on 1 March 2027")
    expect(player.tiles).to_have_count(0)


def test_an_export_of_release_1_is_imported_on_a_site_with_other_dailies(arrive, serve, fours, every_mode):
    export = (REPOSITORY / "tests/fixtures/release-1/export.json").read_bytes()
    for files in (fours, every_mode):
        assert "new result" in arrive(serve(files).url).open().import_history(export)


@pytest.mark.parametrize("mode", MODES[1:], ids=lambda mode: mode.id)
def test_each_mode_is_a_daily_with_its_own_par_share_text_and_streak(arrive, serve, every_mode, mode):
    name = f"quad-word-{mode.id}"
    line = daily(every_mode, name)["line"]
    player = arrive(serve(every_mode).url, viewport=SMALL_PHONE).open(f"{name}/")
    player.sees(f"{mode.guesses - mode.given} guesses left")
    expect(player.page.get_by_label("Mode", exact=True)).to_have_count(0)
    assert overflow(player) == [0, 0]
    player.type(*line[mode.given :])
    player.sees(f"Solved in {len(line)}, level with par. Streak: 1 day.")
    assert player.shared_text().startswith(f"Fourfold Quad Word {mode.id.title()} #7 (par {len(line)})")
    assert player.open("quad-word/").statistics() == (0, 0, 0, 0)


@pytest.mark.parametrize("mode", MODES[1:], ids=lambda mode: mode.id)
def test_each_mode_can_be_practised_on_any_site_and_its_link_carries_it(player, arrive, mode):
    player.open("quad-word/#practice").page.get_by_label("Mode", exact=True).select_option(mode.id)
    player.sees(mode.pitch)
    check(player)
    saved = json.loads(player.storage()[f"fourfold:/games/:quad-word:game:practice-{mode.id}"])
    player.type(*saved["game"]["puzzle"]["answers"])
    player.sees(f"Solved in {4 + mode.given}, ")
    text = player.shared_text()
    assert f"{mode.id} practice" in text

    friend = arrive().open(text.split()[-1])
    friend.sees(f"{mode.guesses - mode.given} guesses left")
    player.page.locator("#result").get_by_role("button", name="New game").click()
    player.sees(f"{mode.guesses - mode.given} guesses left")
    expect(player.page.get_by_label("Mode", exact=True)).to_have_value(mode.id)


def test_in_sequence_only_the_first_open_board_shows_anything(arrive, serve, every_mode):
    first, second, *_ = daily(every_mode, "quad-word-sequence")["answers"]
    player = arrive(serve(every_mode).url).open("quad-word-sequence/")
    player.type(second)
    assert (player.rows(0), player.rows(1)) == ([second], [])
    player.type(first)
    assert (player.rows(1), player.rows(2), player.rows(3)) == ([second], [second, first], [])
