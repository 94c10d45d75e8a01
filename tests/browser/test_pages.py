"""The pages around the games: home, archive, guides, credits and settings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_greet_a_first_visit_only(player, game):
    rules = player.page.get_by_role("dialog", name="How to play")
    player.open(f"{game}/", keep_rules=True)
    expect(rules).to_be_visible()
    player.button("Play").click()
    player.reload()
    expect(rules).to_be_hidden()
    player.button("How to play").click()
    player.link("Full rules and tips").click()
    headings = player.page.get_by_role("heading", level=2)
    expect(headings).to_have_text(["Rules", "Controls", "Strategy", "Common questions"])


def test_the_home_page_shows_each_games_state_and_streak(player):
    quad_word, quartets = (player.page.get_by_role("region", name=name) for name in ("Quad Word", "Quartets"))
    player.open()
    quad_word.get_by_role("heading").click(force=True)
    player.button("Play").click()
    expect(player.button("Q")).to_be_visible()
    player.win()
    player.link("Play Quartets").click()
    player.button("Play").click()
    player.begin()
    player.open()
    expect(quad_word.get_by_role("definition")).to_have_text(["Solved in 4", "1 day"])
    expect(quartets.get_by_role("definition")).to_have_text(["0 of 4 groups found", "0 days"])
    player.leave_until("2027-03-16 08:00")
    expect(quad_word.get_by_role("definition")).to_have_text(["Not played yet", "1 day"])


def test_the_archive_shows_results_and_links_only_to_days_that_are_out(player):
    player.open("quad-word/").win()
    player.open("quad-word/#day=2027-03-02").lose()
    player.open("quad-word/#day=2027-03-03").begin()
    player.link("Archive").click()
    expect(player.page.locator("#days a")).to_have_count(14)
    expect(player.link("15 March 2027: Solved in 4")).to_be_visible()
    expect(player.link("2 March 2027: Out of guesses")).to_be_visible()
    player.link("3 March 2027: 1 of 9 guesses used").click()
    expect(player.dateline).to_have_text("No. 3 · 3 Mar")


def test_the_archive_turns_from_month_to_month_and_back_returns_to_it(arrive):
    player = arrive(at="2027-05-10 12:00").open("quartets/archive/")
    expect(player.button("Later month")).to_be_disabled()
    player.button("Earlier month").click()
    first, monday = (player.link(f"{day} April 2027: Not played") for day in (1, 5))
    assert first.bounding_box()["x"] > monday.bounding_box()["x"]
    first.click()
    player.page.go_back()
    expect(player.page.get_by_role("combobox", name="Month")).to_have_value("2027-04")


def test_a_past_days_result_leads_back_to_its_month_where_a_flawless_win_is_a_plain_tick(arrive):
    player = arrive(at="2027-05-10 12:00").open("quartets/")
    player.win()
    expect(player.link("Back to the archive")).to_be_hidden()
    player.open("quartets/#day=2027-03-02").win()
    player.link("Back to the archive").click()
    expect(player.link("2 March 2027: Solved with no mistakes").locator("small")).to_have_text("✓")


def test_the_brief_rules_explain_par_and_the_order_of_the_colours(player):
    player.open("quad-word/", keep_rules=True).sees("Par is the number of guesses")
    player.open("quartets/", keep_rules=True).sees("from easiest to trickiest")


def test_an_archive_with_no_past_says_so(arrive):
    arrive(at="2027-02-01 12:00").open("quartets/archive/").sees("There are no past puzzles yet.")


def test_the_theme_follows_the_system_until_one_is_chosen(arrive):
    player = arrive(color_scheme="dark").open()
    page = player.page.locator("html")
    expect(page).to_have_class(re.compile("dark"))
    player.choose("Light")
    expect(page).not_to_have_class(re.compile("dark"))
    player.open("credits/").sees("SIL Open Font License")
    expect(page).not_to_have_class(re.compile("dark"))
