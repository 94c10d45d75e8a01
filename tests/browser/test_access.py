"""axe-core on every page and dialog, and what a screen reader is told."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, SMALL_PHONE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const rules = { "target-size": { enabled: true } };
  const options = { preload: false, resultTypes: ["violations"], rules };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ nodes }) => nodes.map((node) => `${node.html} ${node.failureSummary}`));
}"""

both_themes = pytest.mark.parametrize("theme", ["light", "dark"])


def check(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text(encoding="utf-8"))
    assert player.page.evaluate(RUN_AXE) == []


def check_dialog(player, button):
    player.button(button).click()
    expect(player.page.get_by_role("dialog")).to_be_visible()
    check(player)
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


@both_themes
@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_before_during_or_after_a_game(arrive, game, theme):
    player = arrive(color_scheme=theme, viewport=SMALL_PHONE)
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    check(player.open(f"{game}/"))
    check_dialog(player, "How to play")
    if game == "quad-word":
        player.type("SLATE", "CRANE", "XXXXX")
    else:
        player.submit(sample.BALLS, sample.ONE_AWAY)
    check(player)
    player.choose("Colour-blind mode")
    player.reload()
    player.set_clock("2027-03-16 00:01")
    player.sees("A new puzzle is out")
    check(player)
    player.open(f"{game}/").win()
    check(player)
    for button in ["Statistics", "Share", "Review" if game == "quad-word" else "Explanation"]:
        check_dialog(player, button)
    player.open(f"{game}/#day=2027-03-02").lose()
    check(player)
    player.link("Archive").click()
    expect(player.page.locator("#days")).to_be_visible()
    check(player)


@both_themes
def test_axe_finds_nothing_on_the_other_pages(arrive, theme):
    player = arrive(color_scheme=theme)
    for path in [
        "404.html",
        "quartets/#day=never",
        "credits/",
        *(f"{game}/how-to-play/" for game in GAMES),
        "",
    ]:
        check(player.open(path))
    check_dialog(player, "Settings")
    player.open("quad-word/#practice").type("JUMBO")
    check_dialog(player, "New game")


@both_themes
def test_text_stays_readable_on_an_operators_colours(arrive, serve, theme):
    colours = {
        "accent": "#7a7a00",
        "yellow": "#ffff00",
        "green": "#004400",
        "blue": "#777777",
        "purple": "#200040",
    }
    player = arrive(serve(sample.bake(colours=colours)).url, color_scheme=theme)
    player.open("quartets/").win()
    expect(player.page.locator('#groups [data-level="green"]')).to_have_css(
        "background-color", "rgb(0, 68, 0)"
    )
    check(player)


def test_a_guess_is_one_short_announcement_and_each_board_speaks_on_demand(player):
    player.open("quad-word/").type("SLATE")
    expect(player.announcement).to_have_text(
        "SLATE. Board 1: 2 green. Board 2: 2 amber. Board 3: 1 green. Board 4: 1 amber. 8 guesses left."
    )
    board = "Board 2. SLATE: S amber, L grey, A grey, T amber, E grey."
    expect(player.page.get_by_role("img", name=board)).to_be_visible()
    player.page.keyboard.press("2")
    expect(player.announcement).to_have_text(board)
    expect(player.button("E")).to_have_accessible_description("green on 1, grey on 2, grey on 3, amber on 4")


def test_a_found_group_is_announced_with_its_colour(player):
    player.open("quartets/").submit(sample.CHESS)
    expect(player.announcement).to_have_text("Right: Chess pieces, green.")
