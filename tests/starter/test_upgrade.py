"""`fourfold upgrade`, from release 1's real files to the package's, and between small made-up releases."""

import errno
import gzip
import hashlib
import json
import multiprocessing
import os
import shutil
import sys

import pytest
import yaml

from generator.starter import base
from tests.sites import BIRTHDAY, FUTURE, GAMES, RELEASED, REPOSITORY, Site

FIXTURE = REPOSITORY / "tests/fixtures/release-1/site"
YELLOW, ADDED, ANSWERS = "categories/yellow/all.yaml", "categories/decoys/new.yaml", "wordlists/answers.txt"
NEW = "- name: New\n  words: [NEWA, NEWB, NEWC, NEWD]\n"
KILLED = 9


def everything(site):
    return {name: data for name, data in site.files(".").items() if not name.startswith(".fourfold-work")}


def sources(site):
    return {name: data.decode() for name, data in site.files(*base.FOLDERS).items()}


@pytest.fixture
def first(tmp_path):
    """Release 1's puzzles and settings, with the bank and lists that its `init` gave."""
    site = Site(shutil.copytree(FIXTURE, tmp_path / "first", ignore=shutil.ignore_patterns(*base.FOLDERS)))
    for name, text in base.read_record(base.FIRST_RELEASE).items():
        site.write(name, text)
    return site


@pytest.fixture
def package(drawn, monkeypatch):
    """The files of a release that is later than the one that `drawn` was started with."""
    old = sources(drawn)
    drawn.write(base.RECORD, base.packed(old))
    new = old | {ADDED: NEW, YELLOW: old[YELLOW].replace("words: [", "words: [FRESHER, ", 1)}
    new[ANSWERS] += "ZZZZZ\n"
    new["categories/green/moved.yaml"] = new.pop("categories/green/all.yaml")
    monkeypatch.setattr(base, "shipped", lambda: new)
    return new


def test_release_1s_files_are_never_changed():
    texts = json.dumps(base.read_record(base.FIRST_RELEASE), sort_keys=True)
    assert hashlib.sha256(texts.encode()).hexdigest().startswith("17cbc16a833ab8af")


def test_an_untouched_release_1_site_gets_exactly_the_package_and_keeps_its_released_days(first):
    puzzles, days = first.files("puzzles"), {game: first.days(game) for game in GAMES}
    said = first.run("upgrade").output
    assert "conflict" not in said and "`fourfold year`" in said
    assert first.files(*base.FOLDERS) == Site(REPOSITORY).files(*base.FOLDERS)
    assert first.files("puzzles") == puzzles
    first.run("year", "--days", 6)
    for game in GAMES:
        assert {day: it for day, it in days[game].items() if day <= RELEASED}.items() < first.days(
            game
        ).items()


def test_an_edited_release_1_site_keeps_its_edits_and_passes_its_audit(first):
    def names(file):
        return {it["name"] for it in yaml.safe_load(first.read(file))}

    food, mine = "categories/yellow/food.yaml", "categories/blue/mine.yaml"
    edits = {"[APPLE, BANANA, ": "[APPLE, YUZU, ", "name: Vegetables": "name: Greens  # Our café's"}
    for before, after in edits.items():
        first.write(food, first.read(food).replace(before, after))
    first.write(food, first.read(food).replace("\n", "\r\n").encode("cp1252"))
    first.write(mine, NEW)
    deleted, moved = names("categories/yellow/sport.yaml"), names("categories/yellow/tools.yaml")
    (first.root / "categories/yellow/sport.yaml").unlink()
    (first.root / "categories/yellow/tools.yaml").rename(first.root / "categories/green/shed.yaml")
    first.write(ANSWERS, first.read(ANSWERS).replace("ABBEY\n", "ZZZZZ\n"))
    first.append("wordlists/blocked.txt", "PAPAYA\n")

    first.run("upgrade")
    texts = sources(first)
    bank = {
        it["name"]: it | {"file": name}
        for name, text in texts.items()
        if name.endswith(".yaml")
        for it in yaml.load(text, yaml.CBaseLoader) or ()
    }
    assert "YUZU" in bank["Fruit"]["words"] and "BANANA" not in bank["Fruit"]["words"]
    assert "name: Greens  # Our café's" in texts[bank["Greens"]["file"]]
    assert texts[mine] == NEW and deleted.isdisjoint(bank)
    assert len(names("categories/green/shed.yaml")) == len(moved)
    assert set(texts[ANSWERS].split()) == set(base.shipped()[ANSWERS].split()) - {"ABBEY"} | {"ZZZZZ"}
    assert "PAPAYA" in texts["wordlists/blocked.txt"].split()
    assert any(name.startswith("categories/decoys/") for name in texts)
    first.run("year", "--days", 40)
    first.run("audit")


def test_an_own_bank_and_own_lists_are_left_alone_though_they_share_names(new_site):
    shipped = yaml.safe_load(base.read_record(base.FIRST_RELEASE)["categories/yellow/food.yaml"])
    new_site.write("wordlists/guesses.txt", "CRANE\n")
    new_site.write("categories/yellow/food.yaml", yaml.safe_dump([{**it, "also": []} for it in shipped[:3]]))
    before = everything(new_site)
    assert "categories/: your own, so left alone." in new_site.run("upgrade").output
    assert everything(new_site) == before


def test_a_site_started_today_keeps_its_deletions_even_without_its_record(tmp_path):
    Site(tmp_path).run("init", "site")
    site = Site(tmp_path / "site")
    assert base.read_record(site.root / base.RECORD) == sources(site)
    shutil.rmtree(site.root / "categories/decoys")
    before = everything(site)
    assert site.run("upgrade").output == "There is nothing to upgrade.\n"
    assert everything(site) == before
    (site.root / base.RECORD).unlink()
    assert "is missing" in site.run("upgrade").output
    assert everything(site) == before


def test_a_dry_run_says_the_same_and_a_second_run_changes_nothing(drawn, package):
    before = drawn.files(".")
    summary = f"{ANSWERS}: 1 added.\ncategories/: 1 new, 1 changed.\n"
    assert drawn.run("upgrade", "--dry-run").output.startswith(summary)
    assert drawn.files(".") == before
    assert drawn.run("upgrade").output.startswith(summary)
    after = everything(drawn)
    assert sources(drawn) == package
    assert drawn.run("upgrade").output == "There is nothing to upgrade.\n"
    assert everything(drawn) == after


def test_a_deletion_lasts_through_later_releases(drawn, package):
    drawn.run("upgrade")
    (drawn.root / ADDED).unlink()
    for word in ("LATER", "LATEST"):
        package[ADDED] = NEW.replace("NEWD", f"NEWD, {word}")
        package[ANSWERS] += f"{word[1:6]:X<5}\n"
        drawn.run("upgrade")
        assert sources(drawn) == {name: text for name, text in package.items() if name != ADDED}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_keeps_its_name_encoding_and_line_ends(drawn, package, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    drawn.write("categories/yellow/All.yml", saved(drawn.read(YELLOW)))
    drawn.write(ANSWERS, saved(drawn.read(ANSWERS)))
    (drawn.root / YELLOW).unlink()
    drawn.run("upgrade")
    assert drawn.files("categories/yellow") == {"categories/yellow/All.yml": saved(package[YELLOW])}
    assert drawn.files("wordlists")[ANSWERS] == saved(package[ANSWERS])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig"])
def test_saving_a_file_on_windows_is_not_an_edit(drawn, package, encoding):
    shipped = "# Crème.\n" + NEW.replace("NEWD", "CAFÉ")
    drawn.write(base.RECORD, base.packed(sources(drawn) | {ADDED: shipped}))
    drawn.write(ADDED, shipped.replace("\n", "\r\n").encode(encoding))
    del package[ADDED]
    assert "conflict" not in drawn.run("upgrade").output
    assert sources(drawn) == package


def test_a_folder_that_the_site_does_without_is_not_brought_back(drawn, package):
    drawn.append("fourfold.yaml", "dailies: [{game: quartets}]\n")
    shutil.rmtree(drawn.root / "wordlists")
    drawn.run("upgrade")
    assert sources(drawn) == {name: text for name, text in package.items() if name.startswith("categories")}


def test_a_hand_written_day_that_the_new_bank_breaks_is_named(drawn, package):
    drawn.put("quartets", FUTURE, {"groups": BIRTHDAY})
    package[ADDED] = (
        "- {name: One, words: [ASH, ELM, OAK, ROOK]}\n- {name: Two, words: [BISHOP, KING, PAWN, YEW]}"
    )
    said = drawn.run("upgrade", "--dry-run").output
    assert "will stop at these hand-written days" in said and f"error [{FUTURE} quartets" in said


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("categories/blue/mine.yaml", "\n- name: Few\n  words: [A, B]\n", 'mine.yaml:2: "Few" has 2 words'),
        (base.RECORD, "Not gzip", "is damaged. Restore it"),
        (base.RECORD, base.packed({"a": "b"})[:-9], "is damaged. Restore it"),
        (base.RECORD, gzip.compress(b'{"files": {"a": 1}}'), "is damaged. Restore it"),
        (base.RECORD, gzip.compress(b'{"format": 2}'), "has format 2"),
    ],
    ids=["category", "not gzip", "cut short", "wrong shape", "newer"],
)
def test_a_bad_file_is_named_and_nothing_changes(drawn, package, name, data, said):
    drawn.write(name, data)
    before = everything(drawn)
    assert said in drawn.run("upgrade", exits=2).output
    assert everything(drawn) == before


def test_a_merge_that_could_not_be_drawn_from_is_not_written(drawn, package):
    package["categories/retired/all.yaml"] = package.pop("categories/blue/all.yaml")
    before = everything(drawn)
    said = drawn.run("upgrade", exits=2).output
    assert "Nothing was changed" in said and "The blue level has no category" in said
    assert everything(drawn) == before


def upgrade_with(site, step, mishap):
    """The exit code of a forked upgrade that meets a mishap at its nth rename or deletion."""

    def hear(event, arguments):
        nonlocal step
        if event in ("os.rename", "os.remove") and str(arguments[0]).startswith(str(site.root)):
            step -= 1
            if step == 0:
                mishap()

    def upgrade():
        sys.addaudithook(hear)
        os._exit(site.run("upgrade", exits=None).exit_code)

    process = multiprocessing.get_context("fork").Process(target=upgrade)
    process.start()
    process.join(120)
    return process.exitcode


def kill():
    os._exit(KILLED)


def refuse():
    raise OSError(errno.EACCES, "Permission denied")


@pytest.mark.parametrize("step", range(1, 9))
def test_a_failure_is_undone_and_a_kill_is_finished_by_the_next_run(drawn, package, step):
    before = everything(drawn)
    assert upgrade_with(drawn, step, refuse) == 2
    assert everything(drawn) == before
    assert upgrade_with(drawn, step, kill) == KILLED
    drawn.run("upgrade")
    assert sources(drawn) == base.read_record(drawn.root / base.RECORD) == package


def test_year_finishes_a_killed_upgrade_but_overwrites_no_edit_made_since(drawn, package):
    assert upgrade_with(drawn, 2, kill) == KILLED
    drawn.append(YELLOW, "# Since\n")
    assert f"{YELLOW}: This has been edited since" in drawn.year(exits=2)
    assert drawn.read(YELLOW).endswith("# Since\n")
    (drawn.root / YELLOW).unlink()
    drawn.year()
    assert sources(drawn) == package
