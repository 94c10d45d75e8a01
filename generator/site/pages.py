"""Every file of the site, from the templates and the data. Nothing here writes to disk."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.settings import Settings
from generator.site import colours, hosting
from generator.site.templates import Templates


class Game(NamedTuple):
    """How the pages speak of a game."""

    id: str
    name: str
    pitch: str
    practice: str
    score: str


class Page(NamedTuple):
    path: str
    template: str
    game: Game | None = None


GAMES = (
    Game(
        id="quad-word",
        name="Quad Word",
        pitch="Four hidden words, nine guesses. Every guess plays on all four boards.",
        practice="Practice",
        score="guesses taken",
    ),
    Game(
        id="quartets",
        name="Quartets",
        pitch="Sixteen words, four groups of four. Only one arrangement works.",
        practice="Free play",
        score="mistakes made",
    ),
)

_BUILD = "build0to0come"
"""Stands in the pages for the build's name, which is a digest of those pages."""

_STATIC_IMPORT = re.compile(rb'^import\s[^;"]*"(\.[^"]+)";', re.MULTILINE)


def render(
    settings: Settings,
    data: Mapping[str, bytes],
    spans: Mapping[str, tuple[date, date]],
    overrides: Path,
    notices: Mapping[str, str],
) -> dict[str, bytes]:
    """The contents of `dist/`, by path. `spans` has each game's first and last date."""
    templates = Templates(overrides)
    assets = templates.assets()
    if settings.colours:
        assets["css/colours.css"] = colours.style_sheet(settings.colours).encode()
    assets_path = f"assets/{_digest(assets)}/"
    variables = {
        "site": settings,
        "games": GAMES,
        "assets": assets_path,
        "imports": partial(_imports, assets),
        "build": _BUILD,
        "paper": colours.PAPER,
        "spans": json.dumps(dict(spans), default=date.isoformat, sort_keys=True),
        "notices": {**notices, "Barlow and Fraunces typefaces": templates.text("assets/fonts/OFL.txt")},
    }
    pages = {
        f"{page.path}index.html": templates.render(page.template, variables | _whereabouts(page))
        for page in _pages()
    }
    offline = {
        **pages,
        **data,
        **{assets_path + name: content for name, content in assets.items()},
        **{f"{page.path}slash.js": templates.text("slash.js").encode() for page in _pages()},
        "manifest.json": hosting.manifest(settings, assets_path),
    }
    build = _digest(offline | {"sw.js": templates.text("sw.js").encode()})
    files = {
        **offline,
        **{name: html.replace(_BUILD.encode(), build.encode()) for name, html in pages.items()},
        **hosting.host_files(settings, (page.path for page in _pages())),
        "404.html": templates.render("404.html", variables),
        "sw.js": templates.render("sw.js", {"build": build, "files": " ".join(_precache(offline))}),
    }
    return dict(sorted(files.items()))


def _pages() -> Iterator[Page]:
    yield Page("", "home.html")
    for game in GAMES:
        yield Page(f"{game.id}/", f"{game.id}/play.html", game)
        yield Page(f"{game.id}/how-to-play/", f"{game.id}/guide.html", game)
        yield Page(f"{game.id}/archive/", "archive.html", game)
    yield Page("credits/", "credits.html")


def _whereabouts(page: Page) -> dict[str, object]:
    return {"path": page.path, "root": "../" * page.path.count("/") or "./", "game": page.game}


def _imports(assets: Mapping[str, bytes], entry: str) -> list[str]:
    """Every module that `entry` needs in order to start, so that a page can ask for them all at once."""
    modules = [entry]
    for module in modules:
        for relative in _STATIC_IMPORT.findall(assets.get(module, b"")):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative.decode()))
            if needed not in modules:
                modules.append(needed)
    return modules[1:]


def _precache(files: Mapping[str, bytes]) -> list[str]:
    """The addresses that the worker keeps. A page goes by its folder: some hosts redirect `index.html`."""
    wanted = (name for name in sorted(files) if not name.endswith(("icons/preview.png", "fonts/OFL.txt")))
    return [quote(name.removesuffix("index.html")) or "./" for name in wanted]


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]
