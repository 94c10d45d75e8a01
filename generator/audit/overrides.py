"""Checks the operator's `site_templates/` against the package and the settings."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.bake.templates import FOLDER, games_among, read_folder, template_place
from generator.core.findings import WARNING, WHOLE_SITE, Finding
from generator.core.settings import Settings
from generator.files import packaged

_GONE = {
    "assets/js/history/shelf.js": "It is now assets/js/history/storage.js",
    "assets/js/play/sittings.js": "It is now assets/js/play/sessions.js",
    "assets/js/play/table.js": "It is now assets/js/play/controller.js",
}
"""Files that an earlier release had, and what became of them."""

_SHOWN_BY = {"publisher": "base.html", "analytics": "base.html", "contact": "game.html"}
"""Settings that release 1 lacked, and the template that puts each on the page."""


def check_overrides(root: Path, settings: Settings) -> Iterator[Finding]:
    """Warns of an operator's files that the package, or their own settings, have left behind."""
    theirs, own = read_folder(root / FOLDER), read_folder(packaged.folder(FOLDER))
    for name, cause, cure in (*_gone(theirs, own), *_against_settings(theirs, settings)):
        yield Finding(WARNING, "stale-override", WHOLE_SITE, None, template_place(name, None), cause, cure)


def _gone(theirs: Mapping[str, bytes], own: Mapping[str, bytes]) -> Iterator[tuple[str, str, str]]:
    """Each copy of a file that the package no longer has, with the cause and the cure."""
    entries = {f"assets/js/pages/{game}.js": "The bake now writes it" for game in games_among(own)}
    for name, fate in sorted((_GONE | entries).items()):
        if name in theirs:
            cause = f"This overrides a file that Fourfold no longer has. {fate}."
            yield name, cause, "Carry your changes over, and delete it."


def _against_settings(theirs: Mapping[str, bytes], settings: Settings) -> Iterator[tuple[str, str, str]]:
    """Each template that leaves a setting without effect, or denies it, with the cause and the cure."""
    pages = {name: it.decode(errors="replace") for name, it in theirs.items() if name.endswith(".html")}
    for setting, name in _SHOWN_BY.items():
        extends = f'{{% extends "{name}" %}}'
        is_copy = name in pages and not re.search(rf"extends\s+.{re.escape(name)}", pages[name])
        is_used = any(re.search(rf"(site\.|parts/){setting}", page) for page in pages.values())
        if getattr(settings, setting) and is_copy and not is_used:
            cause = f"This override leaves out `{setting}`, so that setting does nothing."
            yield name, cause, f"Start it with `{extends}`, and keep only the blocks that you change."
    for name, page in sorted(pages.items()):
        if settings.analytics and "no tracking" in page.lower() and "site.analytics" not in page:
            yield name, 'This says "no tracking", but `analytics` is set.', "Delete those words."
