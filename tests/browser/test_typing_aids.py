"""Quad Word's typing aids, chosen in the settings."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import SMALL_PHONE
from tests.browser.test_access import check
from tests.sites import settings_of

PREFERENCES = "fourfold:/games/:preferences"
_FAINT = """(cells) => cells.map((cell) => {
  const { content } = getComputedStyle(cell, "::before");
  return content === "none" ? "." : JSON.parse(content);
}).join("")"""


def faint_letters(player):
    """What shows faintly in the row being typed, on each open board."""
    return [
        row.locator(".cell").evaluate_all(_FAINT) for row in player.page.locator("[data-row=typing]").all()
    ]


def key_rows(player):
    names = "(row) => [...row.children].map((key) => key.dataset.key).join(' ')"
    return [row.evaluate(names) for row in player.page.locator(".keys").all()]


def test_known_greens_show_on_each_board_at_once_until_typed_over(player):
    player.open("quad-word/").type("SLATE", "CHAMP")
    assert faint_letters(player) == ["....."] * 4
    player.choose("Show known greens")
    assert faint_letters(player) == ["C.A.E", ".....", ".L...", "....."]
    player.page.keyboard.type("cr")
    assert faint_letters(player) == ["..A.E", ".....", ".....", "....."]
    assert player.rows(0) == ["SLATE", "CHAMP", "CR"]


def test_the_keys_take_another_layout_at_once_and_keep_it(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quad-word/")
    usual = key_rows(player)
    player.choose("AZERTY")
    assert key_rows(player) == ["A Z E R T Y U I O P", "Q S D F G H J K L M", "Enter W X C V B N Backspace"]
    for key in [*"CHAMP", "Enter"]:
        player.button(key).click()
    assert player.rows() == ["CHAMP"]
    player.choose("QWERTZ")
    player.choose("Swap Enter and Backspace")
    player.reload()
    assert key_rows(player) == ["Q W E R T Z U I O P", "A S D F G H J K L", "Backspace Y X C V B N M Enter"]
    player.choose("QWERTY")
    assert key_rows(player) == [*usual[:2], "Backspace Z X C V B N M Enter"]


def test_strict_guessing_says_why_it_refuses_and_costs_nothing(player):
    player.open("quad-word/").type("SLATE")
    player.page.keyboard.type("speed")
    player.choose("Strict guessing")
    expect(player.page.locator("[data-row=refused]")).to_have_count(4)
    player.page.locator("#boards").press("Enter")
    expect(player.announcement).to_contain_text("Strict: no board fits. Board 4 has no S")
    expect(player.announcement).to_contain_text("Board 2 has no S as letter 1.")
    for _ in "speed":
        player.page.keyboard.press("Backspace")
    player.type("HOIST")
    player.sees("7 guesses left")


def test_a_choice_on_the_home_page_reaches_a_game_in_another_tab(player):
    player.open("quad-word/")
    player.new_tab().open().choose("AZERTY")
    expect(player.page.locator(".key").first).to_have_text("A")


@pytest.mark.parametrize("more", [{}, {"typing": 7}, {"typing": {"layout": "constructor", "strict": "no"}}])
def test_preferences_without_sound_aids_keep_their_theme_and_have_every_aid_off(player, more):
    stored = {"format": 1, "theme": "dark", "shapes": False, "introduced": ["quad-word"]}
    player.open().store({PREFERENCES: json.dumps(stored | more)})
    player.open("quad-word/").button("Settings").click()
    ticked = player.page.locator("#settings :checked").evaluate_all("(all) => all.map((it) => it.value)")
    assert ticked == ["dark", "qwerty"]
    check(player)


def test_the_aids_are_not_offered_on_quartets_pages_or_a_site_without_quad_word(site):
    assert [b"typing-aids" in site[f"{page}index.html"] for page in ("", "quartets/")] == [True, False]
    alone = sample.bake(dailies=settings_of("dailies: [{game: quartets}]").dailies)
    assert [name for name, content in alone.items() if b"typing-aids" in content] == []
