"""Schedules, against a plain list of dates."""

import json
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from generator.core.calendar import Schedule

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/schedules.json").read_text())
SCHOOL_WEEK = frozenset(range(5))


def march(day):
    """The 1st is a Monday."""
    return date(2027, 3, day)


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_each_puzzle_stands_until_the_next(vector):
    first, *later = vector["schedule"]
    changes = tuple((date.fromisoformat(era["from"]), frozenset(era["weekdays"])) for era in later)
    schedule, due = Schedule(frozenset(first["weekdays"]), changes), list(map(march, vector["march"]))
    assert schedule.between(march(1), march(31)) == due
    for one, following in pairwise(due):
        assert schedule.after(one) == following
        assert schedule.standing(following - timedelta(1)) == one


def test_number_one_is_the_first_puzzle_from_the_launch():
    schedule = Schedule(SCHOOL_WEEK, launch=march(6))
    assert schedule.first == march(8)
    assert schedule.between(march(1), march(9)) == [march(8), march(9)]


def test_a_change_that_has_not_begun_can_be_taken_back():
    changed = Schedule().switched_to(SCHOOL_WEEK, march(13))
    assert [changed.is_due(march(day)) for day in (6, 13)] == [True, False]
    assert changed.switched_to(Schedule().weekdays, march(13)) == Schedule()


def test_a_weekend_does_not_break_a_run():
    days = map(march, (4, 5, 8, 10))
    assert [span for _, span in Schedule(SCHOOL_WEEK).runs(days)] == [
        "2027-03-04 to 2027-03-08",
        "2027-03-10",
    ]
