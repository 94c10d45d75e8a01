"""A real Chromium with a set clock and zone, and the sites that it plays."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.pages import launch_chromium
from tests.browser import sample
from tests.browser.hosts import Host
from tests.browser.player import PHONE, TODAY, Player
from tests.sites import REPOSITORY

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def site() -> dict[str, bytes]:
    """The sample site's files."""
    return sample.bake()


@pytest.fixture(scope="session")
def drawn_dist(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The `dist/` of a site that the command line drew from the real bank and lists. Workers share one."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / "drawn-site"
    fourfold = [sys.executable, "-m", "generator"]
    # From the site's folder, Python would otherwise import whichever Fourfold is installed.
    env = os.environ | {"PYTHONPATH": str(REPOSITORY)}
    with FileLock(shared / "drawn-site.lock"):
        if not (folder / "dist" / "index.html").exists():
            shutil.rmtree(folder, ignore_errors=True)
            subprocess.run([*fourfold, "init", folder], env=env, check=True)
            (folder / "fourfold.yaml").write_text("seed: browser-tests\n")
            subprocess.run(
                [*fourfold, "year", "--today", "2027-03-01", "--days", "60"], cwd=folder, env=env, check=True
            )
    return folder / "dist"


@pytest.fixture(scope="session")
def drawn_site(drawn_dist: Path) -> dict[str, bytes]:
    files = (path for path in drawn_dist.rglob("*") if path.is_file())
    return {path.relative_to(drawn_dist).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def serve() -> Iterator[Callable[..., Host]]:
    """Starts a host with some files at /games/."""
    with ExitStack() as hosts:
        yield lambda files, **quirks: hosts.enter_context(Host({"/games/": files}, **quirks))


@pytest.fixture
def host(serve: Callable[..., Host], site: dict[str, bytes]) -> Host:
    return serve(site)


@pytest.fixture
def arrive(browser: Browser, host: Host) -> Iterator[Callable[..., Player]]:
    """Makes a player with their own browser profile. A script error or a foreign request fails the test."""
    players: list[Player] = []

    def new_player(
        url: str | None = None, at: str = f"{TODAY} 12:00", zone: str = "UTC", **options
    ) -> Player:
        usual = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(timezone_id=zone, **usual | options)
        context.set_default_timeout(15_000)
        context.clock.set_fixed_time(datetime.fromisoformat(at).replace(tzinfo=ZoneInfo(zone)))
        players.append(Player(context.new_page(), url or host.url))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(arrive: Callable[..., Player]) -> Player:
    return arrive()
