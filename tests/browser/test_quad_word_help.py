"""Quad Word's hints, giving up, playing on, meanings and lessons."""

import json
import re

import pytest
from playwright.sync_api import expect

from generator.games.quad_word.modes import MODES
from tests.browser import sample
from tests.browser.player import SMALL_PHONE, TODAY
from tests.browser.sample import ANSWERS, MISSES
from tests.browser.test_access import check

FIRST_BOARD = "Board 1 top left"
MEANINGS = {"CRANE": "A <b>tall</b> machine & a bird.", "BLUFF": "To pretend."}


def hinted(player):
    return player.page.locator("[data-hinted]").evaluate_all("(all) => all.map((it) => it.dataset.known)")


def meanings(within):
    return within.get_by_role("list", name="Meanings").get_by_role("listitem")


def test_a_hint_shows_a_new_letter_and_follows_a_reload_and_an_export(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quad-word/")
    player.type("CHAMP")
    player.button("Hint").click()
    expect(player.button(FIRST_BOARD)).to_be_in_viewport(ratio=1)
    check(player)
    player.button(FIRST_BOARD).click()
    expect(player.announcement).to_have_text("Board 1: letter 2 is R.")
    player.take_hint(FIRST_BOARD)
    player.take_hint("Board 4 bottom right")
    player.reload()
    assert hinted(player) == ["R", "N", "W"]
    expect(player.page.get_by_role("img", name="Hint: letter 1 is W.")).to_be_visible()
    check(player)

    other = arrive().open("quad-word/")
    other.import_history(player.export_history())
    assert hinted(other) == ["R", "N", "W"]
    other.win()
    other.sees("Solved in 5, 1 under par. You took 3 hints. Streak: 1 day.")
    expect(other.page.locator("#headline")).to_have_text("You got there!")
    assert "\n💡 3 hints\n" in other.shared_text()


def test_no_hint_is_offered_on_a_board_that_is_solved_or_spelt_out(player):
    player.open("quad-word/").type("MOIST", "CRATE")
    player.take_hint(FIRST_BOARD)
    player.button("Hint").press("Enter")
    offers = player.page.get_by_role("group", name="which board").get_by_role("button")
    expect(offers).to_have_text(["Board 3 bottom left", "Board 4 bottom right"])


def test_giving_up_is_a_loss_that_shows_the_answers_and_can_be_reviewed(player):
    player.open("quad-word/").give_up()
    expect(player.announcement).to_contain_text("Gave up. You missed CRANE, MOIST, BLUFF and WIDEN.")
    expect(player.page.locator("[data-answer]")).to_have_count(4)
    assert player.statistics() == (1, 0, 0, 0)
    player.button("Review").click()
    player.sees("Par is 6.")


def test_playing_on_hides_the_answers_and_changes_no_result(arrive, serve):
    url = serve(sample.bake(meanings=MEANINGS)).url
    stopped = arrive(url).open("quad-word/")
    stopped.lose()
    player = arrive(url, viewport=SMALL_PHONE).open("quad-word/")
    player.run_out()
    expect(player.announcement).to_contain_text("Out of guesses. Play on, or see the answers.")
    player.reload()
    assert not any(answer in player.page.locator("main").inner_html() for answer in ANSWERS)
    check(player)
    player.button("Play on").click()
    player.type("CRATE")
    player.take_hint("Board 2 top right")
    player.reload()
    player.sees("9 guesses left")
    assert (player.rows(), hinted(player)) == ([*MISSES, "CRATE"], ["M"])
    expect(player.button("Enter")).to_be_in_viewport(ratio=1)
    player.win()
    expect(player.page.locator("#headline")).to_have_text("Finished after all")
    player.sees("It still counts as a loss.")
    assert player.shared_text() == stopped.shared_text()
    assert player.statistics() == (1, 0, 0, 0)


@pytest.mark.parametrize("mode", MODES[1:], ids=lambda mode: mode.id)
def test_practice_in_each_mode_has_hints_and_a_par(player, mode):
    player.open(f"quad-word/#practice={mode.id}").button("Hint").press("Enter")
    expect(player.page.locator(".offers button").last).to_be_visible()
    if mode.in_turn:
        expect(player.page.locator(".offers button")).to_have_text([FIRST_BOARD])
    player.page.locator(".offers button").first.press("Enter")
    game = json.loads(player.storage()[f"fourfold:/games/:quad-word:game:practice-{mode.id}"])["game"]
    line = game["puzzle"]["line"]
    player.type(*line[len(game["guesses"]) :])
    player.sees("level with par. You took 1 hint.")
    player.button("Review").click()
    player.sees(f"Par is {len(line)}, and you took {len(line)}.")


def test_the_review_names_a_costly_turn_and_opens_a_count(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quad-word/")
    player.type("JUMBO", "GLYPH", "VIXEN", *ANSWERS)
    player.button("Review").click()
    player.sees(
        "Par is 6, and you took 7. Guesses 1 to 3 found no word; the computer made only 2 such guesses."
    )
    player.sees("Guesses 2 and 3 (GLYPH, VIXEN): Board 2 had only one word left, MOIST.")
    count = player.button("6 words for board 1 after guess 1")
    count.press("Enter")
    expect(player.page.locator(".left")).to_contain_text("CRANE CRATE CRAZE SLATE SPEED WIDEN")
    check(player)
    count.press("Enter")
    expect(player.page.locator(".left")).to_have_count(0)


def test_meanings_load_after_the_game_and_are_text(arrive, serve):
    own = {"answers": ANSWERS, "meanings": {"WIDEN": "From the day."}}
    player = arrive(serve(sample.bake({("quad-word", TODAY): own}, MEANINGS)).url)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("quad-word/").begin()
    assert [url for url in asked if "meanings" in url] == []
    player.win()
    lines = ["CRANE A <b>tall</b> machine & a bird.", "BLUFF To pretend.", "WIDEN From the day."]
    expect(meanings(player.page.locator("#result"))).to_have_text(lines)
    check(player)
    player.button("Review").click()
    player.sees("Turn by turn")
    expect(meanings(player.page.get_by_role("dialog"))).to_have_count(0)
    player.page.keyboard.press("Escape")
    pointer = player.page.get_by_text("Press Review for the words’ meanings.")
    expect(pointer).to_be_hidden()
    player.page.set_viewport_size(SMALL_PHONE)
    expect(pointer).to_be_in_viewport(ratio=1)
    check(player)
    player.button("Review").click()
    expect(meanings(player.page.get_by_role("dialog"))).to_have_text(lines)


def test_letters_fit_their_rows_when_the_result_squeezes_the_boards(arrive, serve):
    wordy = dict.fromkeys(ANSWERS, "A meaning that is long enough to need a second line on a phone.")
    player = arrive(serve(sample.bake(meanings=wordy)).url).open("quad-word/")
    player.run_out()
    player.button("Play on").click()
    player.win()
    expect(meanings(player.page)).to_have_count(4)
    cell = player.page.locator("#boards .cell").first
    assert cell.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") <= cell.bounding_box()["height"]


def test_a_rescue_says_that_par_counts_the_given_guesses(player):
    player.open("quad-word/#practice=rescue").sees("7 guesses left")
    assert re.search(r"7 guesses left · par \d in all", player.page.locator("#guesses-left").aria_snapshot())


def test_the_review_does_without_meanings_that_will_not_load(arrive, serve):
    player = arrive(serve(sample.bake(meanings=MEANINGS)).url)
    player.page.route("**/meanings.json", lambda route: route.abort())
    player.open("quad-word/").win()
    player.button("Review").click()
    player.sees("Par is 6, and you took 4.")
    expect(meanings(player.page)).to_have_count(0)


def test_hints_meanings_and_the_review_work_offline_without_having_been_used_online(arrive, serve):
    host = serve(sample.bake(meanings=MEANINGS))
    player = arrive(host.url, service_workers="allow", viewport=SMALL_PHONE).open()
    player.wait_until_installed()
    host.is_down = True
    player.open("quad-word/").take_hint(FIRST_BOARD)
    player.win()
    player.button("Review").click()
    expect(meanings(player.page.get_by_role("dialog"))).to_have_count(2)
