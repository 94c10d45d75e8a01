"""A run does the same with forks as without. Each is a new process, since this one may have threads."""

import os
import subprocess
import sys

import pytest

from tests.sites import DAYS, REPOSITORY, TODAY, small_site

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="Nothing is forked here."
)

PROGRAM = """
import os, sys
from ortools.sat.python.cp_model import CpSolver
from generator.__main__ import run

def note(event):
    with open("events", "a") as file:
        print(event, file=file)

solve = CpSolver.solve
CpSolver.solve = lambda *arguments: note("proof") or solve(*arguments)
os.register_at_fork(before=lambda: note("fork"))
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(sys.argv.pop())])
run()
"""


def year(site, cores):
    """The finished process, and a list of its forks and proofs."""
    site.write("events", "")
    command = [sys.executable, "-c", PROGRAM, "year", f"--days={DAYS}", f"--today={TODAY}", str(cores)]
    environment = os.environ | {"PYTHONPATH": str(REPOSITORY)}
    run = subprocess.run(command, cwd=site.root, env=environment, capture_output=True, text=True, timeout=300)
    events = site.read("events").split()
    assert ("fork" in events) == (cores > 1)
    return run, events


@pytest.mark.parametrize("cores", [1, 2])
def test_every_run_gives_the_same_bytes_and_proves_each_board_once(drawn, tmp_path, cores):
    new_site = small_site(tmp_path / "other")
    for _ in ("drawing", "with nothing to draw"):
        run, events = year(new_site, cores)
        assert run.returncode == 0, run.stderr
        assert events.count("proof") == len(drawn.days("quartets"))
        assert new_site.files() == drawn.files()


@pytest.mark.parametrize("cores", [1, 2])
def test_a_day_that_two_files_give_is_refused(drawn, cores):
    drawn.write("puzzles/quartets/2027-02.yaml", drawn.read("puzzles/quartets/2027-03.yaml"))
    run, _ = year(drawn, cores)
    assert run.returncode == 1
    assert "2027-03-09 is given twice: here and at puzzles/quartets/2027-02.yaml:3." in run.stderr


def with_faults_in_every_file(site):
    for level in ("yellow", "green", "blue", "purple"):
        site.append(f"categories/{level}/all.yaml", f"- {{name: Few {level}, words: [A, B]}}\n")
        site.append(f"categories/{level}/all.yaml", "- {name: Twice, words: [A, B, C, D]}\n")
    return {"has 2 words": 4, "is given twice": 3}


def with_no_sound_board(site):
    site.write("fourfold.yaml", "")
    for level, words in (("yellow", "A, B, C, D"), ("green", "E, F, G, H")):
        site.write(f"categories/{level}/all.yaml", f"{{name: {level}, words: [{words}], also: [A, E]}}")
    return {"No board with one split": 1}


@pytest.mark.parametrize("spoil", [with_faults_in_every_file, with_no_sound_board])
def test_what_goes_wrong_in_a_fork_is_told_as_it_is_without_one(new_site, spoil):
    expected = spoil(new_site)
    (alone, _), (forked, _) = year(new_site, 1), year(new_site, 2)
    assert (forked.returncode, forked.stderr) == (2, alone.stderr)
    assert {cause: forked.stderr.count(cause) for cause in expected} == expected
    assert new_site.files() == {}
