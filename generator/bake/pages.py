"""Every file of the site, from the templates and the data. Nothing here writes to disk."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import quote

from generator.bake import colours, hosting
from generator.bake.listing import Listing
from generator.bake.notices import passages
from generator.bake.scripts import daily_scripts
from generator.bake.styles import join_styles
from generator.bake.templates import Templates
from generator.core.settings import Settings


class Page(NamedTuple):
    path: str
    template: str
    game: Listing | None = None


_BUILD = "build0to0come"
"""Stands in the pages for the build's name, which is a digest of those pages."""

_EMBED = "embed.html"
_SHARED_STYLES = ["theme", "base", "buttons", "dialogs"]

_STATIC_IMPORT = re.compile(rb'\bimport\b[^;"(]*"(\.[^"]+)";')


def render(
    settings: Settings,
    listings: Sequence[Listing],
    data: Mapping[str, bytes],
    overrides: Path,
    notices: Mapping[str, str],
    logo: Mapping[str, bytes] = MappingProxyType({}),
) -> dict[str, bytes]:
    """The contents of `dist/`, by path."""
    templates = Templates(overrides)
    assets = _assets_for(templates, listings) | daily_scripts(listings) | dict(logo)
    sheets = _joinable_sheets(templates, assets)
    all_pages = list(_pages(listings, templates))
    spans = {listing.id: listing.span for listing in listings if listing.span}
    if settings.colours:
        assets["css/colours.css"] = colours.style_sheet(settings.colours).encode()
    assets_path = f"assets/{_digest(assets)}/"
    variables = {
        "site": settings,
        "publisher_logo": next(iter(logo), None),
        "games": listings,
        "assets": assets_path,
        "imports": partial(_imports, assets),
        "shared_styles": _SHARED_STYLES,
        "build": _BUILD,
        "paper": colours.PAPER,
        "spans": json.dumps(spans, default=date.isoformat, sort_keys=True),
        "notices": {**notices, "Barlow and Fraunces typefaces": templates.text("assets/fonts/OFL.txt")},
        "passages": passages,
    }
    pages = {}
    for page in all_pages:
        html = templates.render(page.template, variables | _page_variables(page))
        pages[f"{page.path}index.html"], joined = join_styles(html, sheets)
        assets |= joined
    offline = {
        **pages,
        **data,
        **{assets_path + name: content for name, content in assets.items()},
        **{f"{page.path}slash.js": templates.served("slash.js") for page in all_pages},
        "manifest.json": hosting.manifest(settings, assets_path),
    }
    build = _digest(offline | {"sw.js": templates.text("sw.js").encode()})
    files = {
        **offline,
        **{name: html.replace(_BUILD.encode(), build.encode()) for name, html in pages.items()},
        **hosting.host_files(settings, (page.path for page in all_pages if page.template != _EMBED)),
        "404.html": templates.render("404.html", variables | {"folder": hosting.folder(settings)}),
        "sw.js": templates.render("sw.js", {"build": build, "files": " ".join(_precache(offline))}),
    }
    return dict(sorted(files.items()))


def _pages(listings: Sequence[Listing], templates: Templates) -> Iterator[Page]:
    """A site of one daily opens straight on it, unless it overrides the home or the playing page."""
    only = listings[0]
    if listings[1:] or templates.overrides("home.html", "game.html"):
        yield Page("", "home.html")
    else:
        yield Page("", f"{only.game}/play.html", only)
    for listing in listings:
        yield Page(f"{listing.id}/", f"{listing.game}/play.html", listing)
        yield Page(f"{listing.id}/how-to-play/", f"{listing.game}/guide.html", listing)
        yield Page(f"{listing.id}/embed/", _EMBED, listing)
        yield Page(f"{listing.id}/archive/", "archive.html", listing)
        for name, template in templates.further_pages(listing.game).items():
            yield Page(f"{listing.id}/{name}/", template, listing)
    yield Page("credits/", "credits.html")


def _assets_for(templates: Templates, listings: Sequence[Listing]) -> dict[str, bytes]:
    """The assets, without those of games that the site does not have. Each daily gets its game's styles."""
    absent = templates.games - {listing.game for listing in listings}
    assets = {name: it for name, it in templates.assets().items() if absent.isdisjoint(name.split("/")[1:-1])}
    for listing in listings:
        folder = f"css/{listing.game}/"
        for name in [name for name in assets if name.startswith(folder)]:
            assets.setdefault(f"css/{listing.id}/{name.removeprefix(folder)}", assets[name])
    return assets


def _joinable_sheets(templates: Templates, assets: Mapping[str, bytes]) -> dict[str, bytes]:
    """The package's style sheets, by name. An operator's may hold `@import`, so stays apart."""
    sheets = {found[1]: it for name, it in assets.items() if (found := re.fullmatch(r"css/(.+)\.css", name))}
    theirs = {sheet for name, sheet in sheets.items() if templates.overrides(f"assets/css/{name}.css")}
    return {name: sheet for name, sheet in sheets.items() if sheet not in theirs}


def _page_variables(page: Page) -> dict[str, object]:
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
