"""What `make` says on a machine where Fourfold cannot be installed."""

import shutil
import subprocess
import sys

from tests.sites import REPOSITORY


def make_year(folder, *variables):
    for name in ("Makefile", "pyproject.toml", "requirements/run.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(REPOSITORY / name, folder / name)
    done = subprocess.run(
        ["make", "year", *variables], cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 2
    return done.stdout + done.stderr


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_too_new_a_python_is_told_which_to_use(tmp_path):
    python = script(
        tmp_path / "python", f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 15); $2"'
    )
    assert "needs Python 3.11 to 3.14: try make PYTHON=" in make_year(tmp_path, f"PYTHON={python}")
    assert not (tmp_path / ".venv").exists()


def test_a_failed_install_names_the_systems_that_have_no_solver(tmp_path):
    script(tmp_path / ".venv/bin/pip", "exit 1")
    assert "no build for Alpine or Windows on Arm" in make_year(tmp_path)
