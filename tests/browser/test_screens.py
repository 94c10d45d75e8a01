"""Small screens, long words, zoom and colour."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES, LAPTOP, PHONE, SMALL_PHONE, TODAY
from tests.browser.sample import MISSES, WRONG

ZOOMED_LAPTOP = {"width": 683, "height": 384}


def overflow(player) -> list[int]:
    """How far the page scrolls, across and down."""
    return player.page.locator("html").evaluate(
        "(page) => [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight]"
    )


def test_on_the_smallest_phone_guess_nine_and_the_keyboard_are_in_view(arrive):
    player = arrive(viewport=SMALL_PHONE).open("quad-word/")
    player.type(*MISSES[:8])
    rows = player.page.locator('[data-row="typing"]').all()
    assert len(rows) == 4
    for part in [
        *rows,
        player.page.get_by_text("1 guess left", exact=True),
        player.page.get_by_role("group", name="Keyboard"),
    ]:
        expect(part).to_be_in_viewport(ratio=1)
    assert rows[0].evaluate("(row) => parseFloat(getComputedStyle(row).fontSize)") >= 13


def test_on_a_phone_held_sideways_all_four_boards_are_in_view(arrive):
    player = arrive(viewport={"width": 844, "height": 340}).open("quad-word/")
    player.type(*MISSES[:8])
    assert overflow(player) == [0, 0]


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_whole_of_either_game_fits_without_scrolling(arrive, viewport):
    player = arrive(viewport=viewport)
    player.open("quad-word/").type(*MISSES[:8])
    assert overflow(player) == [0, 0]
    player.type(MISSES[8])
    assert overflow(player) == [0, 0]
    player.open("quartets/").submit(*WRONG[:3])
    assert overflow(player) == [0, 0]
    player.submit(WRONG[3])
    assert overflow(player) == [0, 0]


def test_no_page_scrolls_sideways_on_the_smallest_phone(arrive):
    player = arrive(viewport=SMALL_PHONE)
    for path in [
        "",
        "credits/",
        *(f"{game}/{page}" for game in GAMES for page in ("", "archive/", "how-to-play/")),
    ]:
        assert overflow(player.open(path))[0] == 0, path


@pytest.mark.parametrize("game", GAMES)
def test_the_streak_is_never_broken_over_two_lines(arrive, game):
    player = arrive(viewport=SMALL_PHONE).open(f"{game}/")
    player.lose()
    count_lines = """(sentence) => {
      const range = document.createRange();
      range.selectNodeContents(sentence);
      return range.getClientRects().length;
    }"""
    for width in (280, 320, 360):
        player.page.set_viewport_size(SMALL_PHONE | {"width": width})
        assert player.page.get_by_text("Streak: 0 days.", exact=True).evaluate(count_lines) == 1


def test_new_game_takes_no_line_from_the_board_on_the_smallest_phone(arrive, serve, drawn_site):
    player = arrive(serve(drawn_site).url, viewport=SMALL_PHONE).open("quartets/#practice")
    tab = player.link("Free play").bounding_box()
    assert player.button("New game").bounding_box()["y"] < tab["y"] + tab["height"] / 2


def test_the_tick_is_below_a_label_of_two_lines_on_the_smallest_phone(arrive, serve):
    words = ["SWISS CHEESE", "GOLF COURSE", "COLANDER", "SIEVE"]
    host = serve(sample.bake({("quartets", TODAY): sample.board_with(words)}))
    player = arrive(host.url, viewport=SMALL_PHONE).open("quartets/")
    player.pick(words[:1])
    clearance = player.button(words[0]).evaluate("""(tile) => {
      const label = tile.firstChild;
      const probe = label.appendChild(document.createElement("i"));
      probe.style.display = "inline-block";
      const baseline = probe.getBoundingClientRect().bottom - tile.getBoundingClientRect().top;
      return tile.clientTop + parseFloat(getComputedStyle(label, "::after").top) - baseline;
    }""")
    assert clearance >= 0


def test_long_tiles_are_whole_on_the_smallest_phone(arrive, serve):
    words = ["GRASSHOPPER", "PRAYING MANTIS", "DADDY-LONG-LEGS", "ANTIDISESTABLISHMENTARIANISM"]
    host = serve(sample.bake({("quartets", TODAY): sample.board_with(words)}))
    player = arrive(host.url, viewport=SMALL_PHONE).open("quartets/")
    measure = """(tile) => {
      const range = document.createRange();
      range.selectNodeContents(tile.firstChild);
      const [text, box] = [range.getBoundingClientRect(), tile.getBoundingClientRect()];
      return {
        lines: new Set([...range.getClientRects()].map((line) => line.top)).size,
        size: parseFloat(getComputedStyle(tile.firstChild).fontSize),
        fits: text.left > box.left && text.right < box.right,
      };
    }"""
    labels = [player.button(word).evaluate(measure) for word in words]
    assert [label["lines"] for label in labels] == [1, 2, 1, 1]
    assert all(label["fits"] for label in labels)
    assert min(label["size"] for label in labels[:2]) >= 10


def test_in_colour_blind_mode_marks_and_levels_differ_with_no_colour_at_all(player):
    def all_differ(selectors):
        # Every fill is made the same, and every letter too, so that only shapes are left to differ.
        flatten = """(part) => {
          for (const name of ["--fill", "--key-fill"]) part.style.setProperty(name, "#fff");
          part.style.setProperty("--on-fill", "#000");
          part.textContent = "";
          document.body.append(part);
          part.style.cssText += "position: fixed; inset: 0; width: 60px; height: 60px; z-index: 9";
          part.style.cssText += "min-height: 0; border-radius: 0";
        }"""
        pictures = []
        for selector in selectors:
            player.page.locator(selector).first.evaluate(flatten)
            pictures.append(player.page.screenshot(clip={"x": 0, "y": 0, "width": 60, "height": 60}))
        return all(one != other for one, other in combinations(pictures, 2))

    cells = [f'#boards .cell[data-mark="{mark}"]' for mark in ("green", "amber", "grey")]
    player.open("quad-word/").type("SLATE")
    assert not all_differ(cells)
    player.open("quad-word/").choose("Colour-blind mode")
    assert all_differ(cells)
    assert all_differ([f'#keyboard .quarter[data-mark="{mark}"]' for mark in ("green", "amber", "grey")])
    player.open("quartets/").win()
    assert all_differ([f'#groups [data-level="{level}"]' for level in ("yellow", "green", "blue", "purple")])


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE], ids=["small", "usual"])
def test_a_colour_blind_mark_is_clear_of_the_widest_letter(arrive, viewport):
    player = arrive(viewport=viewport).open("quad-word/")
    player.choose("Colour-blind mode")
    player.type("WIDEN")
    clearance = """async (cell) => {
      await document.fonts.ready;
      const range = document.createRange();
      range.selectNodeContents(cell);
      const mark = cell.getBoundingClientRect().left + parseFloat(getComputedStyle(cell, "::after").left);
      return mark - range.getBoundingClientRect().right;
    }"""
    assert player.page.locator('[data-row="answer"] .cell').first.evaluate(clearance) >= 1


def test_empty_rows_are_outlined_in_the_dark(arrive):
    player = arrive(color_scheme="dark").open("quad-word/")
    expect(player.page.locator("#boards .cell").last).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize("game", GAMES)
def test_with_reduced_motion_nothing_moves(player, game):
    player.page.add_init_script("Element.prototype.animate = () => { throw new Error('animated') }")
    player.open(f"{game}/").begin()
    player.win()
    assert player.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("game", GAMES)
def test_either_game_plays_at_200_per_cent_zoom(arrive, game):
    player = arrive(viewport=ZOOMED_LAPTOP, device_scale_factor=2).open(f"{game}/")
    assert overflow(player)[0] == 0
    player.win()


def test_under_forced_colours_marks_and_picked_tiles_still_show(arrive):
    player = arrive(forced_colors="active")
    fills = "(parts) => new Set(parts.map((part) => getComputedStyle(part).backgroundColor)).size"
    player.open("quad-word/").type("SLATE")
    assert player.page.locator("#boards [data-mark]").evaluate_all(fills) == 3
    player.win()
    player.open("quartets/").pick(["ASH"])
    assert player.tiles.evaluate_all(fills) == 2
    player.win()
