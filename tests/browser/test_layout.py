"""Short screens, large text, messages, and what a browser does to a page unasked."""

from collections import Counter

import pytest
from coloraide import Color
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, LAPTOP, PHONE, SMALL_PHONE

SIDEWAYS = {"width": 844, "height": 390}
SHORT_PHONE = {"width": 375, "height": 553}

_TEXTS = """
  const texts = [];
  const front = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (node.data.trim() && isShown && !parent.closest(".unseen, #announcer")) texts.push(node);
  }
"""

_COVERED = (
    "() => {"
    + _TEXTS
    + """
  const toast = document.querySelector(".toast").getBoundingClientRect();
  const isUnder = (box) =>
    box.left < toast.right && box.right > toast.left && box.top < toast.bottom && box.bottom > toast.top;
  const parts = [...document.querySelectorAll("a, button, select, .board, .group, .notice")];
  const covered = parts.filter((part) => isUnder(part.getBoundingClientRect()));
  for (const node of texts) {
    const range = new Range();
    range.selectNodeContents(node);
    if ([...range.getClientRects()].some(isUnder)) covered.push(node);
  }
  const isInView =
    toast.left >= 0 && toast.top >= 0 && toast.right <= innerWidth && toast.bottom <= innerHeight;
  return [...covered.map((part) => part.textContent), ...(isInView ? [] : ["out of view"])];
}"""
)

_UNREADABLE = (
    "async () => { await document.fonts.ready;"
    + _TEXTS
    + """
  const faults = [];
  for (const node of texts) {
    const frames = ".tile, .cell, .key, .day, .standing, .button, .group, .sheet, body";
    const box = node.parentElement.closest(frames).getBoundingClientRect();
    // A line's box is taller than its letters by about this much.
    const slack = 0.25 * parseFloat(getComputedStyle(node.parentElement).fontSize);
    for (const word of node.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [line, ...more] = range.getClientRects();
      if (more.length) faults.push(`${word[0]} is broken`);
      if (!line) continue;
      const isTooWide = line.left < box.left || line.right > box.right;
      const isTooTall = line.top + slack < box.top || line.bottom - slack > box.bottom;
      if (isTooWide || isTooTall) faults.push(`${word[0]} spills`);
    }
  }
  return faults;
}"""
)

_PAINTED = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(6, 6, picture.width - 12, picture.height - 12);
  return Array.from({ length: data.length / 4 }, (_, at) => `rgb(${data.slice(4 * at, 4 * at + 3)})`);
}"""


def pass_midnight(player):
    player.set_clock("2027-03-16 00:01")
    player.sees("A new puzzle is out")


@pytest.mark.parametrize("viewport", [SIDEWAYS, SHORT_PHONE, SMALL_PHONE], ids=["sideways", "short", "small"])
@pytest.mark.parametrize(
    ("game", "parts"), [("quad-word", ["#boards", "#keyboard"]), ("quartets", ["#grid", "#submit"])]
)
def test_the_board_and_its_controls_stay_in_view_under_the_midnight_notice(arrive, viewport, game, parts):
    player = arrive(viewport=viewport).open(f"{game}/")
    player.begin()
    pass_midnight(player)
    player.page.evaluate("scrollTo(0, 0)")
    for part in parts:
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "viewport", [SIDEWAYS, SMALL_PHONE, PHONE, LAPTOP], ids=["sideways", "small", "phone", "laptop"]
)
def test_a_message_covers_nothing(arrive, viewport):
    def assert_clear(message):
        expect(player.page.locator(".toast")).to_contain_text(message)
        player.page.evaluate(
            "new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)))"
        )
        assert player.page.evaluate(_COVERED) == []

    player = arrive(viewport=viewport)
    # However slow the machine, a message stays until it has been measured.
    player.page.add_init_script("""addEventListener("DOMContentLoaded", () => {
      const later = setTimeout;
      window.setTimeout = (act, wait, ...rest) => later(act, wait === 2600 ? 1e6 : wait, ...rest);
    })""")
    player.open("quad-word/").type("SLA")
    assert_clear("letters")
    player.type("TE")
    player.win()
    player.shared_text()
    assert_clear("Copied")
    player.open("quartets/").submit(sample.ONE_AWAY)
    assert_clear("One away")
    pass_midnight(player)
    assert_clear("One away")


def test_the_line_that_gave_way_to_a_message_comes_back(player):
    player.open("quartets/").submit(sample.ONE_AWAY)
    expect(player.page.locator(".toast")).to_have_count(0)
    expect(player.page.locator(".prompt")).to_have_css("opacity", "1")


def test_with_text_at_200_per_cent_no_word_breaks_or_spills(player):
    def assert_readable():
        assert player.page.evaluate(_UNREADABLE) == [], player.page.url

    player.page.context.new_cdp_session(player.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": 32}}
    )
    for path in ["", "nowhere", "quad-word/archive/", *(f"{game}/how-to-play/" for game in GAMES)]:
        player.open(path)
        expect(player.page.locator("html")).to_have_css("font-size", "32px")
        assert_readable()
    for game in GAMES:
        player.open(f"{game}/").begin()
        assert_readable()
        player.win()
        assert_readable()
        for opener in ["#open-rules", "#open-statistics", "#open-review", "#open-settings"]:
            player.page.locator(opener).click()
            expect(player.page.get_by_role("dialog")).to_be_visible()
            assert_readable()
            player.page.keyboard.press("Escape")


def painted(part) -> list[Color]:
    """The colours that are really drawn inside an element's edge, commonest first."""
    colours = part.page.evaluate(_PAINTED, list(part.screenshot()))
    return [Color(colour) for colour, _ in Counter(colours).most_common()]


@pytest.mark.parametrize(("system", "is_light"), [("dark", True), ("light", False)], ids=["asks", "insists"])
def test_under_automatic_dark_mode_picked_tiles_stand_out_and_marks_can_be_read(arrive, system, is_light):
    def assert_readable(selector):
        fill, *others = painted(player.page.locator(selector).first)
        assert max(map(fill.contrast, others)) >= 4.5, selector

    player = arrive(color_scheme=system, device_scale_factor=2)
    devtools = player.page.context.new_cdp_session(player.page)
    player.open().choose("Light")
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.open("quartets/").pick(["ASH"])
    picked, loose = (painted(player.button(tile))[0] for tile in ("ASH", "ELM"))
    assert picked.contrast(loose) >= 3
    assert (loose.luminance() > 0.5) == is_light
    player.win()
    for level in ("yellow", "green", "blue", "purple"):
        assert_readable(f'#groups [data-level="{level}"] strong')
    player.open("quad-word/").type("SLATE")
    for mark in ("green", "amber", "grey"):
        assert_readable(f'#boards [data-mark="{mark}"]')


def test_a_picked_tile_differs_with_no_colour_at_all(player):
    player.open("quartets/")
    tile = player.button("ASH")
    tile.evaluate("""(tile) => {
      tile.style.cssText = "background: #fff; color: #000; border: 0; box-shadow: none; translate: none";
    }""")
    before = tile.screenshot()
    player.pick(["ASH"])
    assert tile.screenshot() != before


def test_a_translator_is_told_to_leave_the_words_in_play_alone(player):
    def translatable(selector):
        return set(player.page.locator(selector).evaluate_all("(parts) => parts.map((it) => it.translate)"))

    player.open("quad-word/").win()
    player.button("Review").click()
    expect(player.page.get_by_role("table")).to_be_visible()
    assert translatable(".cell, .key, .word, .which small") == {False}
    player.open("quartets/").submit(sample.CHESS, sample.BALLS[:1] + sample.TREES[:3])
    assert translatable(".tile, .words") == {False}
    assert translatable("#submit, .prompt, .tabs a, #rules .lead") == {True}
