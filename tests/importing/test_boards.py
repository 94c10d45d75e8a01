"""Boards from the community's JSON and from links, into the ledger."""

import base64
import json
import shutil
from datetime import date, timedelta

import pytest

from tests.sites import BIRTHDAY, FUTURE, RELEASED, REPOSITORY, TODAY, words_of

DAY = timedelta(1)
LEVELS = [group["level"] for group in BIRTHDAY]


def board(number, day=None, levels=(0, 1, 2, 3)):
    answers = [
        {
            "level": level,
            "group": f"Set {number}{letter}",
            "members": [f"{letter}{number}{n}" for n in "wxyz"],
        }
        for level, letter in zip(levels, "abcd", strict=True)
    ]
    return {"id": number, "date": str(day or date(2020, 1, 1) + number * DAY), "answers": answers}


def bring(site, boards, *flags, **options):
    site.write("boards.json", boards if isinstance(boards, str | bytes) else json.dumps(boards))
    return site.run("import", "boards.json", *flags, **options).output


def imported(site):
    """The number of the board on each day that has one."""
    names = {day: entry["groups"][0]["name"] for day, entry in site.days("quartets").items()}
    return {day: int(name[4:-1]) for day, name in names.items() if name.startswith("Set ")}


def test_boards_replace_drawn_days_on_their_own_dates_and_are_kept_by_year(drawn):
    others = drawn.files("puzzles/quad-word", "dist")
    said = bring(drawn, [board(2, FUTURE + 5 * DAY), board(1, FUTURE)])
    assert "Added 2 boards, as Quartets for 2027-03-20, 2027-03-25." in said
    assert "replaces 2 unreleased drawn days" in said
    assert drawn.files("puzzles/quad-word", "dist") == others
    drawn.year("--fresh")
    assert imported(drawn) == {FUTURE: 1, FUTURE + 5 * DAY: 2}
    assert drawn.days("quartets")[FUTURE]["groups"][3] == (
        {"level": "purple", "name": "Set 1d", "words": ["D1W", "D1X", "D1Y", "D1Z"]}
    )


def test_from_gives_one_to_each_scheduled_date_oldest_first(new_site):
    new_site.append("fourfold.yaml", "dailies:\n  - {game: quartets, days: [mon, fri]}\n")
    new_site.put("quartets", date(2027, 3, 26), {"groups": BIRTHDAY})
    said = bring(new_site, [board(3), board(1), {"answers": []}, board(2)], "--from", FUTURE)
    assert imported(new_site) == {date(2027, 3, 22): 1, date(2027, 3, 29): 2, date(2027, 4, 2): 3}
    assert "written by hand are kept: 2027-03-26" in said
    assert "no puzzle on 2027-03-20" in bring(new_site, [board(4, FUTURE)], exits=2)


@pytest.mark.parametrize("first", [(), ("--from", FUTURE), ("--from", TODAY)])
def test_importing_twice_adds_nothing(drawn, first):
    boards = [board(n, TODAY + n * DAY) for n in range(6)] + [board(5, TODAY + 6 * DAY)]
    bring(drawn, boards, *first)
    before = drawn.files()
    assert "there already" in bring(drawn, boards, *first)
    bring(drawn, boards)
    assert drawn.files() == before


def test_a_file_that_has_grown_adds_its_new_boards_after_the_old(drawn):
    bring(drawn, [board(1), board(2)], "--from", FUTURE)
    bring(drawn, [board(1), board(2), board(3)], "--from", FUTURE)
    assert imported(drawn) == {FUTURE: 1, FUTURE + DAY: 2, FUTURE + 2 * DAY: 3}


def test_a_board_mended_since_its_import_does_not_come_again(new_site):
    bring(new_site, [board(1), board(2)], "--from", FUTURE)
    month = "puzzles/quartets/2027-03.yaml"
    new_site.write(month, new_site.read(month).replace("A1W", "MENDED"))
    assert "2027-03-20 is nearly the same" in bring(new_site, [board(1), board(2)], "--from", FUTURE)
    assert imported(new_site) == {FUTURE: 1, FUTURE + DAY: 2}


def test_released_and_hand_written_days_and_numbers_never_change(drawn):
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    before, first = drawn.days("quartets"), drawn.first_number()
    days = [TODAY - 30 * DAY, RELEASED, FUTURE, RELEASED + DAY, RELEASED + DAY]
    said = bring(drawn, [board(n, day) for n, day in enumerate(days, 1)])
    assert "Board 1 (2027-02-08) is left out: 2027-02-08 is before No. 1" in said
    assert "Board 2 (2027-03-12) is left out: 2027-03-12 is released. Use --from 2027-03-13" in said
    assert "Board 3 (2027-03-20) is left out: 2027-03-20 was written by hand" in said
    assert "Board 5 (2027-03-13) is left out: an earlier board has 2027-03-13" in said
    assert [day for day, entry in drawn.days("quartets").items() if entry != before.get(day)] == [days[3]]
    drawn.year()
    assert drawn.first_number() == first


def test_the_real_date_guards_released_days(drawn, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str((FUTURE - date(1970, 1, 1)).days * 86_400))
    assert "is released" in bring(drawn, [board(1, FUTURE)], exits=2)


def test_days_that_only_the_baked_site_has_are_not_filled(drawn):
    shutil.rmtree(drawn.root / "puzzles")
    said = bring(drawn, [board(1, TODAY), board(2, TODAY - 9 * DAY)], exits=2)
    assert "fourfold recover" in said
    assert "before No. 1" in said


def test_a_changed_launch_is_not_slipped_into_the_record(drawn):
    drawn.append("fourfold.yaml", "launch: 2027-01-01\n")
    before = drawn.files()
    assert "renumber" in bring(drawn, [board(1, FUTURE)], exits=2)
    assert drawn.files() == before


def test_a_new_site_takes_an_archive_and_counts_from_it(new_site):
    start = TODAY - 5 * DAY
    assert f"No. 1 is {start}" in bring(new_site, [board(n, start + n * DAY) for n in range(4)])
    new_site.year()
    assert new_site.first_number() == start
    assert not new_site.findings(code="missing-day")


def test_a_new_site_still_opens_today_after_boards_for_tomorrow(new_site):
    bring(new_site, [board(1, TODAY + DAY)])
    new_site.year()
    assert TODAY in new_site.days("quartets")


def test_nothing_goes_before_the_launch(new_site):
    new_site.append("fourfold.yaml", f"launch: {FUTURE}\n")
    assert "before the launch" in bring(new_site, [board(1, FUTURE - DAY)], exits=2)
    bring(new_site, [board(1)], "--from", TODAY)
    assert imported(new_site) == {FUTURE: 1}


@pytest.mark.parametrize(
    ("levels", "order"),
    [
        ((-1, -1, -1, -1), "abcd"),
        ((3, 1, 0, 2), "cbda"),
        (("3", 1.0, "0", 2), "cbda"),
        ((4, 3, 2, 1), "dcba"),
        ((-1, 0, None, -1), "bacd"),
    ],
)
def test_levels(new_site, levels, order):
    bring(new_site, [board(1, FUTURE, levels)])
    groups = new_site.days("quartets")[FUTURE]["groups"]
    assert [(it["level"], it["name"][-1]) for it in groups] == list(zip(LEVELS, order, strict=True))


ONE = board(1, FUTURE)


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(ONE),
        json.dumps({"version": 2, "tags": [], "puzzles": [ONE]}),
        json.dumps([ONE]).encode("utf-8-sig"),
        json.dumps([ONE], indent="\t").replace("\n", "\r\n").encode("utf-16"),
        json.dumps([ONE]).replace("answers", "Answers"),
        json.dumps([ONE | {"date": "2027-03-20T00:00:00.000Z"}]),
        json.dumps([ONE | {"date": "2027/3/20"}]),
    ],
)
def test_json_as_it_is_saved(new_site, saved):
    bring(new_site, saved)
    assert imported(new_site) == {FUTURE: 1}


def spoiled(**change):
    first, *rest = board(9)["answers"]
    return board(9, FUTURE + DAY) | {"answers": [first | change, *rest]}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (None, 'no list of "answers"'),
        (spoiled(members=["a", "b", "c"]), '"Set 9a" has 3 words'),
        (spoiled(members=["a", "b", "c", None]), "A word is empty"),
        (spoiled(members=["a", "b", "ice cream", "Ice-cream"]), "the tile ICE-CREAM twice"),
        (spoiled(members=["a", "b", "c", "\x1b[2J"]), "control character"),
        (spoiled(members=["a", "b", "c", "\ud800"]), "control character"),
        (spoiled(members=["a", "b", "c", "caf\ufffd"]), "lost in saving"),
        (spoiled(members=["a", "b", "c", "d" * 41]), "40 characters"),
        (spoiled(group="SET 9B"), "twice"),
        (spoiled(level=1), "Its levels are 1, 1, 2, 3"),
        (spoiled(level=7), "Its levels are 7, 1, 2, 3"),
        (board(9, "03/04/2027"), "YYYY-MM-DD"),
        (board(9) | {"date": None}, "no date"),
        (board(1, FUTURE + DAY), "repeats Board 1"),
    ],
)
def test_an_unusable_board_is_named_and_the_rest_are_taken(new_site, bad, cause):
    said = bring(new_site, [ONE, bad, board(2, FUTURE + 2 * DAY)])
    assert any(line.startswith("boards.json: Board 2") and cause in line for line in said.splitlines())
    assert imported(new_site) == {FUTURE: 1, FUTURE + 2 * DAY: 2}


def test_text_stays_text(new_site):
    bring(new_site, [spoiled(group='<b>"x": #y', members=["no", "007", 7, "=SUM(1), 🎲"])])
    new_site.year()
    group = new_site.days("quartets")[FUTURE + DAY]["groups"][0]
    assert (group["name"], group["words"]) == ('<b>"x": #y', ["NO", "007", "7", "=SUM(1), 🎲"])


def test_a_blocked_word_is_taken_and_left_to_the_audit(new_site):
    new_site.write("wordlists/blocked.txt", "noose\n")
    assert "`fourfold year`" in bring(new_site, [spoiled(members=["a", "b", "c", "noose"])])
    assert [it["date"] for it in new_site.findings() if "NOOSE" in it["message"]] == [str(FUTURE + DAY)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: '[\n{"date": 1,,}]', "boards.json:2: This is not valid JSON"),
        (lambda: "[" * 200_000, "nested too deeply"),
        (lambda: '{"kind": "fourfold-history"}', "holds no boards"),
        (lambda: [{"answers": []}] * 10_001, "over the limit of 10,000"),
        (lambda: b" " * 20_000_001, "20,000,000 bytes"),
    ],
)
def test_a_file_that_is_too_large_or_no_list_of_boards_is_refused(new_site, make, cause):
    assert cause in bring(new_site, make(), exits=2)
    assert not new_site.files()


def test_a_dry_run_writes_nothing(new_site):
    assert "Would add 1 board" in bring(new_site, [ONE], "--dry-run")
    assert not new_site.files()


def test_a_site_without_the_game_is_told_so(new_site):
    new_site.append("fourfold.yaml", "dailies:\n  - game: quad-word\n")
    assert "no Quartets to import into" in bring(new_site, [ONE], exits=2)


@pytest.mark.parametrize("name", ["boards.json", "topics.csv"])
def test_audit_points_to_import(new_site, name):
    new_site.write(name, json.dumps([ONE], indent=1))
    assert f'`fourfold import "{name}"`' in new_site.run("audit", name, exits=1).output


def packed(value, version=1):
    return f"{version}.{base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip('=')}"


CODE = packed([[[group["name"], group["words"]] for group in BIRTHDAY], []])


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org/games/quartets/?from=mail#shared={CODE}",
        f"Try mine (https://example.org/quartets/#shared%3D{CODE}).",
        f"#shared={CODE}",
        f"shared={CODE}",
        CODE,
    ],
)
def test_a_link_becomes_a_day_once(new_site, link):
    new_site.run("import", link, "--from", FUTURE)
    new_site.run("import", link, "--from", FUTURE + DAY)
    assert new_site.days("quartets") == {FUTURE: {"groups": BIRTHDAY}}


VECTORS = json.loads((REPOSITORY / "tests/vectors/links.json").read_bytes())


@pytest.mark.parametrize("vector", VECTORS)
def test_a_link_is_read_as_the_browser_reads_it(new_site, vector):
    new_site.run("import", vector["link"], "--from", FUTURE)
    shared = vector["board"]
    groups = [{"level": level} | group for level, group in zip(LEVELS, shared["groups"], strict=True)]
    by_line = {key: shared[key] for key in ("title", "author") if key in shared}
    day = new_site.days("quartets")[FUTURE]
    for group in day["groups"]:
        group.pop("notes", None)
    assert day == {"groups": groups} | by_line


@pytest.mark.parametrize("vector", [VECTORS[1], VECTORS[4]])
def test_a_link_brings_its_notes(new_site, vector):
    new_site.run("import", vector["link"], "--from", FUTURE)
    purple = new_site.days("quartets")[FUTURE]["groups"][3]
    assert purple["notes"] == {"CANINE": "ca**NINE**", "OFTEN": "of**TEN**"}


def test_one_board_is_not_moved_off_the_date_asked_for(new_site):
    bring(new_site, [ONE])
    assert "written by hand" in new_site.run("import", CODE, "--from", FUTURE, exits=2).output
    assert [words_of(day)[0] for day in new_site.days("quartets").values()] == ["A1W"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"#shared={CODE[:-9]}", "cut short"),
        ("#shared=2.gIVVH1zhs1von1lzp1bvd-xSVHH", "cut short"),
        ("#shared=2.gIVVH1zhs14zzzz-9", "broken"),
        (f"#shared=9{CODE[1:]}", "format 9"),
        (f"#shared={CODE}{'A' * 16_000}", "16,000 characters"),
        (f"#shared={packed(['CRANE', 'MOIST', 'BLUFF', 'WIDEN'])}", "no board of four groups"),
        ("https://example.org/quartets/#day=2027-03-01", "carries no puzzle"),
    ],
    ids=range(7),
)
def test_a_link_without_a_board_is_refused(new_site, link, cause):
    assert cause in new_site.run("import", link, "--from", FUTURE, exits=2).output


def test_a_link_needs_a_date(new_site):
    assert "--from" in new_site.run("import", CODE, exits=2).output


def test_a_board_that_is_there_already_is_given_its_date(drawn):
    bring(drawn, [board(1, FUTURE)])
    assert f"The ledger has it on {FUTURE}." in bring(drawn, [board(1)], "--from", FUTURE + 9 * DAY)
