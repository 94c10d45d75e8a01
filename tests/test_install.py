"""Installed outside the checkout, Fourfold makes a working site. It borrows this venv's dependencies."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.sites import REPOSITORY

SOURCE = ("generator", "categories", "wordlists", "site_templates", "pyproject.toml", "README.md", "LICENSE")


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": ""}
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    [wheel] = (source / "build").glob("*.whl")
    return wheel


def from_git(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_init_and_year_work_from_an_installed_package(package, tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in (*SOURCE, ".gitignore"):
        (shutil.copytree if (REPOSITORY / name).is_dir() else shutil.copy)(REPOSITORY / name, source / name)
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ("--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed")
    run(venv / "bin/python", "-m", "pip", "install", *options, package(source), cwd=tmp_path)
    shutil.rmtree(source)

    where = run(venv / "bin/python", "-c", "import generator; print(generator.__file__)", cwd=tmp_path)
    assert where.startswith(str(packages))
    assert list(packages.glob("fourfold-*/licenses/wordlists/notices/SCOWL.txt"))
    site = tmp_path / "site"
    run(venv / "bin/fourfold", "init", site, cwd=tmp_path)
    run(venv / "bin/fourfold", "year", "--days", "60", "--today", "2027-03-10", cwd=site)
    run(
        venv / "bin/fourfold",
        "audit",
        "--strict",
        "--today",
        "2027-03-10",
        "--report",
        "audit.html",
        cwd=site,
    )
    assert (site / "dist/data/quartets/2027-03.json").exists()
    assert list(site.glob("dist/assets/*/fonts/*.woff2"))
    assert "Kevin Atkinson" in (site / "dist/credits/index.html").read_text("utf-8")
