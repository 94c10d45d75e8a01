"""What a player keeps through imports, reloads, flights and damage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, TODAY
from tests.browser.test_access import check
from tests.browser.test_quartets import picked
from tests.browser.test_saves import PREFIX

SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile Safari/604.1"
TWO_WINS = {"2027-03-13": 6, "2027-03-14": 7}


def export(daily, saves=None, others=()):
    history = {"daily": daily, "archive": {}, "saves": saves or {}}
    games = dict.fromkeys(["quad-word", *others], history)
    return json.dumps({"kind": "fourfold-history", "format": 1, "games": games}).encode()


def save(kind, guesses):
    return {"kind": kind, "savedAt": 1, "game": {"puzzle": {"answers": sample.ANSWERS}, "guesses": guesses}}


def give_results(player, results):
    player.open().store({f"{PREFIX}quad-word:daily": json.dumps({"format": 1, "results": results})})


def test_a_daily_stays_a_daily_when_an_import_has_it_further_on_from_the_archive(player):
    player.open("quad-word/").begin()
    answer = player.import_history(export({}, {TODAY: save("archive", ["SLATE", "ROUND"])}))
    assert answer == "Imported 1 unfinished game."
    player.win()
    player.sees("Solved in 6, level with par. Streak: 1 day.")


def test_an_import_leaves_a_practice_game_under_way(player):
    player.open("quad-word/#practice").type("JUMBO")
    player.import_history(export({}, {"practice": save("practice", sample.ANSWERS)}))
    assert player.rows() == ["JUMBO"]


def test_an_import_redraws_the_figures_and_says_what_it_did(player):
    player.open("quad-word/").win()
    other = player.new_tab().open("quad-word/")
    other.button("Statistics").click()
    assert player.import_history(export(TWO_WINS)) == "Imported 2 new results."
    player.sees("Streak: 3 days.")
    expect(other.page.locator('[data-stat="streak"]')).to_have_text("3")
    assert player.import_history(export({TODAY: "lost"})) == (
        "No new results. The file differs on 1 result: what was here stands."
    )
    assert player.import_history(export({})) == "That file holds no results."
    assert player.import_history(export(TWO_WINS, others=["fives"])) == (
        "No new results. Left out: 1 game that this site does not have."
    )


def test_an_import_that_cannot_be_stored_says_so_each_time(player):
    player.open("quad-word/").page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
    for _ in range(2):
        assert "could not store" in player.import_history(export(TWO_WINS))


def test_a_finished_practice_game_stays_until_new_game(player):
    player.open().store(
        {f"{PREFIX}quad-word:game:practice": json.dumps({"format": 1, **save("practice", [])})}
    )
    player.open("quad-word/#practice").win()
    text = player.shared_text()
    player.link("Today").click()
    player.link("Practice").click()
    assert player.shared_text() == text
    assert player.new_tab().open("quad-word/#practice").shared_text() == text
    player.page.locator("#new-game").click()
    player.sees("9 guesses left")


def test_new_game_asks_before_wiping_pencil_marks(player):
    game = {"puzzle": sample.BOARD, "guesses": [], "pencil": []}
    stored = {"format": 1, "kind": "practice", "savedAt": 1, "game": game}
    player.open().store({f"{PREFIX}quartets:game:practice": json.dumps(stored)})
    player.open("quartets/#practice").pick(["ASH"])
    player.button("Pencil blue").click()
    player.button("New game").click()
    player.button("Keep playing").click()
    expect(player.button("ASH")).to_have_accessible_description("pencilled blue")


def test_a_shuffle_and_picked_tiles_survive_a_reload_and_stay_with_their_puzzle(player):
    player.open("quartets/").pick(["ASH", "KING"])
    player.button("Shuffle").click()
    order = player.tiles.all_inner_texts()
    player.reload()
    assert (player.tiles.all_inner_texts(), picked(player)) == (order, ["ASH", "KING"])
    assert picked(player.open("quartets/#day=2027-03-02")) == []


def test_typed_letters_survive_a_reload_until_they_are_played(player):
    player.open("quad-word/").page.keyboard.type("sla")
    player.reload()
    assert player.rows() == ["SLA"]
    player.type("TE")
    player.reload()
    assert player.rows() == ["SLATE"]


@pytest.mark.parametrize("game", GAMES)
def test_a_day_lost_over_the_date_line_is_offered_and_counts(arrive, game):
    leaving = arrive(at="2027-03-25 20:00", zone="America/Los_Angeles").open(f"{game}/")
    leaving.win()
    landed = arrive(at="2027-03-27 06:00", zone="Australia/Sydney").open()
    landed.store(leaving.storage())
    landed.open().sees("1 day at stake")
    landed.open(f"{game}/").win()
    landed.link("Play it").click()
    expect(landed.dateline).to_contain_text("26 Mar")
    landed.win()
    assert landed.statistics() == (3, 100, 3, 3)


def test_home_shows_the_streak_at_stake_and_leads_to_the_unfinished_game(player):
    give_results(player, TWO_WINS)
    player.open("quad-word/").begin()
    player.set_clock("2027-03-16 08:00")
    player.open().sees("2 days at stake")
    check(player)
    player.link("Finish it").click()
    expect(player.dateline).to_contain_text("No. 15")
    player.win()
    player.open().sees("3 days")
    expect(player.link("Finish it")).to_have_count(0)


def test_a_begun_daily_finished_from_the_archive_counts_as_the_texts_say(player):
    player.open("quad-word/").begin()
    player.set_clock("2027-03-20 12:00")
    player.open("quad-word/how-to-play/").sees("counts whenever you finish it, even from the archive")
    player.open("quad-word/archive/").sees("Only a game that you began on its own day counts")
    player.link("15 March 2027: 1 of 9 guesses used").click()
    expect(player.dateline).to_contain_text("No. 15")
    player.win()
    assert player.statistics() == (1, 100, 0, 1)


def test_damaged_results_are_salvaged_and_the_player_is_told_once(player):
    give_results(player, {"2027-03-01": None, **TWO_WINS})
    player.open("quad-word/").sees("Your saved results were damaged")
    assert player.statistics() == (2, 100, 2, 2)
    player.reload()
    expect(player.page.get_by_text("damaged")).to_have_count(0)


def test_settings_chosen_in_two_tabs_both_hold(player):
    one, other = player.open(), player.new_tab().open()
    other.button("Settings").click()
    one.choose("Dark")
    expect(other.page.locator("html")).to_contain_class("dark")
    other.page.get_by_label("Colour-blind mode").check()
    for tab in (one, other):
        expect(tab.page.locator("html")).to_contain_class("dark shapes")
    expect(other.page.get_by_label("Dark")).to_be_checked()


def test_on_safari_a_player_with_a_streak_is_told_once_how_to_keep_it(arrive):
    safari, chromium = arrive(user_agent=SAFARI), arrive()
    for player in (chromium, safari):
        give_results(player, TWO_WINS)
        player.open("quad-word/").win()
    safari.sees("may forget your streak")
    safari.reload()
    safari.page.wait_for_load_state("networkidle")
    for player in (chromium, safari):
        expect(player.page.get_by_text("may forget your streak")).to_have_count(0)
