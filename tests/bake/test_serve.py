import socket
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from generator.bake.serve import open_server
from generator.core.errors import InputError
from tests.sites import FUTURE

fetch = build_opener(ProxyHandler({})).open


def test_it_serves_dist_unchanged_on_loopback_and_nothing_beside_it(drawn):
    with drawn.serving() as address:
        assert address.startswith("http://127.0.0.1:")
        assert fetch(f"{address}quartets").read() == drawn.files()["dist/quartets/index.html"]
        assert fetch(f"{address}sw.js").headers["Content-Type"] == "text/javascript"
        with pytest.raises(HTTPError) as refused:
            fetch(f"{address}../fourfold.yaml")
        assert (refused.value.code, refused.value.read()) == (404, drawn.files()["dist/404.html"])


def test_a_preview_has_its_own_path_and_clock_and_no_worker_and_is_not_baked(drawn):
    with drawn.serving(FUTURE) as address:
        page = fetch(address.removesuffix(f"preview/{FUTURE}/") + "quartets")
        assert page.url == f"{address}quartets/"
        assert b"preview.js" in page.read()
        with pytest.raises(HTTPError, match="404"):
            fetch(f"{address}sw.js")
    assert [name for name, data in drawn.files("dist").items() if b"preview.js" in data] == []


def test_a_missing_site_or_a_busy_port_is_explained(new_site):
    with pytest.raises(InputError, match="fourfold year"):
        open_server(new_site.root, 0, None)
    new_site.write("dist/index.html", "")
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(InputError, match="cannot be used"):
        open_server(new_site.root, busy.getsockname()[1], None)


def test_a_second_server_takes_the_next_port_and_a_burst_of_requests_is_queued(new_site):
    new_site.write("dist/index.html", "")
    with (
        open_server(new_site.root, None, None)[0] as first,
        open_server(new_site.root, None, None)[0] as second,
    ):
        assert second.server_port > first.server_port
        with ExitStack() as visitors:  # Nothing accepts them yet, so all must fit the queue.
            for _ in range(60):
                visitors.enter_context(socket.create_connection(second.server_address, timeout=5))
