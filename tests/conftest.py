import gc
import os
import shutil

import pytest
from hypothesis import settings

from generator.sources import read_site
from tests.sites import REPOSITORY, TODAY, Site, small_site

# No test depends on the real date: this makes it 2020, long before them all.
os.environ["SOURCE_DATE_EPOCH"] = "1580000000"
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # Commands run in this process too, and frequent collections slow them.


@pytest.fixture(scope="session")
def shipped():
    """The settings, bank and lists of this repository."""
    return read_site(REPOSITORY, TODAY)[0]


@pytest.fixture(scope="session")
def quartets(shipped):
    return shipped.games["quartets"]


@pytest.fixture(scope="session")
def lists(shipped):
    return shipped.games["quad-word"].lists


@pytest.fixture
def new_site(tmp_path):
    """A small site with no puzzles yet."""
    return small_site(tmp_path / "site")


@pytest.fixture(scope="session")
def _drawn_once(tmp_path_factory):
    site = small_site(tmp_path_factory.mktemp("drawn") / "site")
    site.year()
    return site.root


@pytest.fixture
def drawn(_drawn_once, tmp_path):
    """A small site after its first `year`, with a clean audit."""
    return Site(shutil.copytree(_drawn_once, tmp_path / "site"))
