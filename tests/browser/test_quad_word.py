"""Quad Word, played on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sample import ANSWERS, MISSES


def marks(within):
    return within.evaluate_all("(parts) => parts.map((part) => part.dataset.mark ?? null)")


def test_a_guess_is_marked_on_each_board_separately(player):
    player.open("quad-word/").type("SPEED")
    first_rows = [
        board.locator(".row").first.locator(".cell") for board in player.page.locator(".board").all()
    ]
    assert marks(first_rows[0]) == ["grey", "grey", "amber", "grey", "grey"]
    assert marks(first_rows[3]) == ["grey", "grey", "grey", "green", "amber"]


def test_a_solved_board_takes_no_more_guesses(player):
    player.open("quad-word/").type("CRANE", "SLATE")
    player.page.keyboard.type("ro")
    assert player.rows(0) == ["CRANE"]
    assert player.rows(1) == ["CRANE", "SLATE", "RO"]


def test_a_short_word_a_non_word_and_a_repeat_say_why_and_cost_nothing(player):
    player.open("quad-word/").type("SLATE")
    for word, why in [
        ("ROU", "Not enough letters"),
        ("XXXXX", "Not in the word list"),
        ("SLATE", "Already guessed"),
    ]:
        player.type(word)
        expect(player.announcement).to_have_text(why)
        for _ in word:
            player.page.keyboard.press("Backspace")
    assert player.rows() == ["SLATE"]


def test_a_non_word_shows_as_such_before_enter(player):
    player.open("quad-word/").page.keyboard.type("slatx")
    refused = player.page.locator('[data-row="refused"]')
    expect(refused).to_have_count(4)
    player.page.keyboard.press("Backspace")
    player.page.keyboard.type("e")
    expect(refused).to_have_count(0)


def test_keys_show_a_quarter_for_each_board_and_sink(player):
    player.open("quad-word/").type("SLATE")
    assert marks(player.button("E").locator(".quarter")) == ["green", "grey", "grey", "amber"]
    expect(player.button("A")).not_to_have_attribute("data-sunk", "")
    player.type("CRANE")
    assert marks(player.button("E").locator(".quarter")) == [None, "grey", "grey", "amber"]
    expect(player.button("A")).to_have_attribute("data-sunk", "")


def test_the_keys_follow_a_guess_that_is_animated(arrive):
    player = arrive(reduced_motion="no-preference").open("quad-word/")
    player.type("SLATE", "CRANE")
    expect(player.button("A")).to_have_attribute("data-sunk", "")
    assert marks(player.button("E").locator(".quarter")) == [None, "grey", "grey", "amber"]


@pytest.mark.parametrize("waits", [True, False], ids=["one by one", "in a rush"])
def test_guesses_that_unfold_leave_the_page_as_a_reload_draws_it(arrive, waits):
    def drawn():
        look = "(it) => [it.textContent, { ...it.dataset }, it.ariaLabel, it.ariaDescription]"
        return player.page.locator("#boards *, #keyboard *").evaluate_all(f"(parts) => parts.map({look})")

    player = arrive(reduced_motion="no-preference").open("quad-word/")
    guesses = ["SLATE", ANSWERS[0], ANSWERS[2], "ROUND"]
    for some in zip(guesses) if waits else [guesses]:
        player.type(*some)
        expect(player.announcement).to_contain_text(some[-1])
    unfolded = drawn()
    player.reload()
    assert player.rows() == guesses
    assert drawn() == unfolded


def test_no_board_blinks_when_playing_on_adds_a_row(arrive):
    player = arrive(reduced_motion="no-preference").open("quad-word/")
    player.run_out()
    player.button("Play on").press("Enter")
    player.page.evaluate("""() => {
      const [frame, last] = [document.querySelector("#boards"), ".board:last-child"];
      window.seen = new Set();
      const look = () => seen.add(frame.querySelector(`${last} .row`).textContent);
      new MutationObserver(look).observe(frame, { childList: true, subtree: true });
    }""")
    player.type(ANSWERS[0])
    assert player.page.evaluate("[...seen]") == [MISSES[0]]


def test_the_fourth_board_solved_on_guess_nine_is_a_win(player):
    player.open("quad-word/").type(*MISSES[:5], *ANSWERS)
    player.sees("Solved in 9, 3 over par. Streak: 1 day.")
    assert player.statistics() == (1, 100, 1, 1)


def test_a_loss_shows_the_missed_words_and_shares_no_letters(player):
    player.open("quad-word/").type("MOIST", *MISSES[:7], "BLUFF")
    player.button("See the answers").press("Enter")
    player.sees("You missed CRANE and WIDEN. Streak: 0 days.")
    captions = "(boards) => boards.map((board) => getComputedStyle(board, '::after').content)"
    shown = player.page.locator(".board").evaluate_all(captions)
    assert shown == ['"Answer: CRANE"', "none", "none", '"Answer: WIDEN"']
    expect(player.page.get_by_role("img", name="Board 1. Missed: the word was CRANE.")).to_be_visible()
    assert (
        player.shared_text()
        == f"Fourfold Quad Word #15 (par 6)\n🟥1️⃣\n9️⃣🟥\n{player.url}quad-word/#day=2027-03-15"
    )
    assert player.statistics() == (1, 0, 0, 0)


def test_the_review_counts_what_remained_beside_the_solvers_line(player):
    player.open("quad-word/").type("JUMBO", *ANSWERS)
    player.button("Review").click()
    boards = [f"Board {number} {answer}" for number, answer in enumerate(ANSWERS, 1)]
    expect(player.page.get_by_role("dialog").locator("thead th")).to_have_text(
        ["Turn", "Your guess", "Words still possible after your guess", "Par game", *boards]
    )
    rows = player.page.get_by_role("dialog").locator("tbody tr")
    expect(rows.first.get_by_role("cell")).to_have_text(["JUMBO", "6", "1", "1", "6", "SLATE"])
    expect(rows.last.get_by_role("cell")).to_have_text(["", "", "", "", "", "WIDEN"])


def test_practice_survives_a_reload_and_deals_again_when_asked(player):
    player.open("quad-word/").link("Practice").click()
    expect(player.button("New game")).to_be_visible()
    player.type("JUMBO")
    player.reload()
    assert player.rows() == ["JUMBO"]
    player.button("New game").click()
    player.button("Keep playing").click()
    assert player.rows() == ["JUMBO"]
    player.button("New game").click()
    player.button("Start a new game").click()
    expect(player.page.locator(".cell[data-mark]").filter(visible=True)).to_have_count(0)
    player.type("CHAMP")
    assert player.rows() == ["CHAMP"]


def test_the_question_about_giving_up_goes_when_its_game_does(player):
    player.open("quad-word/").link("Practice").click()
    expect(player.button("New game")).to_be_visible()
    player.type("JUMBO")
    player.button("New game").click()
    player.sees("Give up this game?")
    player.page.go_back()
    expect(player.dateline).to_contain_text("No. 15")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_par_shows_during_a_daily_and_in_practice(player):
    count = player.page.locator("#guesses-left")
    player.open("quad-word/")
    assert count.aria_snapshot() == "- paragraph: 9 guesses left · par 6"
    player.open("quad-word/#practice")
    assert re.fullmatch("- paragraph: 9 guesses left · par [4-9]", count.aria_snapshot())


def test_the_result_takes_no_tap_as_it_arrives(arrive):
    player = arrive(reduced_motion="no-preference")
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.open("quad-word/").win()
    expect(player.button("Share")).to_have_css("pointer-events", "none")
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(player.button("Share")).to_have_css("pointer-events", "auto")


def test_new_game_asks_nothing_before_the_first_guess_or_after_the_last(player):
    player.open("quad-word/#practice").button("New game").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.lose()
    player.page.locator("#new-game").click()
    player.sees("9 guesses left")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_practice_from_a_dailys_result_resumes_the_game_under_way(player):
    player.open("quad-word/#practice").type("JUMBO")
    player.open("quad-word/").win()
    player.button("Practice").click()
    player.sees("8 guesses left")
    assert player.rows() == ["JUMBO"]
