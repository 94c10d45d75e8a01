import shutil

import pytest
from hypothesis import settings

from generator.sources import Sources
from tests.sites import REPOSITORY, Site, small_site

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shipped():
    """The settings, bank and lists of this repository."""
    return Sources.read(REPOSITORY)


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
