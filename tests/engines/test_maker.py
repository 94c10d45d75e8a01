"""A board, made and played in WebKit and Firefox."""

import json

import pytest

from tests.browser.sample import BOARD, GROUPS


@pytest.fixture
def site(site, quartets):
    return site | {"data/quartets/bank.json": json.dumps(quartets.data_files()["bank.json"]).encode()}


def test_a_board_is_typed_checked_and_played(visitor):
    visitor.open("quartets/make/").until("() => document.querySelector('[data-bank=loaded]') !== null")
    visitor.click("#name-0")
    for number, group in enumerate(BOARD["groups"]):
        visitor.type(f"group {number}", *group["words"])
    visitor.sees("The bank has no category called")
    visitor.click("#play")
    visitor.until("() => document.querySelector('dialog[open]') !== null")
    visitor.close_dialog()
    visitor.submit(*GROUPS)
    visitor.sees("group 3")
