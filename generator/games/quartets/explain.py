"""What a player is told of a board: its traps, its wordplay and its difficulty."""

from dataclasses import replace

from generator.core.day import Day
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.board import Board, Group
from generator.games.quartets.proof.count import count_splits
from generator.games.quartets.proof.difficulty import difficulty
from generator.games.quartets.proof.traps import claims_on, find_traps, plain_traps


def explained_board(day: Day[Board], bank: Bank) -> Board:
    """A day's board with its notes, plain traps and difficulty.

    The traps are today's bank's while the board is sound and the bank has its groups. After that, a drawn
    board keeps those that it was drawn with, and a person's has none.
    """
    board = day.puzzle
    claims = claims_on(board, bank)
    sound = count_splits(claims.values()) == 1
    if sound and (day.by_hand or all(bank.named(group.name) for group in board.groups)):
        traps = plain_traps(board, find_traps(board, claims, bank), bank)
    else:
        traps = () if day.by_hand else tuple(sorted(board.traps, key=lambda trap: not trap.is_decoy))
    groups = tuple(_with_notes(group, bank, by_hand=day.by_hand) for group in board.groups)
    kept = None if day.by_hand else board.difficulty
    return Board(groups, traps, kept or difficulty(board, traps, bank))


def _with_notes(group: Group, bank: Bank, *, by_hand: bool) -> Group:
    """A person's notes stand. The draw's give way to today's wording."""
    category = bank.named(group.name)
    today = category.notes(group.words) if category else {}
    return replace(group, notes={**today, **group.notes} if by_hand else {**group.notes, **today})
