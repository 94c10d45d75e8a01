"""Achievements, as the statistics show them."""

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import SMALL_PHONE
from tests.browser.test_access import check
from tests.browser.test_earlier_releases import bring_history


def assert_earned(player, names):
    player.button("Statistics").press("Enter")
    player.sees(f"{12 - len(names)} still to earn")
    expect(player.page.locator("#achievements [data-earned] b")).to_have_text(names)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_win_earns_achievements_and_an_import_brings_them_along(arrive, theme):
    names = ["Perfect", "Purple first", "Hardest to easiest", "Off the mark"]
    player = arrive().open("quartets/")
    player.submit(*reversed(sample.GROUPS))
    other = arrive(viewport=SMALL_PHONE, color_scheme=theme).open("quartets/")
    other.import_history(player.export_history())
    assert_earned(other, names)
    other.page.get_by_text("still to earn").press("Enter")
    expect(other.page.locator("#achievements details li").nth(2)).to_be_in_viewport(ratio=1)
    other.sees("Win 7 dailies in a row. 1 so far.")
    other.sees("Win on your last chance. No hints.")
    check(other)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_result_leads_to_what_a_win_has_just_earned(arrive, theme):
    player = arrive(viewport=SMALL_PHONE, color_scheme=theme).open("quartets/")
    player.win()
    expect(player.button("2 new achievements")).to_be_visible()
    check(player)
    player.set_clock("2027-03-16 12:00")
    player.open("quartets/").submit(sample.NUMBERS, *sample.GROUPS[:3])
    player.button("1 new achievement").press("Enter")
    new = player.page.locator("#achievements li", has=player.page.locator("mark"))
    expect(new.locator("b")).to_have_text(["Purple first"])
    expect(new).to_be_in_viewport(ratio=1)
    check(player)
    player.page.keyboard.press("Escape")
    player.page.evaluate("location.hash = 'day=2027-03-02'")
    expect(player.dateline).to_contain_text("No. 2")
    player.win()
    assert_earned(player, ["Perfect", "Purple first", "Off the mark"])
    expect(player.page.locator("#earned, #achievements mark")).to_have_count(0)


def test_a_hinted_win_earns_none_for_skill(player):
    player.open("quartets/").take_hint("Blue: the kind of link")
    player.win()
    assert_earned(player, ["Off the mark"])


def test_quad_word_has_its_own_and_they_load_offline(arrive, host):
    player = arrive(service_workers="allow").open()
    player.wait_until_installed()
    host.is_down = True
    player.open("quad-word/").type("SLATE", *sample.ANSWERS)
    assert_earned(player, ["Room to spare", "On par", "Under par", "Off the mark"])


@pytest.mark.parametrize("source", ["saves", "export"])
def test_the_history_of_release_1_earns_what_it_can(player, source):
    """It won Quartets from yellow to purple with no mistakes, and Quad Word in 4 against a par of 6."""
    bring_history(player, 1, source)
    assert_earned(player.open("quartets/"), ["Perfect", "Off the mark"])
    assert_earned(
        player.open("quad-word/"), ["Room to spare", "On par", "Under par", "Eagle", "Off the mark"]
    )
