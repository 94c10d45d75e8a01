"""Quartets, played on the page."""

import re

from playwright.sync_api import expect

from generator.games.quartets.board import LEVELS
from tests.browser import sample
from tests.browser.player import TODAY
from tests.browser.sample import BALLS, CHESS, GROUPS, NUMBERS, ONE_AWAY, TREES, WRONG


def mistakes_left(player):
    return player.page.locator("#dots").get_attribute("aria-label")


def picked(player):
    return sorted(player.page.get_by_role("button", pressed=True).all_inner_texts())


def test_a_right_group_leaves_the_grid_and_shows_its_name(player):
    player.open("quartets/").submit(CHESS)
    expect(player.tiles).to_have_count(12)
    expect(player.page.locator('#groups [data-level="green"]')).to_contain_text(
        "Chess pieces BISHOP, KING, PAWN, ROOK"
    )
    assert mistakes_left(player) == "4 of 4"


def test_wrong_guesses_stay_in_view_with_their_one_away(player):
    player.open("quartets/").submit(WRONG[0], ONE_AWAY)
    expect(player.announcement).to_have_text("One away… 2 mistakes left.")
    player.reload()
    tried = player.page.get_by_role("region", name="Already tried").get_by_role("listitem")
    expect(tried).to_have_text(["ASH, BISHOP, EYE, CANINE Not a group", "ASH, ELM, OAK, KING One away"])


def test_the_same_four_again_cost_nothing(player):
    player.open("quartets/").submit(ONE_AWAY, reversed(ONE_AWAY))
    expect(player.announcement).to_have_text("Already guessed")
    assert mistakes_left(player) == "3 of 4"


def test_four_tiles_at_most_are_picked_and_submit_waits_for_them(player):
    player.open("quartets/").pick(TREES[:3])
    expect(player.button("Submit")).to_be_disabled()
    player.pick(["YEW", "KING"])
    assert picked(player) == TREES
    expect(player.button("Submit")).to_be_enabled()
    player.button("Deselect").click()
    assert picked(player) == []


def test_shuffle_moves_the_tiles_and_keeps_the_selection(player):
    player.open("quartets/").pick(["ASH"])
    before = player.tiles.all_inner_texts()
    player.button("Shuffle").click()
    after = player.tiles.all_inner_texts()
    assert after != before
    assert sorted(after) == sorted(before)
    assert picked(player) == ["ASH"]


def test_the_fourth_mistake_shows_the_remaining_groups_and_ends_the_streak(player):
    player.open("quartets/").win()
    player.set_clock("2027-03-16 12:00")
    player.open("quartets/").submit(*WRONG[:3], NUMBERS, ONE_AWAY)
    player.button("See the answers").press("Enter")
    expect(player.page.locator("#groups strong")).to_have_text(
        ["Hiding a number", "Trees", "Chess pieces", "___ball"]
    )
    expect(player.page.locator("#groups li").filter(has_text="Missed").locator("strong")).to_have_text(
        ["Trees", "Chess pieces", "___ball"]
    )
    expect(player.page.locator(".prompt")).to_have_text("The four groups were:")
    expect(player.tiles).to_have_count(0)
    assert player.statistics() == (2, 50, 0, 1)


def test_the_share_text_has_a_row_for_each_guess_and_follows_colour_blind_mode(player):
    player.open("quartets/").submit(ONE_AWAY, *GROUPS)
    grid = "🟨🟨🟨🟩\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
    assert player.shared_text() == f"Fourfold Quartets #15\n{grid}\n{player.url}quartets/#day={TODAY}"
    player.choose("Colour-blind mode")
    assert "\n⭐⭐⭐🟢\n" in player.shared_text()


def test_pencil_marks_are_saved_and_pick_their_tiles(player):
    player.open("quartets/").pick(BALLS)
    player.button("Pencil blue").click()
    assert picked(player) == []
    player.reload()
    expect(player.button("EYE")).to_have_accessible_description("pencilled blue")
    player.button("Pencil blue").click()
    assert picked(player) == BALLS
    player.button("Deselect").click()
    player.pick(BALLS)
    player.button("Pencil blue").click()
    expect(player.button("EYE")).to_have_accessible_description("")
    assert mistakes_left(player) == "4 of 4"


def test_a_second_pencil_switches_to_its_own_tiles_unless_some_were_picked_by_hand(player):
    player.open("quartets/")
    for tiles, level in [(ONE_AWAY, "yellow"), (BALLS, "blue")]:
        player.pick(tiles)
        player.button(f"Pencil {level}").click()
    for level, tiles in [("blue", BALLS), ("green", []), ("blue", BALLS), ("yellow", sorted(ONE_AWAY))]:
        player.button(f"Pencil {level}").click()
        assert picked(player) == tiles
    player.button("Submit").click()
    player.button("Pencil blue").click()
    assert picked(player) == BALLS
    expect(player.button("ASH")).to_have_accessible_description("pencilled yellow")
    player.pick(["EYE"])
    player.button("Pencil green").click()
    expect(player.button("FIRE")).to_have_accessible_description("pencilled green")
    expect(player.button("EYE")).to_have_accessible_description("pencilled blue")


def test_a_traps_wordplay_is_spelled_out_without_the_bank(arrive, serve):
    traps = [{"claimant": "Hiding a number", "tiles": ["STONE"], "notes": ["st**ONE**"]}]
    board = sample.board_with(["ASH", "ELM", "OAK", "STONE"]) | {"traps": traps}
    files = sample.bake({("quartets", TODAY): board})
    player = arrive(serve(files).url).open("quartets/")
    player.submit(*(group["words"] for group in board["groups"]))
    player.button("Explanation").click()
    expect(player.page.locator(".traps .wordplay")).to_have_text("stONE")


def test_an_explanation_that_cannot_be_loaded_says_so(player):
    player.page.route("**/review.js", lambda route: route.abort())
    player.open("quartets/").win()
    player.button("Explanation").click()
    player.sees("That did not load")


def test_the_explanation_gives_each_trap_and_spells_out_the_wordplay(player):
    player.open("quartets/").win()
    player.button("Explanation").click()
    dialog = player.page.get_by_role("dialog", name="Why this is the only answer")
    expect(dialog).to_contain_text(
        re.compile("KING.* also fits “___ball”.*leaves “Chess pieces” with only three")
    )
    expect(dialog).to_contain_text("leaves “Trees” with only two words: ELM and YEW.")
    expect(dialog.locator("mark")).to_have_text(["NINE", "ONE", "TEN", "EIGHT"])


def test_the_explanation_names_the_trap_behind_each_wrong_guess_and_loads_no_bank(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("quartets/").submit(["ASH", "OAK", "FIRE", "KING"], [*BALLS[:3], "KING"], WRONG[0], *GROUPS)
    player.button("Explanation").press("Enter")
    expect(player.page.locator(".replay p")).to_have_text(
        [
            "The decoy: all four fit “___ wood”.",
            "A red herring: KING fits “___ball”, but belongs in “Chess pieces”.",
            "Not a group: these come from 4 groups.",
        ]
    )
    assert any("review.js" in address for address in asked)
    assert not any("bank" in address for address in asked)


def test_the_explanation_names_the_odd_word_out_of_a_guess_that_fell_into_no_trap(player):
    player.open("quartets/").submit(["ELM", "PAWN", "YEW", "OAK"], *GROUPS)
    player.button("Explanation").press("Enter")
    expect(player.page.locator(".replay p")).to_have_text(["One away: PAWN belongs in “Chess pieces”."])
    expect(player.page.locator(".replay li").nth(1)).to_have_css("border-top-style", "solid")


def test_only_a_proved_day_is_called_the_only_answer(arrive, serve):
    files = sample.bake({("quartets", TODAY): sample.BOARD | {"unproved": True}})
    player = arrive(serve(files).url).open("quartets/")
    player.win()
    player.reload()
    player.button("Explanation").press("Enter")
    dialog = player.page.get_by_role("dialog", name="About this board")
    expect(dialog).to_contain_text(re.compile("another arrangement may work too.*also fits “___ball”"))
    expect(dialog).not_to_contain_text(re.compile("only|leaves"))

    player.page.evaluate("location.hash = 'day=2027-03-14'")
    expect(player.tiles).to_have_count(16)
    player.win()
    player.button("Explanation").press("Enter")
    expect(player.page.get_by_role("dialog", name="Why this is the only answer")).to_contain_text("leaves")


def test_the_month_serves_if_the_week_is_missing(arrive, serve):
    files = {name: content for name, content in sample.bake().items() if "week-" not in name}
    expect(arrive(serve(files).url).open("quartets/").tiles).to_have_count(16)


def test_tiles_are_shown_as_typed(arrive, serve):
    odd = {
        "2027-03-14": ["JALAPEÑO", "T-REX", "R&B", "ROCK 'N' ROLL"],
        "2027-03-15": ["🐝", "</script>", "007", "12:30"],
    }
    player = arrive(serve(sample.bake({("quartets", day): sample.board_with(odd[day]) for day in odd})).url)
    for day, words in odd.items():
        player.open(f"quartets/#day={day}").submit(words)
        player.sees(", ".join(words))


def test_the_guesses_show_in_their_colours_only_at_the_end(player):
    player.open("quartets/").submit(ONE_AWAY)
    squares = player.page.locator("#recap i")
    expect(squares).to_have_count(0)
    player.win()
    levels = {tile: level for level, group in zip(LEVELS, GROUPS, strict=True) for tile in group}
    shown = squares.evaluate_all("(squares) => squares.map((square) => square.dataset.level)")
    assert shown == [levels[tile] for guess in (ONE_AWAY, *GROUPS) for tile in guess]
