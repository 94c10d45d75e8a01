"""Dates, midnights and streaks."""

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, TODAY

both_games = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def site():
    """Two days have a tile of their own."""
    marked = {"2027-03-20": "MARCH", "2027-11-07": "NOVEMBER"}
    return sample.bake({("quartets", day): sample.board_with([marked[day], "A", "B", "C"]) for day in marked})


def test_the_night_after_the_clocks_go_forward_has_its_own_number(arrive):
    player = arrive(at="2027-03-15 00:30", zone="America/New_York").open("quartets/")
    expect(player.dateline).to_have_text("No. 15 · 15 Mar")


def test_the_night_that_the_clocks_go_back_has_its_own_puzzle(arrive):
    player = arrive(at="2027-11-07 23:30", zone="America/New_York").open("quartets/")
    expect(player.dateline).to_have_text("No. 252 · 7 Nov")
    expect(player.button("NOVEMBER")).to_be_visible()


def test_one_date_is_one_puzzle_in_every_zone_and_locale(arrive):
    places = [
        ("Pacific/Kiritimati", "00:05", "en-US"),
        ("Asia/Kathmandu", "00:05", "th-TH"),
        ("Europe/Rome", "12:00", "fa-IR"),
        ("Pacific/Pago_Pago", "23:55", "ar-SA"),
    ]
    layouts = set()
    for zone, time, locale in places:
        player = arrive(at=f"2027-03-20 {time}", zone=zone, locale=locale).open("quartets/")
        expect(player.dateline).to_have_text("No. 20 · 20 Mar")
        layouts.add(tuple(player.tiles.all_inner_texts()))
    [layout] = layouts
    assert "MARCH" in layout


@both_games
def test_a_win_after_midnight_counts_for_the_starting_date(arrive, game):
    player = arrive(at=f"{TODAY} 23:59").open(f"{game}/")
    player.begin()
    player.set_clock("2027-03-16 00:01")
    player.win()
    player.button("Today’s puzzle").click()
    expect(player.dateline).to_contain_text("No. 16")
    assert player.statistics() == (1, 100, 1, 1)
    player.win()
    assert player.statistics() == (2, 100, 2, 2)


def test_midnight_does_not_snatch_a_board_that_is_being_read(arrive):
    player = arrive(at=f"{TODAY} 23:59").open("quartets/")
    player.set_clock("2027-03-16 00:00")
    player.sees("A new puzzle is out")
    expect(player.dateline).to_contain_text("No. 15")
    player.button("Play today’s").click()
    expect(player.dateline).to_contain_text("No. 16")


@both_games
def test_an_untouched_or_finished_game_gives_way_overnight(arrive, game):
    player = arrive(at=f"{TODAY} 22:00").open(f"{game}/")
    player.leave_until("2027-03-16 08:00")
    expect(player.dateline).to_contain_text("No. 16")
    player.win()
    player.leave_until("2027-03-17 08:00")
    expect(player.dateline).to_contain_text("No. 17")
    expect(player.button("Share")).to_be_hidden()


@both_games
def test_a_game_in_progress_stays_overnight_with_a_notice_even_if_the_tab_reloads(arrive, game):
    player = arrive(at=f"{TODAY} 22:00").open(f"{game}/")
    player.begin()
    player.leave_until("2027-03-16 08:00")
    player.sees("A new puzzle is out")
    expect(player.dateline).to_contain_text("No. 15")
    player.reload()
    expect(player.dateline).to_contain_text("No. 15")


def test_a_new_visit_opens_on_today_and_offers_yesterdays_unfinished_game(player):
    player.open("quad-word/").begin()
    player.set_clock("2027-03-16 08:00")
    player.open("quad-word/")
    expect(player.dateline).to_contain_text("No. 16")
    player.link("Finish it").click()
    expect(player.dateline).to_contain_text("No. 15")
    player.win()
    assert player.statistics() == (1, 100, 1, 1)


def test_yesterdays_game_is_offered_at_home_and_after_todays_and_mends_the_streak(player):
    player.open("quartets/").begin()
    player.set_clock("2027-03-16 08:00")
    player.open().sees("Yesterday’s still counts")
    player.open("quartets/").win()
    player.link("Finish it").click()
    expect(player.dateline).to_contain_text("No. 15")
    player.win()
    assert player.statistics() == (2, 100, 2, 2)
    expect(player.open("quartets/").link("Finish it")).to_be_hidden()


def test_a_streak_lasts_through_the_next_day_and_no_longer(player):
    player.open("quad-word/").win()
    player.set_clock("2027-03-16 12:00")
    assert player.open("quad-word/").statistics() == (1, 100, 1, 1)
    player.set_clock("2027-03-17 12:00")
    assert player.open("quad-word/").statistics() == (1, 100, 0, 1)
    player.win()
    assert player.statistics() == (2, 100, 1, 1)


@both_games
def test_a_finished_game_reloaded_five_times_counts_once(player, game):
    player.open(f"{game}/").win()
    for _ in range(5):
        player.reload()
    expect(player.page.get_by_role("timer")).to_have_text("12:00:00")
    assert player.statistics() == (1, 100, 1, 1)


def test_a_game_never_finished_is_not_played_and_the_streak_lapses(player):
    player.open("quad-word/").win()
    player.set_clock("2027-03-16 12:00")
    player.open("quad-word/").begin()
    player.set_clock("2027-03-17 12:00")
    assert player.open("quad-word/").statistics() == (1, 100, 0, 1)


@both_games
def test_archive_games_touch_neither_today_nor_the_statistics(player, game):
    player.open(f"{game}/").begin()
    today = player.page.locator("#table").inner_text()
    player.open(f"{game}/#day=2027-03-14").win()
    assert player.shared_text().endswith("/#day=2027-03-14")
    player.open(f"{game}/#day=2027-03-13").lose()
    assert player.open(f"{game}/").page.locator("#table").inner_text() == today
    assert player.statistics() == (0, 0, 0, 0)


@pytest.mark.parametrize("day", ["2027-02-28", "2027-03-05", "2027-12-01"], ids=["before", "gap", "after"])
def test_a_day_with_no_puzzle_says_so_and_offers_practice(arrive, day):
    player = arrive(at=f"{day} 12:00").open("quartets/")
    player.sees("No puzzle today")
    expect(player.page.locator("#unavailable").get_by_role("link", name="Free play")).to_be_visible()
    player.open("quad-word/").page.locator("#unavailable").get_by_role("link", name="Practice").click()
    expect(player.button("Q")).to_be_visible()


def test_an_archive_link_to_tomorrow_or_to_no_date_gives_a_notice(player):
    for day, notice in [("2027-03-16", "Not out yet"), ("2027-02-30", "No such day"), ("", "No such day")]:
        player.open(f"quartets/#day={day}").sees(notice)
        expect(player.tiles).to_have_count(0)
    player.button("Today’s puzzle").click()
    expect(player.tiles).to_have_count(16)
