"""What players stored with each release opens whole. The fixtures are never edited."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import sample
from tests.browser.player import GAMES
from tests.sites import REPOSITORY


def stored(release, name):
    return (REPOSITORY / f"tests/fixtures/release-{release}/{name}.json").read_bytes()


def bring_history(player, release, source):
    player.open()
    if source == "saves":
        player.store(json.loads(stored(release, source)))
    else:
        player.import_history(stored(release, source))


@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.parametrize("source", ["saves", "export"])
def test_results_and_unfinished_games_still_open(player, release, source):
    bring_history(player, release, source)
    assert player.open("quad-word/").rows() == ["SLATE", "CRANE"]
    assert player.statistics() == (2, 50, 1, 1)
    expect(player.open("quartets/").tiles).to_have_count(12)
    expect(player.button("KING")).to_have_accessible_description("pencilled green")
    assert player.statistics() == (2, 50, 1, 1)
    assert not any("set-aside" in key for key in player.storage())


@pytest.mark.parametrize("source", ["saves", "export"])
def test_release_2s_hints_losses_and_modes_still_open(player, source):
    bring_history(player, 2, source)
    player.open("quartets/").sees("Wordplay with letters")
    player.open("quartets/#day=2027-03-14").sees("1 hint")
    player.open("quartets/#day=2027-03-13").sees("Gave up")
    expect(player.open("quad-word/").page.get_by_role("img", name="Hint: letter 1 is W.")).to_be_visible()
    assert player.open("quad-word/#day=2027-03-13").rows() == [*sample.MISSES, "CRANE"]
    assert player.open("quad-word/#practice=tough").rows() == ["SLATE"]


def test_release_2s_typing_aids_and_draft_still_open(player):
    bring_history(player, 2, "saves")
    expect(player.open("quad-word/").page.locator("[data-key]").first).to_have_attribute("data-key", "A")
    player.open("quartets/make/")
    expect(player.page.get_by_role("textbox", name="Purple word 4")).to_have_value("weight")


@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_shared_links_still_open(player, release, game):
    player.open(json.loads(stored(release, "links"))[game]).win()
    expect(player.dateline).to_contain_text("Shared puzzle")


def test_release_2s_links_keep_their_by_line_and_mode(player):
    links = json.loads(stored(2, "links"))
    player.open(links["quartets"]).sees("Café week by Class 4B")
    player.open(links["quad-word"]).sees("10 guesses left")
