import json
import subprocess
from pathlib import Path

import pytest

from generator.games.quartets.board import Board, Group, Trap
from generator.sources import read_site
from tests.games.quartets import quality
from tests.sites import TODAY


def free_boards(game, count):
    """Dealt by the browser's code, from the file that the bake gives it."""
    command = ["node", Path(__file__).with_name("free_boards.js"), str(count)]
    bank = json.dumps(game.data_files()["bank.json"]).encode()
    dealt = subprocess.run(command, input=bank, capture_output=True, check=True).stdout
    return [
        Board(
            tuple(Group(g["level"], g["name"], tuple(g["words"]), g.get("notes", {})) for g in it["groups"]),
            tuple(Trap(trap["claimant"], tuple(trap["tiles"])) for trap in it["traps"]),
            it["difficulty"],
        )
        for it in map(json.loads, dealt.splitlines())
    ]


def test_a_thousand_free_boards_are_sound_and_as_good_as_dailies(quartets):
    boards = free_boards(quartets, 1000)
    assert len(boards) == 1000
    for board in boards:
        quality.assert_worth_playing(board, quartets.bank)
    quality.assert_rested(boards, category=120, word=45, decoy=365)
    assert 0.70 < quality.share_with_decoys(boards) < 0.85
    assert quality.share_repeating_wordplay(boards, quartets.bank) < 0.01
    assert {board.difficulty for board in boards} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("traps", [0, 3])
def test_free_play_sets_the_traps_that_the_settings_ask_for(new_site, traps):
    new_site.write("fourfold.yaml", f"traps: {traps}\nspacing: {{category: 1, word: 1}}")
    counts = [
        len(board.traps) for board in free_boards(read_site(new_site.root, TODAY)[0].games["quartets"], 40)
    ]
    assert min(counts) == traps
