"""The figures that the bank and its boards are held to."""

from collections import Counter
from datetime import date
from statistics import fmean

import pytest

from generator.draw.days import extend, quietly
from generator.draw.dealers import QuartetsDealer
from generator.ledger.book import Ledger
from generator.quartets.faults import find_faults
from tests.quartets.quality import assert_worth_playing, share_repeating_wordplay, share_with_decoys


@pytest.fixture(scope="module")
def decade(shipped):
    book = Ledger().quartets
    extend(book, QuartetsDealer(shipped), date(2027, 1, 1), 3650, False, quietly)
    return [day.puzzle for day in book.in_order()]


def test_the_bank_is_large_linked_and_free_of_faults(shipped):
    bank = shipped.bank
    assert min(map(len, bank.levels.values())) >= 150
    assert fmean(map(len, bank.playable.values())) >= 12
    assert fmean(map(len, bank.neighbours.values())) >= 6
    assert [fault.cause for fault in find_faults(bank)] == []


def test_purple_has_twelve_kinds_of_rule_and_none_is_over_a_fifth(shipped):
    purple = shipped.bank.levels["purple"]
    kinds = Counter(category.rule.kind for category in purple)
    assert len(kinds) >= 12
    assert max(kinds.values()) <= len(purple) / 5


def test_ten_years_of_boards_are_sound_trapped_and_rested_and_use_the_whole_bank(shipped, decade):
    last = {}
    for number, board in enumerate(decade):
        assert_worth_playing(board, shipped.bank)
        rests = {("word", word): 60 for word in board.words}
        rests |= {("category", group.name): 90 for group in board.groups}
        rests |= {("group", frozenset(group.words)): 1000 for group in board.groups}
        rests |= {("herring", trap.tiles): 365 for trap in board.traps if not trap.is_decoy}
        for use, rest in rests.items():
            assert number - last.get(use, -10_000) > rest, use
            last[use] = number

    for boards in (decade[:365], decade[-365:]):
        assert 0.14 < share_with_decoys(boards) < 0.26
        assert len({group.name for board in boards for group in board.groups}) > 0.97 * len(
            shipped.bank.categories
        )


def test_a_kind_of_wordplay_rests_for_two_days(shipped, decade):
    assert share_repeating_wordplay(decade, shipped.bank) < 0.01
