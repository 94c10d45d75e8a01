"""`fourfold print`. tests/browser/test_paper.py looks at its pages."""

from datetime import timedelta

import pytest

from tests.sites import FUTURE


@pytest.mark.parametrize(
    "out", ["dist/week.html", "puzzles/../dist/a/b.html", "public/week.html", "week.pdf"]
)
def test_it_is_never_written_where_it_would_be_published_or_misread(drawn, out):
    drawn.run("print", FUTURE, FUTURE, "--out", out, exits=2)
    assert not (drawn.root / out).exists()


def test_a_board_with_an_error_is_not_printed(drawn):
    drawn.plant_second_split(FUTURE)
    assert "second-split" in drawn.run("print", FUTURE, "--out", "week.html", exits=1).output
    assert not (drawn.root / "week.html").exists()


def test_a_game_that_needs_a_screen_is_refused(drawn):
    output = drawn.run("print", FUTURE, "--out", "week.html", "--game", "quad-word", exits=2).output
    assert "cannot be played on paper" in output


def test_a_range_past_the_ledger_says_which_days_were_printed(drawn):
    *_, first, last = drawn.days("quartets")
    output = drawn.run("print", first, last + timedelta(5), "--out", "week.html").output
    assert f"2 worksheets, for {first} to {last}." in output
