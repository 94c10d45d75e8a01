"""Keyboards and touch."""

from playwright.sync_api import expect

from tests.browser.sample import GROUPS, ONE_AWAY, TREES


def send_key(player, **press) -> bool:
    """Sends a key that Playwright's keyboard cannot, and says whether the page left it to the browser."""
    return player.page.evaluate(
        """(press) => document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true }))""",
        press,
    )


def focused(player) -> str:
    return player.page.evaluate("document.activeElement.textContent")


def walk_to(player, tile):
    player.page.keyboard.press("Home")
    rows, columns = divmod(player.tiles.all_inner_texts().index(tile), 4)
    for key in ["ArrowDown"] * rows + ["ArrowRight"] * columns:
        player.page.keyboard.press(key)
    assert focused(player) == tile


def test_shortcuts_are_left_to_the_browser(player):
    player.open("quad-word/")
    assert send_key(player, key="r", code="KeyR", ctrlKey=True)
    assert send_key(player, key="l", code="KeyL", metaKey=True)
    assert send_key(player, key="d", code="KeyD", altKey=True)
    assert player.rows() == []


def test_a_click_on_q_then_typing_makes_one_guess(player):
    player.open("quad-word/").button("Q").click()
    player.type("UERY")
    assert player.rows() == ["QUERY"]
    expect(player.announcement).to_contain_text("8 guesses left")


def test_enter_plays_a_word_clicked_out_after_a_dialog(player):
    player.open("quad-word/").statistics()
    for letter in "QUERY":
        player.button(letter).click()
    player.page.keyboard.press("Enter")
    expect(player.announcement).to_contain_text("8 guesses left")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_enter_on_a_button_reached_by_tab_is_the_buttons(player):
    player.open("quad-word/").page.keyboard.type("slate")
    player.button("How to play").focus()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("dialog", name="Statistics")).to_be_visible()
    expect(player.page.locator("#boards [data-mark]")).to_have_count(0)


def test_a_russian_and_a_french_keyboard_both_type_a(player):
    player.open("quad-word/")
    send_key(player, key="ф", code="KeyA")
    send_key(player, key="a", code="KeyQ")
    assert player.rows() == ["AA"]


def test_dead_keys_composition_and_typing_under_a_dialog_are_ignored(player):
    player.open("quad-word/")
    send_key(player, key="Dead", code="KeyE")
    player.button("Statistics").click()
    player.type("ROUND")
    player.page.keyboard.press("Escape")
    player.page.keyboard.type("slate")
    send_key(player, key="Enter", code="Enter", isComposing=True)
    assert player.rows() == ["SLATE"]
    expect(player.page.locator("#boards [data-mark]")).to_have_count(0)


def test_nothing_typed_during_an_animation_is_lost_or_doubled(arrive):
    player = arrive(reduced_motion="no-preference").open("quad-word/")
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    player.page.keyboard.type("slate\n\nround\n\nqu")
    assert player.page.evaluate("document.getAnimations().length") > 0
    assert player.rows() == ["SLATE", "ROUND", "QU"]


def test_nothing_typed_while_the_game_loads_is_lost(player):
    player.open("quad-word/")
    held = []
    player.page.route("**/words.json", lambda route: held.append(route))
    player.page.reload()
    player.type("SLATE")
    held[0].continue_()
    expect(player.page.locator(".board").first).to_have_text("SLATE")


def test_a_word_typed_while_another_game_loads_is_not_played_on_todays(arrive):
    player = arrive(at="2027-04-15 12:00").open("quad-word/")
    held = []
    player.page.route("**/2027-03.json", lambda route: held.append(route))
    with player.page.expect_request("**/2027-03.json"):
        player.page.evaluate("location.hash = 'day=2027-03-02'")
    player.type("SLATE")
    held[0].continue_()
    expect(player.dateline).to_contain_text("No. 2 ")
    assert player.rows() == ["SLATE"]
    assert player.open("quad-word/").rows() == []


def test_submitting_again_during_an_animation_counts_once(arrive):
    player = arrive(reduced_motion="no-preference").open("quartets/")
    player.pick(ONE_AWAY)
    player.button("Submit").dblclick()
    player.button("Deselect").click()
    player.pick(TREES)
    player.button("Submit").dblclick()
    expect(player.page.locator("#dots")).to_have_accessible_name("3 of 4")
    expect(player.tiles).to_have_count(12)


def test_a_double_tap_on_backspace_deletes_twice_and_pinch_zoom_still_works(arrive):
    player = arrive(has_touch=True, is_mobile=True).open("quad-word/")
    for key in ["S", "L", "A", "Backspace", "Backspace"]:
        player.button(key).tap()
    assert player.rows() == ["S"]
    expect(player.button("Backspace")).to_have_css("touch-action", "manipulation")
    assert player.page.evaluate("visualViewport.scale") == 1
    pinch = {"x": 195, "y": 400, "scaleFactor": 2}
    player.page.context.new_cdp_session(player.page).send("Input.synthesizePinchGesture", pinch)
    assert player.page.evaluate("visualViewport.scale") > 1.5


def test_quartets_can_be_won_by_keyboard_and_focus_stays_in_the_grid(player):
    keyboard = player.open("quartets/").page.keyboard
    player.link("Free play").focus()
    keyboard.press("Tab")
    for index, group in enumerate(GROUPS):
        assert focused(player) in player.tiles.all_inner_texts()
        for tile in group:
            walk_to(player, tile)
            keyboard.press("Space")
        if index % 2:
            keyboard.press("Control+Enter")
        else:
            while focused(player) != "Submit":
                keyboard.press("Tab")
            keyboard.press("Enter")
    expect(player.page.get_by_role("region", name="Flawless!")).to_be_focused()


def test_a_number_key_pencils_the_focused_tile(player):
    player.open("quartets/").button("ASH").focus()
    player.page.keyboard.press("4")
    expect(player.button("ASH")).to_have_accessible_description("pencilled purple")
