"""The publishing workflow. Its shell steps are run here, against a repository on this disk."""

import os
import subprocess

import pytest
import yaml

from tests.sites import REPOSITORY

WORKFLOW = yaml.load((REPOSITORY / "generator/starter/publish.yml").read_text(), yaml.BaseLoader)
STEPS = {step.get("uses") or step["name"]: step for step in WORKFLOW["jobs"]["publish"]["steps"]}
LONG_AGO = "2001-01-01T00:00Z"


def shell(script, folder, **variables):
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull} | variables
    done = subprocess.run(["sh", "-ec", script], cwd=folder, env=env, check=True, capture_output=True)
    return done.stdout.decode()


@pytest.mark.parametrize(
    ("last_commit", "new_day", "pushed"),
    [
        ({}, False, ["Start"]),
        ({}, True, ["Extend the year", "Start"]),
        ({"GIT_COMMITTER_DATE": LONG_AGO}, False, ["Keep the schedule running", "Start"]),
    ],
)
def test_it_pushes_new_days_and_keeps_an_idle_schedule_alive(tmp_path, last_commit, new_day, pushed):
    start = """
        git init --bare origin && git clone origin site && cd site
        mkdir puzzles && echo one > puzzles/days.yaml && git add puzzles
        git -c user.name=Test -c user.email=test@example.org commit --message Start
        git push --set-upstream origin HEAD
    """
    shell(start, tmp_path, **last_commit)
    if new_day:
        (tmp_path / "site/puzzles/days.yaml").write_text("one\ntwo\n")
    shell(STEPS["Commit the ledger"]["run"], tmp_path / "site")
    assert shell("git log --format=%s", tmp_path / "origin").splitlines() == pushed


def test_it_runs_weekly_on_the_branch_as_it_stands_and_publishes_hidden_files():
    [schedule] = WORKFLOW["on"]["schedule"]
    assert schedule["cron"].split()[2:] == ["*", "*", "1"]
    assert STEPS["actions/checkout@v6"]["with"]["ref"] == "${{ github.ref }}"
    assert STEPS["actions/upload-pages-artifact@v5"]["with"]["include-hidden-files"] == "true"
    assert {"actions/setup-python@v6", "actions/deploy-pages@v5"} <= set(STEPS)
