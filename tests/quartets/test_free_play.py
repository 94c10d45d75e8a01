import json
import subprocess
from pathlib import Path

from generator.quartets.board import Board, Group, Trap
from generator.site.data import bank_file
from tests.quartets.quality import assert_worth_playing, share_repeating_wordplay, share_with_decoys


def board_of(puzzle):
    groups = (Group(g["level"], g["name"], tuple(g["words"]), g.get("notes", {})) for g in puzzle["groups"])
    traps = (Trap(trap["claimant"], tuple(trap["tiles"])) for trap in puzzle["traps"])
    return Board(tuple(groups), tuple(traps))


def test_a_thousand_boards_dealt_by_the_browsers_code_are_sound_and_as_good_as_dailies(shipped):
    command = ["node", Path(__file__).with_name("free_boards.js"), "1000"]
    dealt = subprocess.run(command, input=bank_file(shipped.bank), capture_output=True, check=True).stdout
    boards = [board_of(json.loads(line)) for line in dealt.splitlines()]

    assert len(boards) == 1000
    last_seen = {}
    for number, board in enumerate(boards):
        assert_worth_playing(board, shipped.bank)
        for group in board.groups:
            assert number - last_seen.get(group.name, -1000) > 60
            last_seen[group.name] = number
    assert 0.15 < share_with_decoys(boards) < 0.25
    assert share_repeating_wordplay(boards, shipped.bank) < 0.01
