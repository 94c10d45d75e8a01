"""A game from outside the package needs a class, its templates, and a place in the one list."""

import re
from dataclasses import dataclass

import pytest

from generator import games
from generator.bake.data import decode_month
from generator.core.game import Codec, Examination, Game
from generator.core.settings import Mode
from tests.sites import FUTURE, REPOSITORY


@dataclass(frozen=True)
class Hidden:
    words: tuple[str, ...]


class Hangman(Game):
    id = "hangman"
    name = "Hangman"
    modes = (Mode("classic", "One word, a letter at a time."),)
    codec = Codec(
        "word",
        (),
        lambda fields: Hidden((fields["word"].word(),)),
        lambda it: {"word": it.words[0]},
        lambda entry: entry["word"],
    )
    spacings = ("gallows",)
    codes = ("too-short",)

    @classmethod
    def load(cls, root, settings, dailies):
        return [cls(daily, {"RUDE"}, {"gallows": settings.spacing.get("gallows", 1)}) for daily in dailies]

    def draw(self, day, history, chance, avoid):
        rested = (
            it
            for it in ("APPLE", "BERRY", "CHERRY")
            if history.gap(day, "gallows", it) > self.spacing["gallows"]
        )
        return Hidden((chance.pick(list(rested)),))

    def examine(self, subject):
        is_short = len(subject.day.puzzle.words[0]) < 3
        return Examination([subject.warning("too-short", "It is too short.")] if is_short else [])


@pytest.fixture
def site(new_site):
    games.GAMES.append(Hangman)
    new_site.write("fourfold.yaml", "dailies: [hangman, quartets]\nspacing: {gallows: 2}\n")
    new_site.write(
        "site_templates/hangman/play.html",
        '{% extends "game.html" %}{% block review_heading %}Guess.{% endblock %}',
    )
    new_site.write("site_templates/hangman/guide.html", '{% extends "guide.html" %}')
    new_site.write("site_templates/hangman/picture.html", "<p>_ _ _</p>")
    yield new_site
    games.GAMES.remove(Hangman)


def test_it_is_drawn_audited_and_baked(site):
    assert re.search("Hangman +72 days drawn", site.year())
    words = [day["word"] for day in site.days("hangman").values()]
    assert words[3:] == words[:-3]
    assert decode_month(site.files()["dist/data/hangman/2027-03.json"])[FUTURE] == {"word": words[11]}
    assert "One word, a letter at a time." in site.read("dist/index.html")
    assert "Guess." in site.read("dist/hangman/index.html")
    assert words[11] in site.run("show", FUTURE).output

    site.put("hangman", FUTURE, {"word": "OX"})
    assert [found["game"] for found in site.findings("--report", "audit.html", code="too-short")] == [
        "hangman"
    ]
    assert "<p>OX</p>" in site.read("audit.html")
    site.put("hangman", FUTURE, {"word": "RUDE"})
    assert site.findings(code="blocked-word", exits=1)


def test_nothing_outside_the_games_folder_names_a_game():
    sources = (
        path
        for path in (REPOSITORY / "generator").rglob("*.py")
        if "games" not in path.relative_to(REPOSITORY).parts
    )
    assert [
        path.name for path in sources if re.search("(?i)quad.?word|quartet", path.read_text("utf-8"))
    ] == []
