import pytest

from tests.sites import Site


@pytest.fixture
def bare(tmp_path):
    """A site with no `categories/`."""
    site = Site(tmp_path / "site")
    site.write("fourfold.yaml", "seed: test\ndailies:\n  - game: quartets\n")
    return site
