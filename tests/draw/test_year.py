import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta

import pytest
import yaml

from generator.bake.data import decode_month, month_files
from tests.sites import BIRTHDAY, DAYS, FUTURE, GAMES, RELEASED, TODAY, small_site, words_of


def changed(before, after):
    return {day for day in before if before[day] != after[day]}


@pytest.mark.parametrize("game", GAMES)
def test_the_ledger_covers_yesterday_to_the_last_day_and_audits_clean(drawn, game):
    assert list(drawn.days(game)) == [TODAY + timedelta(n) for n in range(-1, DAYS + 1)]
    assert drawn.findings("--strict", exits=0) == []


def test_the_summary_says_what_was_done_and_what_to_do_next(new_site):
    first = new_site.year()
    assert "72 days drawn, 0 kept, 0 redrawn, to 2027-05-19." in first
    assert "72 boards proved" in first
    assert "version control" in first
    assert "serve` to play" in first
    assert "5 days drawn, 72 kept, 0 redrawn, to 2027-05-24." in new_site.year(today=TODAY + timedelta(5))


def test_the_same_inputs_and_date_give_the_same_bytes_in_any_process(drawn, tmp_path):
    for hash_seed in "12":
        other = small_site(tmp_path / hash_seed)
        command = [sys.executable, "-m", "generator", "year", "--days", str(DAYS), "--today", str(TODAY)]
        subprocess.run(command, cwd=other.root, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        assert other.files() == drawn.files()


def test_a_second_run_and_a_shorter_one_change_nothing(drawn):
    before = drawn.files()
    drawn.year()
    drawn.run("year", "--days", 5)
    assert drawn.files() == before


@pytest.mark.parametrize("game", GAMES)
def test_fresh_redraws_every_unreleased_day_differently_each_time(drawn, game):
    seen = [drawn.days(game)]
    for _ in range(2):
        drawn.year("--fresh")
        after = drawn.days(game)
        for before in seen:
            assert changed(before, after) == {day for day in before if day > RELEASED}
        seen.append(after)


@pytest.mark.parametrize("game", GAMES)
def test_blocking_a_word_changes_only_the_future_days_that_held_it(drawn, game):
    before = drawn.days(game)
    words = {words_of(before[day])[0] for day in (RELEASED, FUTURE)}
    drawn.append("wordlists/blocked.txt", "\n".join(words).lower())
    output = drawn.year()

    after = drawn.days(game)
    held = {day for day in before if day > RELEASED and words & set(words_of(before[day]))}
    assert changed(before, after) == held
    assert all(f"on {day}: " in output and words.isdisjoint(words_of(after[day])) for day in held)
    assert [(f["date"], f["severity"]) for f in drawn.findings(code="blocked-word")][-1] == (
        str(RELEASED),
        "warning",
    )


def test_a_blocked_word_is_not_suggested_by_the_solver_or_dealt_in_the_browser(drawn):
    days = drawn.days("quad-word")
    opener, tile = days[FUTURE]["line"][0], words_of(drawn.days("quartets")[FUTURE])[0]
    drawn.append("wordlists/blocked.txt", f"{opener}\n{tile}")
    drawn.year()
    dist = drawn.files("dist")
    assert opener not in decode_month(dist["dist/data/quad-word/2027-03.json"])[FUTURE]["line"]
    answers = json.loads(dist["dist/data/quad-word/words.json"])["answers"]
    assert opener not in [answers[at : at + 5] for at in range(0, len(answers), 5)]
    assert tile not in json.loads(dist["dist/data/quartets/bank.json"])["words"]


def test_adding_a_category_changes_only_the_days_that_it_makes_ambiguous(drawn):
    before = drawn.days("quartets")
    drawn.plant_second_split(FUTURE)
    assert f"on {FUTURE}: it has a second split" in drawn.year()
    assert changed(before, drawn.days("quartets")) == {FUTURE}


def test_removing_a_category_redraws_only_its_future_days(drawn):
    before = drawn.days("quartets")
    name = before[RELEASED]["groups"][0]["name"]
    kept = [c for c in yaml.safe_load(drawn.read("categories/yellow/all.yaml")) if c["name"] != name]
    drawn.write("categories/yellow/all.yaml", yaml.safe_dump(kept))
    drawn.year()
    held = {day for day in before if day > RELEASED and before[day]["groups"][0]["name"] == name}
    assert changed(before, drawn.days("quartets")) == held != set()
    baked = decode_month(drawn.files("dist")["dist/data/quartets/2027-03.json"])
    assert baked[RELEASED]["traps"] == before[RELEASED]["traps"]


def test_renaming_a_category_renames_its_future_days_and_keeps_their_tiles(drawn):
    before = drawn.days("quartets")
    name = before[RELEASED]["groups"][0]["name"]
    drawn.write(
        "categories/yellow/all.yaml", drawn.read("categories/yellow/all.yaml").replace(f"{name}\n", "New\n")
    )
    drawn.year()
    after = drawn.days("quartets")
    assert {day: words_of(entry) for day, entry in after.items()} == {
        d: words_of(e) for d, e in before.items()
    }
    assert all(day > RELEASED and after[day]["groups"][0]["name"] == "New" for day in changed(before, after))
    assert drawn.findings() == []
    assert all(entry["groups"][0]["name"] != name for day, entry in after.items() if day > RELEASED)


def test_a_released_answer_that_has_left_the_lists_is_still_baked(drawn):
    before = drawn.days("quad-word")
    word = before[TODAY]["answers"][0]
    for name in ("wordlists/answers.txt", "wordlists/guesses.txt"):
        drawn.write(name, drawn.read(name).replace(word, ""))
    drawn.year()
    assert word in decode_month(drawn.files("dist")["dist/data/quad-word/2027-03.json"])[TODAY]["answers"]


def test_an_answer_missing_from_the_guess_list_can_be_guessed(new_site):
    new_site.append("wordlists/answers.txt", "ZZZAP")
    new_site.year()
    assert b"ZZZAP" in new_site.files("dist")["dist/data/quad-word/words.json"]


def test_a_day_written_or_altered_by_hand_is_never_redrawn(drawn):
    altered = drawn.days("quad-word")[FUTURE]
    altered["answers"][0] = "QAJAQ"
    drawn.put("quad-word", FUTURE, altered)
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    drawn.year("--fresh")
    assert drawn.days("quad-word")[FUTURE] == altered
    assert drawn.days("quartets")[FUTURE] == {"groups": BIRTHDAY}
    assert "QAJAQ" in decode_month(drawn.files("dist")["dist/data/quad-word/2027-03.json"])[FUTURE]["line"]


def test_an_unsound_day_written_by_hand_stops_the_run(drawn):
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    drawn.plant_second_split(FUTURE)
    before = drawn.files()
    assert "Rival ONE: ASH, ELM, OAK, ROOK" in drawn.year(exits=1)
    assert drawn.files() == before


@pytest.mark.parametrize(("game", "key"), [("quad-word", "answers"), ("quartets", "groups")])
def test_drawn_days_keep_clear_of_a_hand_written_days_words(drawn, game, key):
    entry = drawn.days(game)[FUTURE + timedelta(2)]
    drawn.put(game, FUTURE, {key: entry[key]})
    assert "in a day written by hand" in drawn.year()
    days = drawn.days(game)
    assert all(
        set(words_of(entry)).isdisjoint(words_of(days[FUTURE + timedelta(n)])) for n in (-3, -2, -1, 1, 2, 3)
    )


def test_a_birthday_beyond_the_year_is_kept_and_is_no_error(drawn):
    drawn.put("quartets", date(2029, 1, 1), {"groups": BIRTHDAY})
    drawn.year()
    assert [finding["severity"] for finding in drawn.findings(code="missing-day", exits=0)] == ["warning"]


def test_forty_unrelated_categories_give_a_year_with_honest_warnings(tmp_path):
    site = small_site(tmp_path, each_level=10, shared=0)
    site.write("fourfold.yaml", "title: Class 4B\n")
    output = site.run("year").output
    assert "367 boards proved" in output
    assert "the category spacing is 5 days, not 90" in output
    assert "may have fewer than 2 traps" in output
    assert {finding["code"] for finding in site.findings(exits=0)} == {"small-supply"}


def test_a_word_in_two_of_a_boards_categories_is_one_tile(drawn):
    assert all(len(set(words_of(entry))) == 16 for entry in drawn.days("quartets").values())


@pytest.mark.parametrize("game", GAMES)
def test_released_days_deleted_from_the_ledger_come_back_from_dist(drawn, game):
    before = drawn.days(game)
    (drawn.root / f"puzzles/{game}/2027-03.yaml").unlink()
    drawn.write("fourfold.yaml", drawn.read("fourfold.yaml").replace("seed: test", "seed: another"))
    assert "for 2027-03-09 to 2027-03-22 from dist/" in drawn.year(today=FUTURE)
    assert changed(before, drawn.days(game)) == {date(2027, 3, day) for day in range(23, 32)}


def test_released_days_lost_with_no_dist_are_drawn_anew_and_named(drawn):
    (drawn.root / "puzzles/quad-word/2027-04.yaml").unlink()
    shutil.rmtree(drawn.root / "dist")
    assert "Drew Quad Word anew for 2027-04-09 to 2027-04-12" in drawn.year(today=date(2027, 4, 10))


def test_the_gap_before_a_far_birthday_stays_acknowledged_as_the_ledger_grows(drawn):
    drawn.put("quartets", date(2029, 1, 1), {"groups": BIRTHDAY})
    drawn.append("fourfold.yaml", "acknowledged: [2028-12-31 quartets missing-day]")
    for today in (TODAY, FUTURE):
        output = drawn.year(today=today)
        assert "missing-day" not in output
        assert output.count(f"redrawn, to {today + timedelta(DAYS)}.") == 2


def test_a_longer_spacing_points_to_a_fresh_draw_which_cures_it(drawn):
    drawn.write("fourfold.yaml", drawn.read("fourfold.yaml").replace("answer: 30", "answer: 45"))
    assert "`fourfold year --fresh`" in drawn.findings(code="spacing")[-1]["cure"]
    drawn.year("--fresh")
    assert drawn.findings(code="spacing") == []


def test_reworded_wordplay_reaches_the_future_days(new_site):
    rule = "{sounds-like: {WON: %s, ATE: EIGHT, TOO: TWO, FORE: FOUR}}"
    category = f"- {{name: Sounds, words: [WON, ATE, TOO, FORE], rule: {rule}}}"
    new_site.write("fourfold.yaml", "seed: test")
    for meaning in ("WAN", "ONE"):
        new_site.write("categories/purple/all.yaml", category % meaning)
        new_site.year()
    days = new_site.days("quartets")
    assert [days[day]["groups"][3]["notes"]["WON"][-5:-2] for day in (RELEASED, FUTURE)] == ["WAN", "ONE"]


def test_a_thinly_linked_bank_is_used_evenly_with_a_rule_of_one_member_too(tmp_path):
    site = small_site(tmp_path, each_level=9, shared=0)
    site.write("fourfold.yaml", "seed: test")
    own = {level: " ".join(f"{level[0]}{letter}X," for letter in "ABCDEFG") for level in ("yellow", "green")}
    for level, words in own.items():
        site.append(f"categories/{level}/all.yaml", f"- {{name: Linked {level}, words: [{words} MERCURY]}}")
    site.append(
        "categories/purple/all.yaml",
        "- {name: Ends, rule: {ends-with: [ING]}, words: [KING, RING, SING, WING, PING, ZING, DING, SLING]}",
    )
    site.run("year")
    days = site.days("quartets").values()
    uses = Counter(group["name"] for entry in days for group in entry["groups"])
    assert len(uses) == 39
    assert max(uses.values()) < 1.5 * min(uses.values())
    assert any(entry.get("traps") for entry in days)


def test_a_damaged_day_in_dist_is_baked_over(drawn):
    before = drawn.files()
    for name, content in month_files("quartets", {TODAY: {"groups": 7}}).items():
        drawn.write(f"dist/{name}", content)
    drawn.year()
    assert drawn.files() == before
