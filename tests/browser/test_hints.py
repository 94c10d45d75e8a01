"""Hints, giving up and playing on, in Quartets."""

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import PHONE, SMALL_PHONE, TODAY
from tests.browser.sample import BALLS, CHESS, NUMBERS, ONE_AWAY, TREES
from tests.browser.test_access import check
from tests.browser.test_screens import overflow

BLUE_STEPS = ["Blue: the kind of link", "Blue: one of its words", "Blue: its name"]


def given(player):
    return player.page.get_by_role("region", name="Your hints").get_by_role("listitem")


def test_hints_come_in_steps_and_a_hinted_win_keeps_the_streak_and_counts_them(player):
    player.open("quartets/").button("Hint").press("Enter")
    told = [
        "Blue: A blank to fill. Each goes before the same word.",
        "Blue: A blank to fill. Each goes before the same word. One word is FIRE.",
        "Blue: ___ball. One word is FIRE.",
    ]
    for offer, line in zip(BLUE_STEPS, told, strict=True):
        player.button(offer).press("Enter")
        expect(player.page.locator("dialog li:focus")).to_have_text(line)
    expect(player.page.get_by_role("dialog").get_by_role("button", name="Blue")).to_have_count(0)
    check(player)
    player.page.keyboard.press("Escape")
    expect(player.button("Hint")).to_be_focused()
    player.reload()
    expect(given(player)).to_have_text(told[-1:])
    check(player)
    player.win()
    expect(given(player)).to_have_count(0)
    expect(player.page.locator("#headline")).to_have_text("You got there!")
    player.sees("Solved with no mistakes. You took 3 hints. Streak: 1 day.")
    assert "🟪🟪🟪🟪\n💡 3 hints\n" in player.shared_text()


def test_every_hint_can_be_read_without_scrolling_and_the_latest_is_nearest_the_board(arrive):
    player = arrive(viewport=PHONE).open("quartets/")
    for step in ("the kind of link", "one of its words", "its name"):
        for level in ("Purple", "Yellow", "Blue", "Green"):
            player.take_hint(f"{level}: {step}")
    expect(given(player)).to_contain_text(["Hiding a number", "Trees", "___ball", "Chess pieces"])
    for line in given(player).all():
        expect(line).to_be_in_viewport(ratio=1)
    assert "Green" in min(given(player).all(), key=lambda line: line.bounding_box()["y"]).inner_text()


def test_two_hints_and_a_wrong_guess_fit_the_smallest_phone(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quartets/")
    player.submit(ONE_AWAY)
    for level in ("Blue", "Purple"):
        player.take_hint(f"{level}: the kind of link")
    expect(given(player)).to_have_count(2)
    assert overflow(player) == [0, 0]
    assert player.tiles.first.bounding_box()["height"] >= 44


def test_where_not_all_fits_the_newest_hint_or_wrong_guess_is_in_view_with_the_board(arrive):
    def assert_in_view(line):
        expect(line).to_be_in_viewport(ratio=1)
        assert player.page.evaluate("scrollY") == 0

    player = arrive(viewport=SMALL_PHONE).open("quartets/")
    tried = player.page.locator("#wrong-guesses li")
    for level in ("Yellow", "Green", "Blue", "Purple"):
        player.take_hint(f"{level}: the kind of link")
    for turn, guess in enumerate(sample.WRONG[:3]):
        player.submit(guess)
        assert_in_view(tried.nth(turn))
    player.button("Pencil blue").click()
    assert_in_view(tried.last)
    player.take_hint(BLUE_STEPS[1])
    assert_in_view(given(player).filter(has_text="One word is FIRE"))
    player.page.mouse.wheel(0, 1000)
    for line in [*given(player).all(), *tried.all()]:
        expect(line).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("ending", ["win", "lose", "give_up"])
def test_a_result_of_two_lines_fits_the_smallest_phone(arrive, ending):
    player = arrive(viewport=SMALL_PHONE).open("quartets/")
    player.take_hint(BLUE_STEPS[0])
    getattr(player, ending)()
    player.sees("1 new achievement" if ending == "win" else "You took 1 hint.")
    expect(given(player)).to_have_count(0)
    assert overflow(player) == [0, 0]


def test_looking_at_the_hints_costs_nothing_and_a_double_tap_takes_one(player):
    player.open("quartets/").button("Hint").press("Enter")
    expect(player.button(BLUE_STEPS[0])).to_be_visible()
    assert not any(":game:" in key for key in player.storage())
    player.button(BLUE_STEPS[0]).dblclick()
    player.page.keyboard.press("Escape")
    expect(given(player)).to_have_count(1)


def test_giving_up_asks_first_and_is_a_loss(player):
    player.open("quartets/").submit(CHESS)
    player.button("Hint").press("Enter")
    player.button("Give up").press("Enter")
    player.sees("It counts as a loss")
    check(player)
    player.button("Keep playing").press("Enter")
    expect(player.tiles).to_have_count(12)
    player.give_up()
    expect(player.page.locator("#result")).to_be_focused()
    expect(player.announcement).to_have_text("Gave up. You found 1 of the 4 groups. Streak: 0 days.")
    expect(player.page.locator("#groups [data-missed]")).to_have_count(3)
    assert player.statistics() == (1, 0, 0, 0)
    assert "🟩🟩🟩🟩\nGave up\n" in player.shared_text()
    player.open().sees("Gave up")


def test_the_hint_dialog_says_what_a_hint_costs(player):
    counted = "Your result shows how many hints you took."
    daily = f"{counted} A win still adds to your streak, but earns no achievement for skill."
    for path, cost in [("quartets/", daily), ("quartets/#day=2027-03-02", counted)]:
        player.open(path).button("Hint").press("Enter")
        expect(player.page.locator("#hints .aside")).to_have_text(cost)


def test_giving_up_speaks_of_a_streak_only_to_a_player_who_has_one(player):
    def assert_warned(path, cost):
        player.open(path).button("Hint").press("Enter")
        player.button("Give up").press("Enter")
        expect(player.page.locator("#resign p")).to_have_text(f"You will see the answers. {cost}")

    assert_warned("quad-word/#practice", "That ends this game.")
    assert_warned("quad-word/", "It counts as a loss.")
    player.open("quad-word/").win()
    player.set_clock("2027-03-16 12:00")
    assert_warned("quad-word/#practice", "That ends this game, but not your daily streak.")
    assert_warned("quad-word/", "It counts as a loss, and ends your streak.")


def test_a_hint_of_a_shared_feature_says_more_than_that_there_is_one(arrive, serve):
    *others, blue, purple = sample.BOARD["groups"]
    board = {"groups": [*others, blue | {"name": "Things that go round"}, purple], "traps": []}
    player = arrive(serve(sample.bake({("quartets", TODAY): board})).url).open("quartets/")
    player.take_hint(BLUE_STEPS[0])
    expect(given(player)).to_contain_text("Try each word’s other meanings.")


def test_after_a_loss_no_answer_shows_until_the_player_has_chosen(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quartets/")
    player.run_out()
    expect(player.page.locator("#choice")).to_be_focused()
    for _ in ("now", "after a reload"):
        expect(player.button("Play on")).to_be_in_viewport(ratio=1)
        expect(player.page.locator("#groups li, #recap i")).to_have_count(0)
        assert player.statistics() == (1, 0, 0, 0)
        player.reload()
    check(player)
    player.button("See the answers").click()
    expect(player.page.locator("#groups [data-missed]")).to_have_count(4)


def test_playing_on_changes_no_result_and_follows_to_another_tab_and_device(arrive):
    stopped = arrive().open("quartets/")
    stopped.lose()
    player = arrive().open("quartets/")
    player.run_out()
    tab = player.new_tab().open("quartets/")
    player.button("Play on").press("Enter")
    player.submit(ONE_AWAY, TREES)
    expect(player.page.get_by_text("Mistakes left")).to_be_hidden()
    tried = player.page.locator("#wrong-guesses li").all()
    assert "One away" in min(tried, key=lambda line: line.bounding_box()["y"]).inner_text()
    player.take_hint(BLUE_STEPS[0])
    expect(tab.tiles).to_have_count(12)
    check(player)

    other = arrive().open("quartets/")
    other.import_history(player.export_history())
    expect(given(other)).to_have_count(1)
    other.submit(CHESS, BALLS, NUMBERS)
    expect(other.page.locator("#headline")).to_have_text("Finished after all")
    other.sees("It still counts as a loss. Streak: 0 days.")
    expect(other.page.locator("#groups [data-missed]")).to_have_count(0)
    assert other.shared_text() == stopped.shared_text()
    assert other.statistics() == (1, 0, 0, 0)

    tab.button("See the answers").click()
    expect(player.page.locator("#groups [data-missed]")).to_have_count(3)


def test_hints_work_offline_without_having_been_used_online(arrive, host):
    player = arrive(service_workers="allow").open()
    player.wait_until_installed()
    host.is_down = True
    player.open("quartets/").take_hint("Purple: the kind of link")
    expect(given(player)).to_contain_text("Wordplay with letters")
    player.give_up()


def test_hints_that_cannot_be_loaded_say_so(player):
    player.page.route("**/hints.css", lambda route: route.abort())
    player.open("quartets/").button("Hint").click()
    player.sees("That did not load")


def test_a_title_and_author_are_shown_as_text_and_kept_in_the_save(arrive, serve):
    by_line = {"title": "<b>Woods</b>", "author": "Year 6 & co"}
    puzzles = {"quartets": sample.BOARD, "quad-word": {"answers": sample.ANSWERS}}
    files = sample.bake({(game, TODAY): puzzle | by_line for game, puzzle in puzzles.items()})
    player = arrive(serve(files).url)
    for game in puzzles:
        player.open(f"{game}/").begin()
        player.page.route("**/2027-03.json", lambda route: route.abort())
        player.reload()
        expect(player.page.locator("#by-line")).to_have_text("<b>Woods</b> by Year 6 & co")
        player.page.unroute_all()
        player.page.evaluate("location.hash = 'day=2027-03-02'")
        expect(player.dateline).to_contain_text("No. 2")
        expect(player.page.locator("#by-line")).to_have_count(0)
