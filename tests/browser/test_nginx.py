"""The baked site behind a real nginx, set up as Debian ships it."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

NGINX = shutil.which("nginx", path=os.environ.get("PATH", "") + os.pathsep + "/usr/sbin")

# Debian's nginx.conf and default site, as one unprivileged process on loopback.
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 768; }}
http {{
    sendfile on;
    tcp_nopush on;
    types_hash_max_size 2048;
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    gzip on;
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port};
        root html;
        index index.html index.htm;
        location / {{ try_files $uri $uri/ =404; }}
    }}
}}
"""


@contextmanager
def nginx(folder: Path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (folder / "nginx.pid").exists():
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.mark.skipif(not NGINX and "CI" not in os.environ, reason="nginx is not installed")
@pytest.mark.parametrize("folder", ["", "games/"], ids=["root", "sub-path"])
def test_both_games_play_behind_nginx_and_after_it_stops(arrive, drawn_dist, tmp_path, folder):
    assert NGINX, "CI must install nginx"
    shutil.copytree(drawn_dist, tmp_path / "html" / folder)
    with nginx(tmp_path) as origin:
        player = arrive(origin + folder, service_workers="allow").open("quartets")
        expect(player.tiles).to_have_count(16)
        player.wait_until_installed()
        player.open("quad-word/").type("AAHED")

    player.open("quad-word/").type("ZONES")
    assert player.rows() == ["AAHED", "ZONES"]
    player.set_clock("2027-04-15 12:00")
    for path in ("quartets", "quartets/#practice"):
        player.open(path).submit(player.tiles.all_text_contents()[:4])
        expect(player.announcement).to_contain_text("3 mistakes left")
