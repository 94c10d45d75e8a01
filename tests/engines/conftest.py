"""WebKit and Firefox, and the sample site with a set clock. A missing browser is a failure only in CI."""

import os
import warnings
from collections.abc import Iterator

import pytest

from tests.browser import sample
from tests.browser.hosts import Host
from tests.browser.player import TODAY
from tests.engines import drivers
from tests.engines.visitor import Visitor

ENGINES = {
    "WebKit": (drivers.webkit, drivers.has_webkit, "webkit2gtk-driver xvfb xauth"),
    "Firefox": (drivers.firefox, drivers.firefox_program, "firefox-esr"),
}
"""How to start each, how to find it, and its Debian packages."""

_PRELUDE = """{
  const shift = Date.parse("TODAYT12:00Z") - Date.now();
  const realNow = Date.now;
  const now = () => realNow() + shift;
  window.Date = new Proxy(Date, {
    construct: (real, parts) => Reflect.construct(real, parts.length > 0 ? parts : [now()]),
    get: (real, key) => (key === "now" ? now : Reflect.get(real, key)),
  });
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
}""".replace("TODAY", TODAY).encode()
"""Sets the clock and records faults. It goes into every page's first script, so the worker stores it too."""


@pytest.fixture(scope="session", params=ENGINES)
def driver(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[drivers.Driver]:
    start, is_installed, packages = ENGINES[request.param]
    if not is_installed():
        reason = f"{request.param} is not installed, so it was not tested. On Debian: apt install {packages}"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        warnings.warn(reason, stacklevel=1)  # `pytest -q` prints warnings, and not the reasons for skips.
        pytest.skip(reason)
    with start(tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture(scope="session")
def site() -> dict[str, bytes]:
    return {name: _PRELUDE + it if name.endswith("/boot.js") else it for name, it in sample.bake().items()}


@pytest.fixture
def host(site: dict[str, bytes], request: pytest.FixtureRequest) -> Iterator[Host]:
    """The tests share a browser, so each has a folder of its own, and with it its own saves and worker."""
    with Host({f"/{request.function.__name__}/": site}) as started:
        yield started


@pytest.fixture
def visitor(driver: drivers.Driver, host: Host) -> Iterator[Visitor]:
    arrived = Visitor(driver, host.url)
    yield arrived
    faults = arrived.faults()
    driver.go("about:blank")
    assert faults == []
