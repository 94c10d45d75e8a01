"""Second taps: on a pencil, and the second half of a double tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.sample import BALLS, GROUPS, ONE_AWAY, TREES
from tests.browser.test_quartets import picked


@pytest.fixture(params=["reduce", "no-preference"])
def phone(request, arrive):
    return arrive(has_touch=True, is_mobile=True, reduced_motion=request.param)


def double_tap(player, control):
    """The finger lands a little off the second time."""
    control.hover()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.touchscreen.tap(x, y)
    player.page.wait_for_timeout(80)
    player.page.touchscreen.tap(x + 5, y - 4)


def test_a_second_tap_on_a_pencil_lets_go_and_keeps_the_marks(player):
    player.open("quartets/").pick(BALLS)
    for expected in ([], BALLS, [], BALLS):
        player.button("Pencil blue").click()
        assert picked(player) == expected
        expect(player.button("EYE")).to_have_accessible_description("pencilled blue")


def test_a_pencil_with_six_tiles_says_that_it_picked_four(player):
    player.open("quartets/")
    for tiles in (BALLS, TREES[:2], []):
        player.pick(tiles)
        player.button("Pencil blue").click()
    player.sees("6 are blue: four picked")
    assert len(picked(player)) == 4


def test_a_double_tap_on_submit_is_one_guess_with_its_own_message(phone):
    phone.open("quartets/").pick(ONE_AWAY)
    double_tap(phone, phone.button("Submit"))
    expect(phone.announcement).to_have_text("One away… 3 mistakes left.")
    for group in GROUPS[:3]:
        phone.submit(group)
        # A tap aimed at a sliding tile may land on another.
        phone.page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))")
    phone.pick(GROUPS[3])
    double_tap(phone, phone.button("Submit"))
    expect(phone.button("Share")).to_be_visible()
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_a_double_tap_on_enter_is_one_guess_with_its_own_message(phone):
    phone.open("quad-word/").page.keyboard.type("slate")
    double_tap(phone, phone.button("Enter"))
    expect(phone.announcement).to_contain_text("8 guesses left")


def test_a_key_pressed_twice_is_one_guess_with_its_own_message(player):
    player.open("quad-word/").type("SLATE", "")
    expect(player.announcement).to_contain_text("8 guesses left")
    player.open("quartets/").pick(ONE_AWAY)
    for _ in range(2):
        player.page.keyboard.press("Control+Enter")
    expect(player.announcement).to_have_text("One away… 3 mistakes left.")


def test_a_double_tap_on_play_or_new_game_types_nothing(phone):
    phone.open("quad-word/#practice", keep_rules=True)
    double_tap(phone, phone.button("Play"))
    assert phone.rows() == []
    phone.lose()
    double_tap(phone, phone.page.locator("#result").get_by_role("button", name="New game"))
    expect(phone.button("Q")).to_be_visible()
    assert phone.rows() == []
    phone.type("JUMBO")
    double_tap(phone, phone.button("New game"))
    double_tap(phone, phone.button("Start a new game"))
    phone.sees("9 guesses left")
    assert phone.rows() == []


def test_the_second_half_of_a_double_click_on_a_link_does_nothing_on_the_next_page(player):
    key = player.open("quad-word/").button("Q")
    player.reload()
    key.hover()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.rows() == []
