"""Reaching a game: by a link, in a frame, or over a bad connection."""

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.test_sharing import link_to

FRIENDS = link_to(sample.ANSWERS)


def hold(player, pattern):
    """Leaves requests unanswered, and gives the list that gathers them."""
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return held


def test_the_full_rules_lead_back_to_a_friends_puzzle(player):
    player.open(f"quad-word/{FRIENDS}", keep_rules=True).link("Full rules and tips").click()
    player.page.wait_for_url("**/how-to-play/*")
    player.link("Play Quad Word").click()
    expect(player.dateline).to_have_text("Shared puzzle")


def test_punctuation_after_a_link_is_ignored(player):
    for mark in [".", ")", ").", "”,"]:
        expect(player.open(f"quad-word/{FRIENDS}{mark}").dateline).to_have_text("Shared puzzle")
        expect(player.open(f"quartets/#day=2027-03-02{mark}").dateline).to_have_text("No. 2 · 2 Mar")


def test_todays_result_leads_to_that_puzzle_before_and_after_the_readers_midnight(player, arrive):
    player.open("quartets/").win()
    link = player.shared_text().split()[-1]
    expect(arrive(at="2027-03-16 00:10").open(link).dateline).to_have_text("No. 15 · 15 Mar")
    prompt = arrive().open(link)
    prompt.win()
    prompt.leave_until("2027-03-16 08:00")
    expect(prompt.dateline).to_contain_text("No. 16")
    assert prompt.statistics() == (1, 100, 1, 1)


def test_a_game_in_a_frame_leaves_the_article_where_it_is(arrive, serve, site):
    article = b"""<!doctype html><input autofocus><div style="height: 4000px"></div>
      <iframe src="quartets/" width="380" height="700"></iframe>"""
    page = arrive(serve(site | {"article.html": article}, headers={}).url).open("article.html", True).page
    frame = page.frame_locator("iframe")
    expect(frame.locator(".tile")).to_have_count(16)
    assert page.evaluate("scrollY") == 0
    expect(page.locator("input")).to_be_focused()
    frame.get_by_role("button", name="How to play").click()
    expect(frame.get_by_role("dialog")).to_be_visible()


def test_the_archive_shows_the_chosen_month_though_its_file_hangs(arrive):
    player = arrive(at="2027-05-10 12:00").open("quartets/archive/")
    hold(player, "**/2027-04.json")
    player.button("Earlier month").click()
    expect(player.page.locator("#days a").first).to_have_attribute("href", "../#day=2027-04-01")


@pytest.mark.parametrize(
    ("path", "file"),
    [("quad-word/", "words.json"), ("quartets/", "2027-03.json"), ("quartets/#practice", "bank.json")],
)
def test_a_file_that_hangs_shows_the_wait_and_then_a_way_to_try_again(arrive, serve, drawn_site, path, file):
    player = arrive(serve(drawn_site).url).open(path.split("#")[0])
    held = hold(player, f"**/{file}")
    player.page.goto(player.url + path)
    player.sees("Loading…")
    player.sees("Still loading")
    player.page.route(f"**/{file}", lambda route: route.continue_())
    player.button("Try again").click()
    expect(player.page.locator("#table")).to_be_visible()
    assert held


def test_a_game_that_comes_late_is_still_shown(player):
    player.open("quad-word/")
    held = hold(player, "**/words.json")
    player.page.reload()
    player.sees("Still loading")
    held[0].continue_()
    expect(player.button("Q")).to_be_visible()


def test_keys_meant_for_a_game_that_hangs_are_not_played_on_the_next(arrive):
    player = arrive(at="2027-04-15 12:00").open("quad-word/")
    hold(player, "**/2027-03.json")
    player.page.evaluate("location.hash = 'day=2027-03-02'")
    player.sees("Loading…")
    player.type("SLATE")
    player.link("Today").click()
    expect(player.button("Q")).to_be_visible()
    assert player.rows() == []


def test_after_the_word_list_fails_practice_asks_for_it_again(player):
    player.page.route("**/words.json", lambda route: route.abort(), times=1)
    player.open("quad-word/").sees("The word list did not load")
    player.page.locator("#unavailable").get_by_role("link", name="Practice").click()
    expect(player.button("Q")).to_be_visible()
