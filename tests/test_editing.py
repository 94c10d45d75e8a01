"""Looking at days, keeping them, and redrawing part of one."""

import html
import json
import re
import shlex
from datetime import timedelta

import pytest

from generator.bake.data import decode_month
from tests.sites import BIRTHDAY, FUTURE, RELEASED, TODAY, words_of

WEEK = [FUTURE + timedelta(n) for n in range(7)]


def shown(site, *arguments):
    return json.loads(site.run("show", *arguments, "--json").stdout)["days"]


def changed(before, after):
    return [day for day in before if before[day] != after[day]]


def test_show_gives_a_range_as_text_or_json(drawn):
    assert re.findall(r"^\w+day (\S+),", drawn.run("show", WEEK[0], WEEK[-1]).output, re.M) == [
        *map(str, WEEK)
    ]
    days = shown(drawn, WEEK[0], WEEK[-1], "--game", "quartets")
    assert [words_of(it["puzzle"]) for it in days] == [words_of(drawn.days("quartets")[it]) for it in WEEK]
    assert [it["number"] for it in days] == [(day - TODAY).days + 2 for day in WEEK]
    assert {it["proved"] for it in days} == {True}
    assert "earlier date first" in drawn.run("show", WEEK[1], WEEK[0], exits=2).output
    assert (
        "no puzzle for 2030-01-01 to 2030-01-09"
        in drawn.run("show", "2030-01-01", "2030-01-09", exits=2).output
    )


def test_show_reads_only_the_months_that_bear_on_the_day_and_still_numbers_it(drawn):
    drawn.year("--days", 200)
    drawn.append("puzzles/quartets/2027-05.yaml", "  ]")
    day = TODAY + timedelta(190)
    assert {it["number"] for it in shown(drawn, day)} == {192}
    drawn.run("show", "2027-06-01", exits=1)


def test_kept_days_outlast_a_fresh_draw_until_their_note_is_deleted(drawn):
    before = drawn.days("quartets")
    assert "Quartets: 7 days kept." in drawn.run("keep", WEEK[0], WEEK[-1], "--game", "quartets").output
    assert (
        "0 days kept. 7 released or kept" in drawn.run("keep", WEEK[0], WEEK[-1], "--game", "quartets").output
    )
    drawn.year("--fresh")
    after = drawn.days("quartets")
    assert [day for day in before if day > RELEASED and words_of(before[day]) == words_of(after[day])] == WEEK
    assert "is kept" in drawn.run("redraw", FUTURE, "--game", "quartets", exits=2).output

    drawn.put("quartets", FUTURE, before[FUTURE])
    assert [it["origin"] for it in shown(drawn, *WEEK[:2], "--game", "quartets")] == ["drawn", "kept"]


def test_a_broken_day_is_not_kept_and_the_others_are(drawn):
    drawn.plant_second_split(FUTURE)
    output = drawn.run("keep", *WEEK[:2], "--game", "quartets", exits=1).output
    assert f"{FUTURE} is not kept: it has a second split" in output
    assert ["note" in drawn.days("quartets")[day] for day in WEEK[:2]] == [False, True]


@pytest.mark.parametrize("game", ["quartets", "quad-word"])
def test_one_word_is_redrawn_and_the_rest_stay(drawn, game):
    before = drawn.days(game)
    old = words_of(before[FUTURE])
    drawn.run("redraw", FUTURE, "--word", old[2].lower(), "--game", game)
    after = drawn.days(game)
    assert changed(before, after) == [FUTURE]
    assert set(old) - set(words_of(after[FUTURE])) == {old[2]}
    drawn.year()
    assert drawn.days(game) == after


@pytest.mark.parametrize("key", ["level", "name"])
def test_one_group_is_redrawn_and_the_board_is_proved_again(drawn, key):
    old = drawn.days("quartets")[FUTURE]["groups"]
    assert "Sound:" in drawn.run("redraw", FUTURE, "--group", old[1][key]).output
    new = drawn.days("quartets")[FUTURE]["groups"]
    assert [one == other for one, other in zip(old, new, strict=True)] == [True, False, True, True]
    assert new[1]["name"] != old[1]["name"]
    assert not set(new[1]["words"]) & set(old[1]["words"])


def test_a_word_that_would_make_a_second_split_is_never_chosen(drawn):
    drawn.write("categories/yellow/trees.yaml", "name: Trees\nwords: [ASH, ELM, OAK, YEW, FIR]\nalso: [ROOK]")
    drawn.write(
        "categories/green/chess.yaml", "name: Chess pieces\nwords: [BISHOP, KING, PAWN, ROOK]\nalso: [FIR]"
    )
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    before = drawn.files()
    assert "Nothing else" in drawn.run("redraw", FUTURE, "--word", "YEW", "--force", exits=2).output
    assert drawn.files() == before


def test_a_persons_day_needs_force_and_stays_theirs(drawn):
    drawn.put("quartets", FUTURE, {"title": "Many happy returns", "groups": BIRTHDAY})
    assert "--force" in drawn.run("redraw", FUTURE, "--group", "blue", exits=2).output
    drawn.run("redraw", FUTURE, "--group", "blue", "--force")
    [day] = shown(drawn, FUTURE, "--game", "quartets")
    assert (day["origin"], day["title"]) == ("by hand", "Many happy returns")


def test_a_released_day_is_kept_aside_before_part_of_it_changes(drawn):
    old = drawn.days("quartets")[TODAY]
    drawn.run("redraw", TODAY, "--group", "purple", exits=2)
    drawn.run("redraw", TODAY, "--group", "purple", "--force")
    drawn.run("recover", TODAY)
    assert drawn.days("quartets")[TODAY] == old


def test_a_part_that_the_day_lacks_gets_the_choices(drawn):
    assert 'Did you mean "purple"' in drawn.run("redraw", FUTURE, "--group", "purpel", exits=2).output
    assert "--word" in drawn.run("redraw", FUTURE, "--group", "x", "--game", "quad-word", exits=2).output


def test_a_title_and_an_author_reach_the_players_and_come_back_with_a_lost_day(drawn):
    by_line = {"title": "No: <b>1</b>", "author": "Class 6"}
    drawn.put("quad-word", TODAY, drawn.days("quad-word")[TODAY] | by_line)
    drawn.run("bake")
    baked = decode_month((drawn.root / "dist/data/quad-word/2027-03.json").read_bytes())
    assert by_line.items() <= baked[TODAY].items()
    drawn.put("quad-word", TODAY, None)
    drawn.run("recover")
    assert by_line.items() <= drawn.days("quad-word")[TODAY].items()


def test_every_command_beside_a_day_in_the_report_runs(drawn):
    drawn.run("audit", "--report", "audit.html")
    commands = re.findall(rf"<code>fourfold (\w+ {FUTURE}.*?)</code>", drawn.read("audit.html"))
    assert len(commands) == 9
    before = drawn.files("puzzles")
    for command in commands:
        drawn.run(*shlex.split(html.unescape(command)))
        for name, text in before.items():
            drawn.write(name, text)


def test_redrawing_a_word_reports_on_its_own_daily_alone(drawn):
    drawn.plant_second_split(FUTURE)
    word = drawn.days("quad-word")[FUTURE]["answers"][0]
    assert "second-split" not in drawn.run("redraw", FUTURE, "--word", word, "--game", "quad-word").output
