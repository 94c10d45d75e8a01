"""A kill, a full disk or a second run loses nothing."""

import errno
import multiprocessing
import os
import shutil
import sys
from datetime import timedelta

import pytest

from generator import pipeline
from tests.sites import DAYS, TODAY, Site

LATER = TODAY + timedelta(20)
FORK = multiprocessing.get_context("fork")
KILLED, SKIPPED_FILES = 9, 25


def start(site, hook=None):
    """A `year` in a process of its own. `hook` hears of every change to the disk before it is made."""

    def hear(event, arguments):
        if event in ("os.rename", "os.rmdir") or (event == "open" and arguments[2] & os.O_WRONLY):
            hook(event, str(arguments[0]))

    def year():
        if hook:
            sys.addaudithook(hear)
        os._exit(site.run("year", "--days", DAYS, today=LATER, exits=None).exit_code)

    process = FORK.Process(target=year)
    process.start()
    return process


def exit_code(process):
    process.join(120)
    return process.exitcode


def at_step(step, mishap):
    """Every rename and puzzle file is a step, and so is one in every few of the rest."""
    steps = others = 0

    def hook(event, path):
        nonlocal steps, others
        others += 1
        if event == "os.rename" or "puzzles" in path or others % SKIPPED_FILES == 0:
            steps += 1
            if steps == step:
                mishap(path)

    return hook


@pytest.fixture
def finished(drawn, tmp_path):
    site = Site(shutil.copytree(drawn.root, tmp_path / "finished"))
    site.year(today=LATER)
    return site


def test_a_run_killed_at_any_step_leaves_whole_files_and_the_next_run_finishes_the_job(
    drawn, finished, tmp_path
):
    old, new = drawn.files("puzzles"), finished.files("puzzles")
    for step in range(1, 100):
        site = Site(shutil.copytree(drawn.root, tmp_path / str(step)))
        if exit_code(start(site, at_step(step, lambda _: os._exit(KILLED)))) != KILLED:
            break
        puzzles = site.files("puzzles")
        assert all(puzzles.get(name) in (old.get(name), new[name]) for name in new)
        assert site.files("dist") in (drawn.files("dist"), finished.files("dist"), {})
        site.year(today=LATER)
        assert site.files() == finished.files()
    assert 15 < step < 99


@pytest.mark.parametrize("step", [1, 3, 6])
def test_a_full_disk_is_a_plain_error_that_changes_nothing(drawn, step):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device", path)

    before = drawn.files()
    assert exit_code(start(drawn, at_step(step, full))) == 2
    assert drawn.files() == before


def test_runs_at_once_take_turns(drawn, finished):
    runs = [start(drawn) for _ in range(3)]
    assert [exit_code(run) for run in runs] == [0, 0, 0]
    assert drawn.files() == finished.files()


def test_a_folder_that_fourfold_did_not_write_is_refused_not_emptied(new_site):
    new_site.write("dist/index.html", "My own site")
    assert "did not write" in new_site.year(exits=2)
    assert new_site.files() == {"dist/index.html": b"My own site"}


def test_a_file_added_to_a_baked_site_is_refused_and_belongs_in_public(drawn):
    drawn.write("dist/CNAME", "example.org")
    assert "public/" in drawn.run("bake", exits=2).output
    (drawn.root / "public").mkdir()
    (drawn.root / "dist/CNAME").rename(drawn.root / "public/CNAME")
    for _ in range(2):
        drawn.run("bake")
        assert drawn.read("dist/CNAME") == "example.org"


def test_a_bake_drops_what_the_last_one_wrote_and_leaves_an_empty_marker(drawn):
    drawn.write("public/old.txt", "")
    pipeline.bake(drawn.root, TODAY)
    (drawn.root / "public/old.txt").unlink()
    drawn.write("dist/.DS_Store", "")
    pipeline.bake(drawn.root, TODAY)
    assert "dist/old.txt" not in drawn.files()
    assert drawn.files()["dist/.fourfold"] == b""


def test_public_files_neither_leak_hidden_ones_nor_replace_the_sites_own(drawn):
    for name in (".env", ".git/config", ".well-known/security.txt"):
        drawn.write(f"public/{name}", "")
    before = drawn.files()
    drawn.run("bake")
    assert drawn.files().keys() - before.keys() == {"dist/.well-known/security.txt"}
    drawn.write("public/credits", "")
    assert "public/credits: The site has something of this name." in drawn.run("bake", exits=2).output
