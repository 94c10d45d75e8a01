"""What a player is told after the game: the solver's line, and a board's traps and wordplay."""

from dataclasses import replace

from generator.ledger.book import Day
from generator.quad_word.puzzle import Lists, Quad
from generator.quad_word.solver import solve
from generator.quartets.bank import Bank
from generator.quartets.board import Board, Group
from generator.quartets.count import count_splits
from generator.quartets.traps import claims_on, find_traps


def explained_quad(day: Day[Quad], lists: Lists) -> Quad:
    """The line as drawn, so that par stays put, unless the day is by hand or the line has a blocked word."""
    quad = day.puzzle
    if day.by_hand or not lists.blocked.isdisjoint(set(quad.line) - set(quad.words)):
        return replace(quad, line=solve(quad.words, lists.table))
    return quad


def explained_board(day: Day[Board], bank: Bank) -> Board:
    """The traps by today's bank while it stands behind the board; after that, as they were drawn."""
    board = day.puzzle
    claims = claims_on(board, bank)
    sound = count_splits(claims.values()) == 1
    if day.by_hand:
        groups = tuple(_with_notes(group, bank) for group in board.groups)
        return Board(groups, find_traps(board, claims) if sound else ())
    if sound and all(bank.named(group.name) for group in board.groups):
        return replace(board, traps=find_traps(board, claims))
    return board


def _with_notes(group: Group, bank: Bank) -> Group:
    category = bank.named(group.name)
    return replace(group, notes={**category.group(group.words).notes, **group.notes}) if category else group
