"""The figures that the bank and its boards are held to."""

from collections import Counter
from datetime import date
from statistics import fmean

import pytest

from generator.games.quartets.bank.faults import find_faults
from generator.games.quartets.compose.index import Index
from tests.games.quartets import quality
from tests.sites import draw_in_memory


def test_the_draw_has_just_the_layouts_that_the_editor_is_told_of(quartets):
    homes = quartets.library.homes
    table = Index(homes).layouts
    decoys = table.decoy[table.fours[0]]
    for number, decoy in list(enumerate(homes.layable))[::10]:
        drawn_from = map(table.layout, (decoys == number).nonzero()[0])
        assert Counter(drawn_from) == Counter(homes.options(decoy).layouts()) != Counter()


def test_the_bank_is_large_and_free_of_faults(quartets):
    bank, homes = quartets.bank, quartets.library.homes
    assert len(bank.dealt) >= 1350
    assert min(map(len, bank.levels.values())) >= 260
    assert sum(homes.ways(decoy, 3) == 3 for decoy in homes.showy) >= 400
    assert sum("___" in category.name for category in bank.levels["blue"]) <= 0.4 * len(bank.levels["blue"])
    assert [fault.cause for fault in find_faults(homes)] == []
    assert list(quartets.check_supply()) == []


@pytest.mark.parametrize(
    ("level", "names"),
    [
        ("yellow", ["Fruit", "Trees", "Farm animals"]),
        ("green", ["Chess pieces", "Greek letters", "Card games", "Shades of blue"]),
        ("blue", ["___ball", "Things with keys", "Things with shells", "Things with scales"]),
        ("purple", ["Hiding a number", "Hiding an animal", "Palindromes", "Spelling a new word backwards"]),
    ],
)
def test_the_examples_in_the_rules_are_dealt(quartets, level, names):
    assert {quartets.bank.named(name).level for name in names} == {level}


def test_purple_has_twenty_kinds_of_rule_and_none_is_over_a_fifth(quartets):
    purple = quartets.bank.levels["purple"]
    kinds = Counter(category.rule.kind for category in purple)
    assert len(kinds) >= 20
    assert max(kinds.values()) <= len(purple) / 5


def test_ten_years_of_boards_are_sound_trapped_rested_and_graded(shipped, quartets):
    bank = quartets.bank
    days = draw_in_memory(shipped, "quartets", date(2027, 1, 2), 3648)
    boards = [day.puzzle for day in days]
    for board in boards:
        quality.assert_worth_playing(board, bank)
    quality.assert_rested(boards, category=120, decoy=365, word=45, herring=365, group=365)
    assert quality.share_repeating_wordplay(boards, bank) < 0.01
    assert len({decoy.claimant for decoy in map(quality.decoy_of, boards) if decoy}) >= 400

    for start in range(0, 3650, 365):
        year = boards[start : start + 365]
        assert 0.70 <= quality.share_with_decoys(year) <= 0.85
        assert len({group.name for board in year for group in board.groups}) >= 1100
        assert fmean(quality.arrangements(board, bank) == 1 for board in year) >= 2 / 3
        mon, tue, wed, thu, fri, sat, sun = (
            fmean(day.puzzle.difficulty for day in days[start : start + 365] if day.date.weekday() == weekday)
            for weekday in range(7)
        )
        assert mon < min(tue, wed) <= max(tue, wed) < min(thu, sun) <= max(thu, sun) < fri < sat
        assert mon < 1.5
        assert sat > 4.2
