"""Whole games on a site that the command line has just drawn and baked."""

import base64
import json
from datetime import date

import pytest
from playwright.sync_api import expect

from benchmarks import pages as benchmark
from tests.browser.player import TODAY


@pytest.fixture
def player(arrive, serve, drawn_site):
    return arrive(serve(drawn_site).url)


def daily(files, game, day=TODAY):
    return json.loads(base64.b64decode(json.loads(files[f"data/{game}/{day[:7]}.json"])["days"]))[day]


def practice(player, game):
    expect(player.page.locator("#new-game")).to_be_visible()
    return json.loads(player.storage()[f"fourfold:/games/:{game}:game:practice"])["game"]["puzzle"]


def groups(board):
    return [group["words"] for group in board["groups"]]


def misses(answers):
    words = ["AAHED", "ZONES", "FUZZY", "JINKS", "QUOTH", "VEXED", "WALKS", "BOXED", "CATER", "MUMMY"]
    return [word for word in words if word not in answers][:9]


def test_the_solvers_line_wins_quad_word_at_par(player, drawn_site):
    line = daily(drawn_site, "quad-word")["line"]
    player.open("quad-word/").type(*line)
    player.sees(f"Solved in {len(line)}, level with par.")


def test_quartets_is_won_one_day_and_lost_the_next(player, drawn_site):
    board = daily(drawn_site, "quartets")
    player.open("quartets/").submit(*groups(board))
    player.button("Explanation").click()
    expect(player.page.locator(".traps li")).to_have_count(len(board["traps"]))
    player.set_clock("2027-03-16 12:00")
    player.open("quartets/").submit(*zip(*groups(daily(drawn_site, "quartets", "2027-03-16")), strict=True))
    player.sees("Too many mistakes")
    assert player.statistics() == (2, 50, 0, 1)


def test_practice_counts_for_nothing_and_its_link_outlives_the_word_lists(player, arrive):
    answers = practice(player.open("quad-word/#practice"), "quad-word")["answers"]
    player.type(*answers)
    text = player.shared_text()
    assert not any(answer in text for answer in answers)
    player.page.locator("#result").get_by_role("button", name="New game").click()
    expect(player.button("Q")).to_be_visible()
    player.type(*misses(practice(player, "quad-word")["answers"]))
    player.reload()
    player.sees("Out of guesses")
    player.open("quad-word/#practice").sees("Out of guesses")
    assert player.open("quad-word/").rows() == []
    assert player.statistics() == (0, 0, 0, 0)

    friend = arrive().open("quad-word/#" + text.split("#")[1])
    friend.type(*answers)
    friend.sees("Solved in 4.")
    assert friend.statistics() == (0, 0, 0, 0)


def test_free_play_counts_for_nothing_and_its_link_outlives_the_bank(player, arrive):
    board = practice(player.open("quartets/#practice"), "quartets")
    layout = player.tiles.all_text_contents()
    player.submit(*groups(board))
    text = player.shared_text()
    player.page.locator("#result").get_by_role("button", name="New game").click()
    expect(player.tiles).to_have_count(16)
    second = practice(player, "quartets")
    assert not {group["name"] for group in board["groups"]} & {group["name"] for group in second["groups"]}
    player.submit(*zip(*groups(second), strict=True))
    player.sees("Too many mistakes")
    assert player.statistics() == (0, 0, 0, 0)

    friend = arrive().open("quartets/#" + text.split("#")[1])
    assert friend.tiles.all_text_contents() == layout


def test_free_play_works_offline_after_a_visit_to_the_home_page(arrive, serve, drawn_site):
    host = serve(drawn_site)
    player = arrive(host.url, service_workers="allow").open()
    player.wait_until_installed()
    host.is_down = True
    expect(player.open("quartets/#practice").tiles).to_have_count(16)


@pytest.mark.parametrize(("path", "budget"), [("", 60_000), ("quartets/", 60_000), ("quad-word/", 90_000)])
def test_a_page_is_light_and_does_not_shift(browser, drawn_dist, path, budget):
    with benchmark.serving(drawn_dist) as url:
        arrival = benchmark.first_visit(browser, url + path, date.fromisoformat(TODAY))
    assert 20_000 < arrival.gzipped_bytes <= budget
    assert arrival.layout_shift < 0.005
    assert not any("bank" in address for address in arrival.addresses)
