"""Making a board, on a site of only Quartets whose bank is small enough to reason about."""

import base64
import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE
from tests.browser.test_access import both_themes, check
from tests.sites import FUTURE, small_site

CATEGORIES = {
    "yellow": [
        {"name": "Fruit", "words": ["APPLE", "FIG", "LIME", "ORANGE", "PEAR", "PLUM"], "also": ["QUINCE"]},
        {"name": "Birds", "words": ["CRANE", "ROOK", "SWIFT", "KITE"]},
    ],
    "green": [{"name": "Colours", "words": ["BLUE", "LIME", "ORANGE", "RED", "TEAL"], "also": ["QUINCE"]}],
    "blue": [{"name": "Chess pieces", "words": ["BISHOP", "KING", "PAWN", "ROOK"]}],
    "purple": [{"name": "Also verbs", "words": ["CRANE", "SWIFT", "KITE", "DUCK"]}],
}
SOUND = {
    "Fruit": ["APPLE", "FIG", "PEAR", "PLUM"],
    "Colours": ["BLUE", "ORANGE", "RED", "TEAL"],
    "Chess pieces": ["BISHOP", "KING", "PAWN", "ROOK"],
    "Also verbs": ["CRANE", "SWIFT", "KITE", "DUCK"],
}
TWO_WAYS = SOUND | {"Fruit": ["APPLE", "LIME", "PEAR", "PLUM"]}
"""ORANGE and LIME could change places."""
MARKUP = "<IMG SRC=X>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = small_site(tmp_path_factory.mktemp("maker"))
    site.append("fourfold.yaml", "dailies: [{game: quartets, name: Fours}]")
    for level, categories in CATEGORIES.items():
        site.write(f"categories/{level}/known.yaml", yaml.safe_dump(categories))
    site.run("year", "--days", 8)
    return {name.removeprefix("dist/"): content for name, content in site.files("dist").items()}


def open_maker(player):
    player.open("quartets/make/").page.locator('[data-bank="loaded"]').wait_for()
    return player


@pytest.fixture
def maker(player):
    return open_maker(player)


def box(player, label):
    return player.page.get_by_role("textbox", name=label)


def card(player, level):
    return player.page.get_by_role("region", name=level)


def type_board(player, board):
    """By keyboard alone, from the first box."""
    box(player, "Yellow group’s name").focus()
    for text in (text for name, words in board.items() for text in (name, *map(str.lower, words))):
        player.page.keyboard.press("Control+a")
        player.page.keyboard.insert_text(text)
        player.page.keyboard.press("Enter")


def says(player, headline):
    expect(player.page.locator("#verdict h2")).to_have_text(headline)


def copied_link(player):
    player.page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text } }")
    player.button("Copy link").click()
    expect(player.page.get_by_text("Link copied")).to_be_in_viewport(ratio=1)
    return player.page.evaluate("window.copied")


def test_a_board_is_proved_sent_and_played_by_a_friend(maker, arrive):
    type_board(maker, SOUND)
    maker.page.keyboard.type("Week 1\nClass 6\n")
    expect(maker.button("Play it")).to_be_focused()
    says(maker, "Proved: one solution")
    expect(card(maker, "Green")).to_contain_text("ORANGE also fits “Fruit”.")
    expect(maker.page.locator("#decoys li")).to_have_text(
        "Birds ROOK (blue) CRANE (purple) SWIFT (purple) KITE (purple)"
    )

    friend = arrive().open(copied_link(maker))
    friend.sees("Week 1 by Class 6")
    friend.submit(*SOUND.values())
    friend.button("Explanation").click()
    expect(friend.page.get_by_role("dialog")).to_contain_text("all fit “Birds”")
    expect(friend.page.get_by_role("dialog")).not_to_contain_text("not proved")


def test_its_author_can_go_back_from_a_board_and_a_friend_can_make_another(maker, arrive):
    type_board(maker, SOUND)
    friend = arrive().open(copied_link(maker))
    maker.button("Play it").click()
    maker.button("Play").press("Enter")
    maker.link("Edit board").click()
    expect(box(maker, "Yellow group’s name")).to_have_value("Fruit")

    expect(friend.dateline).to_have_text("Shared puzzle")
    friend.submit(*SOUND.values())
    friend.link("Make a board").press("Enter")
    says(friend, "0 of 16 words")


def test_a_word_too_long_to_read_is_told_from_one_that_is_only_small(maker):
    type_board(maker, {"Long": ["HIPPOPOTAMUSES", "ANTIDISESTABLISHMENTARIANISM"]})
    maker.sees("A phone will show HIPPOPOTAMUSES in small type.")
    maker.sees("Too long to read on a phone: ANTIDISESTABLISHMENTARIANISM.")


def test_a_long_name_is_whole_in_its_box_on_the_smallest_phone(arrive):
    def assert_whole():
        expect(name).to_have_value(proverb)
        assert name.evaluate("(it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight")

    proverb = "You can lead a horse to water, but you can't make it drink"
    maker = open_maker(arrive(viewport=SMALL_PHONE))
    name = box(maker, "Yellow group’s name")
    name.fill(proverb.replace(", ", ",\n"))
    name.press("Enter")
    expect(box(maker, "Yellow word 1")).to_be_focused()
    assert_whole()
    maker.reload()
    assert_whole()
    maker.button("Swap green with yellow").click()
    assert name.bounding_box()["height"] == box(maker, "Yellow word 1").bounding_box()["height"]
    name = box(maker, "Green group’s name")
    assert_whole()


def test_a_whole_group_and_one_tile_more_is_no_decoy(maker):
    board = dict(list(SOUND.items())[1:]) | {"In my bowl": ["APPLE", "FIG", "PEAR", "PLUM"]}
    type_board(maker, board)
    expect(maker.page.locator("#herrings li")).to_have_text(
        ["“Fruit” fits the whole purple group, and also fits ORANGE (yellow)"]
    )
    expect(maker.page.locator("#decoys b")).to_have_text(["Birds"])


def test_a_second_solution_is_shown_and_does_not_forbid_playing(maker):
    type_board(maker, TWO_WAYS)
    says(maker, "Second solution found")
    expect(maker.page.locator("#rival li")).to_have_text(
        [
            "Fruit APPLE (yellow) PEAR (yellow) PLUM (yellow) ORANGE (green)",
            "Colours LIME (yellow) BLUE (green) RED (green) TEAL (green)",
        ]
    )
    maker.button("Play it").click()
    maker.page.get_by_role("dialog").get_by_role("button", name="Play").click()
    maker.submit(*TWO_WAYS.values())
    maker.reload()
    maker.button("Explanation").click()
    maker.sees("This board was not proved")
    maker.page.keyboard.press("Escape")
    maker.page.go_back()
    says(maker, "Second solution found")
    box(maker, "Yellow word 2").fill("quince")
    maker.sees("Colours (at a stretch)")


@pytest.mark.parametrize(
    ("board", "has_bank", "heading", "summary"),
    [
        (SOUND, True, "Why this is the only answer", "No traps"),
        (SOUND, False, "About this board", "could not be checked"),
        (TWO_WAYS, True, "About this board", "not proved"),
        (SOUND | {"Fruit": ["APPLE", "FIG", "PEAR", "ZORB"]}, True, "About this board", "not proved"),
    ],
    ids=["sound", "no bank", "second split", "unknown tile"],
)
def test_a_link_that_admits_no_doubt_is_checked_again(player, board, has_bank, heading, summary):
    if not has_bank:
        player.page.route("**/bank.json", lambda route: route.abort())
    code = base64.urlsafe_b64encode(json.dumps([list(board.items()), []]).encode()).decode().rstrip("=")
    player.open(f"quartets/#shared=1.{code}").submit(*board.values())
    player.button("Explanation").press("Enter")
    expect(player.page.get_by_role("dialog", name=heading)).to_contain_text(summary)


def test_the_box_in_use_stays_still_when_the_verdict_grows_above_it(maker):
    type_board(maker, SOUND)
    says(maker, "Proved: one solution")
    expect(box(maker, "Title")).to_be_focused()
    before = box(maker, "Title").bounding_box()["y"]
    box(maker, "Yellow word 2").evaluate("(box) => { box.value = 'lime' }")
    maker.page.keyboard.type("W")
    says(maker, "Second solution found")
    assert box(maker, "Title").bounding_box()["y"] == pytest.approx(before, abs=1)


def test_the_playing_page_loads_nothing_of_the_maker(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    expect(player.open("quartets/").tiles).to_have_count(16)
    assert [url for url in asked if re.search(r"\b(make|verdict|listed)\b", url)] == []


def test_what_could_not_be_checked_is_named_and_nothing_is_called_proved(maker):
    board = dict(list(SOUND.items())[:3]) | {"Our pets": ["ZORB", "QUINCE", "KITE", "DUCK"]}
    type_board(maker, board)
    says(maker, "No second solution found")
    expect(card(maker, "Purple")).to_contain_text("Not in the bank, so not checked: ZORB.")
    expect(card(maker, "Purple")).to_contain_text("QUINCE might also fit “Fruit”.")
    expect(maker.page.locator("#unchecked li")).to_contain_text(
        ["does not know ZORB", "checked QUINCE for meaning, but not", "no category called “Our pets”"]
    )


def test_faults_are_explained_in_place_and_gaps_only_once_the_board_is_wanted(maker):
    for label, text in [("Yellow word 1", "café"), ("Green word 2", "CA-FE"), ("Blue word 3", "x" * 41)]:
        box(maker, label).fill(text)
    expect(box(maker, "Green word 2")).to_have_accessible_description("Already in the yellow group, as CAFÉ.")
    expect(box(maker, "Blue word 3")).to_have_accessible_description(
        "Too long: 41 characters, and the most is 40."
    )
    expect(maker.page.locator("[aria-invalid]")).to_have_count(2)
    maker.button("Send").click()
    expect(box(maker, "Yellow group’s name")).to_be_focused()
    expect(box(maker, "Yellow word 2")).to_have_accessible_description("Type a word here.")


def test_the_bank_offers_categories_and_words_and_focus_is_never_lost(maker):
    box(maker, "Yellow word 1").fill("apple")
    box(maker, "Yellow word 2").fill("lime")
    maker.button("Fruit").click()
    expect(box(maker, "Yellow group’s name")).to_have_value("Fruit")
    maker.button("PEAR").press("Enter")
    maker.page.keyboard.press("Enter")
    expect(box(maker, "Yellow word 4")).to_have_value("PLUM")
    expect(card(maker, "Yellow")).to_be_focused()

    box(maker, "Green group’s name").fill("colo")
    maker.button("Colours").click()
    expect(card(maker, "Green").locator(".offer")).to_have_text(["ORANGE trap", "BLUE", "RED", "TEAL"])

    card(maker, "Blue").get_by_role("button", name="Suggest a category").click()
    first = card(maker, "Blue").locator(".offer").all_text_contents()
    maker.button("More ideas").click()
    assert len({*first, *card(maker, "Blue").locator(".offer").all_text_contents()}) == 6


def test_a_word_that_would_make_a_second_solution_is_not_offered(maker):
    type_board(maker, SOUND)
    box(maker, "Yellow word 2").fill("")
    expect(card(maker, "Yellow").locator(".offer")).to_have_text(["FIG"])


def test_a_draft_survives_a_reload_a_swap_a_second_tab_and_starting_again(maker):
    tab = open_maker(maker.new_tab())
    box(maker, "Green word 1").fill("teal")
    maker.reload()
    maker.button("Swap green with yellow").click()
    expect(box(tab, "Yellow word 1")).to_have_value("teal")
    maker.button("Start again").click()
    says(maker, "0 of 16 words")
    maker.button("Bring my board back").click()
    expect(box(maker, "Yellow word 1")).to_have_value("teal")


def test_a_pasted_list_fills_a_group(arrive):
    maker = open_maker(arrive(permissions=["clipboard-read", "clipboard-write"]))
    maker.page.evaluate("navigator.clipboard.writeText('ten, 1,000\\tice cream\\r\\nsix\\r\\n')")
    box(maker, "Blue word 1").press("Control+v")
    for place, word in enumerate(["ten", "1,000", "ice cream", "six"], 1):
        expect(box(maker, f"Blue word {place}")).to_have_value(word)


def test_a_screen_reader_hears_what_is_new_once_the_typing_stops(maker):
    type_board(maker, SOUND)
    expect(maker.announcement).to_contain_text("Proved: one solution.")
    maker.announcement.evaluate("""(region) => {
      window.said = [];
      new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
    }""")
    box(maker, "Yellow word 2").select_text()
    maker.page.keyboard.type("lime")
    expect(maker.announcement).to_contain_text("Second solution")
    assert maker.page.evaluate("said") == ["LIME also fits “Colours”. Second solution found."]


@both_themes
def test_text_stays_text_and_fits_and_axe_finds_nothing(arrive, theme):
    maker = open_maker(arrive(color_scheme=theme, viewport=SMALL_PHONE))
    maker.page.evaluate("delete Navigator.prototype.clipboard")
    box(maker, "Green group’s name").fill("Colours")
    maker.button("Send").click()
    check(maker)
    type_board(maker, dict(list(TWO_WAYS.items())[:3]) | {MARKUP * 9: [MARKUP, "W" * 40, "KITE", "DUCK"]})
    maker.button("Send").click()
    expect(box(maker, "Your board’s link")).to_be_focused()
    maker.sees(f"does not know {MARKUP}")
    expect(maker.page.locator("img")).to_have_count(0)
    assert maker.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    check(maker)


def test_the_maker_works_offline_after_a_visit_to_the_home_page(arrive, host):
    player = arrive(service_workers="allow").open()
    player.wait_until_installed()
    host.is_down = True
    player.link("Archive").click()
    player.link("Make a board").click()
    type_board(player, SOUND)
    says(player, "Proved: one solution")


def test_without_the_bank_a_board_is_not_checked_until_it_loads(player):
    player.page.route("**/bank.json", lambda route: route.abort(), times=1)
    player.open("quartets/make/").sees("The bank did not load")
    type_board(player, SOUND)
    says(player, "Not checked")
    assert "#shared=2." in copied_link(player)
    player.button("Try again").click()
    says(player, "Proved: one solution")


def test_an_operator_imports_the_link(maker, drawn):
    type_board(maker, SOUND | {"Also verbs": ["jalapeño", "o’clock", "1,000", "🐝"]})
    maker.page.keyboard.type("Week 1\nZoë")
    drawn.run("import", copied_link(maker), "--from", FUTURE)
    day = drawn.days("quartets")[FUTURE]
    assert (day["title"], day["author"]) == ("Week 1", "Zoë")
    assert day["groups"][3]["words"] == ["JALAPEÑO", "O'CLOCK", "1,000", "🐝"]


def test_an_offered_category_says_that_it_will_replace_a_typed_name(maker):
    type_board(maker, {"From the orchard": ["APPLE", "PEAR"]})
    expect(card(maker, "Yellow")).to_contain_text("Rename this group to see words for it:")
    maker.button("Fruit").click()
    expect(box(maker, "Yellow group’s name")).to_have_value("Fruit")


def test_the_way_to_the_verdict_leaves_no_box_half_covered(arrive):
    maker = open_maker(arrive(viewport=SMALL_PHONE))
    type_board(maker, TWO_WAYS)
    maker.link("Second solution found").click()
    line, verdict = (maker.page.locator(part).bounding_box() for part in (".standing", "#verdict"))
    assert 0 <= verdict["y"] - line["height"] <= 12
    check(maker)
