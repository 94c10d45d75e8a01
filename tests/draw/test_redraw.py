import pytest

from tests.sites import BIRTHDAY, FUTURE, GAMES, RELEASED, words_of


def test_show_prints_both_puzzles_and_why_they_are_sound(drawn):
    output = drawn.run("show", FUTURE).output
    for game in GAMES:
        assert all(word in output for word in words_of(drawn.days(game)[FUTURE]))
    for said in ("Herring: ", "Sound: ", "Par ", "categories/yellow/all.yaml:"):
        assert said in output


def test_show_prints_a_rival_split(drawn):
    drawn.plant_second_split(FUTURE)
    assert "This split works too:\n    Rival" in drawn.run("show", FUTURE).output


@pytest.mark.parametrize("command", ["show", "redraw"])
def test_a_date_outside_the_ledger_or_the_calendar_is_refused(drawn, command):
    assert "no puzzle for 2031-01-01" in drawn.run(command, "2031-01-01", exits=2).output
    assert "not a date" in drawn.run(command, "2027-02-30", exits=2).output


@pytest.mark.parametrize("game", GAMES)
def test_redraw_changes_that_day_alone_and_keeps_spacing_on_both_sides(drawn, game):
    before = {each: drawn.days(each) for each in GAMES}
    drawn.run("redraw", FUTURE, "--game", game)
    after = {each: drawn.days(each) for each in GAMES}
    assert set(words_of(after[game].pop(FUTURE))).isdisjoint(words_of(before[game].pop(FUTURE)))
    assert after == before
    assert [(finding["code"], finding["date"]) for finding in drawn.findings()] == [
        ("dist-differs", str(FUTURE))
    ]


def test_a_released_or_hand_written_day_needs_force(drawn):
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    for day in (RELEASED, FUTURE):
        before = drawn.files()
        assert "--force" in drawn.run("redraw", day, exits=2).output
        assert drawn.files() == before
        drawn.run("redraw", day, "--force")
        assert drawn.files() != before


def test_a_bank_with_no_other_board_says_so(new_site):
    new_site.write("fourfold.yaml", "seed: test")
    for group in BIRTHDAY:
        new_site.write(
            f"categories/{group['level']}/all.yaml", f"{{name: {group['name']}, words: {group['words']}}}"
        )
    new_site.run("year", "--days", 10)
    before = new_site.files()
    assert "no other Quartets puzzle" in new_site.run("redraw", FUTURE, exits=2).output
    assert new_site.files() == before
