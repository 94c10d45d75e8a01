"""Worksheets, as Chromium prints them."""

import re
from datetime import timedelta

import pytest

from tests.sites import BIRTHDAY, FUTURE

ODD = ["<B>JALAPEÑO", "\U0001f41d", "\ufb2a", "PNEUMONOULTRAMICROSCOPICSILICOVOLCANO"]
DAYS = [FUTURE + timedelta(n) for n in range(5)]


@pytest.fixture
def week(drawn):
    groups = [BIRTHDAY[0] | {"name": "<i>Odd</i>", "words": ODD}, *BIRTHDAY[1:]]
    by_line = {"title": "<script>A title</script> " * 7, "author": "Class 6 & friends " * 10}
    drawn.put("quartets", FUTURE, {"groups": groups, **by_line})
    drawn.run("print", DAYS[0], DAYS[-1], "--out", "week.html")
    return drawn


def test_a_sheet_has_the_grid_that_the_site_opens_with_and_no_answer(week, browser, arrive):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((week.root / "week.html").as_uri())
        sheets = page.locator(".sheet").all()
        grids = [sheet.locator("td").all_text_contents() for sheet in sheets]
        first, answers = sheets[0].inner_text(), page.locator(".answers").inner_text()
    assert "Quartets No. 12" in first
    assert "<script>A title</script>" in first
    assert "by Class 6 & friends" in first
    for name in ("<i>Odd</i>", "Chess pieces"):
        assert name in answers
        assert name not in first

    week.run("bake")
    with week.serving() as address:
        player = arrive(address, at=f"{DAYS[-1]} 12:00")
        for day, grid in zip(DAYS[:2], grids, strict=False):
            player.open(f"quartets/#day={day}")
            player.sees(grid[0])
            assert player.tiles.all_text_contents() == grid


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_puzzle_takes_one_page_and_the_answers_another(week, browser, paper):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((week.root / "week.html").as_uri())
        pdf = page.pdf(format=paper)
        assert page.evaluate(
            "[...document.querySelectorAll('.sheet')].every(it => it.scrollHeight <= it.clientHeight)"
        )
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(DAYS) + 1
