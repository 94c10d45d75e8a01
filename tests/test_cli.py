import subprocess
import sys

import yaml

from generator import __version__
from tests.sites import Site


def test_help_and_version_start_without_the_solver():
    def python(*arguments):
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True)

    shown = python("-X", "importtime", "-m", "generator", "--help")
    assert "Examples:" in shown.stdout
    assert "generator.pipeline" in shown.stderr
    assert "ortools" not in shown.stderr
    assert python("-m", "generator", "--version").stdout == f"fourfold {__version__}\n"


def test_outside_a_site_a_command_says_so_and_leaves_nothing(tmp_path):
    assert "fourfold init DIR" in Site(tmp_path).year(exits=2)
    assert list(tmp_path.iterdir()) == []


def test_inside_a_sites_subfolder_a_command_names_the_site(new_site):
    assert f"in {new_site.root}." in Site(new_site.root / "categories").year(exits=2)


def test_each_new_site_has_a_seed_of_its_own_and_no_templates(tmp_path):
    here = Site(tmp_path)
    for name in "ab":
        here.run("init", name)
    assert len({yaml.safe_load(here.read(f"{name}/fourfold.yaml"))["seed"] for name in "ab"}) == 2
    made = {path.name for path in (tmp_path / "a").iterdir()}
    assert made == {".fourfold-base.json.gz", ".gitignore", "categories", "fourfold.yaml", "wordlists"}


def test_init_never_overwrites(tmp_path):
    here = Site(tmp_path)
    here.write("site/wordlists/answers.txt", "MINE")
    assert "never overwrites" in here.run("init", "site", exits=2).output
    assert here.files("site") == {"site/wordlists/answers.txt": b"MINE"}


def test_a_workflow_can_be_added_to_an_existing_site(new_site):
    settings = new_site.read("fourfold.yaml")
    new_site.run("init", ".", "--github")
    steps = yaml.safe_load(new_site.read(".github/workflows/publish.yml"))["jobs"]["publish"]["steps"]
    assert any("fourfold year" in step.get("run", "") for step in steps)
    assert new_site.read("fourfold.yaml") == settings


def test_an_older_workflow_is_kept_and_the_way_to_a_new_one_is_given(new_site):
    new_site.write(".github/workflows/publish.yml", "name: Ours")
    assert "Move it away" in new_site.run("init", ".", "--github", exits=2).output
    assert new_site.read(".github/workflows/publish.yml") == "name: Ours"
