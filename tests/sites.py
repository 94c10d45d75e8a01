"""A site's folder for tests, driven through the command line as an operator would."""

import contextlib
import html
import json
import re
from datetime import date, timedelta
from pathlib import Path
from threading import Thread

import yaml
from click.testing import CliRunner

from generator.bake.serve import open_server
from generator.cli import main
from generator.core.chance import Chance
from generator.draw.days import Draw
from generator.games.quartets.board import LEVELS
from generator.sources import empty_ledger
from generator.sources.settings import settings_from

REPOSITORY = Path(__file__).parent.parent
TODAY = date(2027, 3, 10)
RELEASED = TODAY + timedelta(2)
GAMES = ("quad-word", "quartets")
FUTURE = date(2027, 3, 20)
DAYS = 70

SETTINGS = """\
seed: test
traps: 2
spacing: {category: 4, word: 3, herring: 5, group: 20, answer: 30}
"""
BIRTHDAY = [
    {"level": "yellow", "name": "Trees", "words": ["ASH", "ELM", "OAK", "YEW"]},
    {"level": "green", "name": "Chess pieces", "words": ["BISHOP", "KING", "PAWN", "ROOK"]},
    {"level": "blue", "name": "___ball", "words": ["EYE", "FIRE", "MEAT", "SNOW"]},
    {"level": "purple", "name": "Hiding a number", "words": ["CANINE", "HONEY", "OFTEN", "WEIGHT"]},
]


class Site:
    def __init__(self, root):
        self.root = root

    def run(self, *arguments, today=TODAY, exits=0):
        dated = [] if arguments[0] in ("bank", "init") else ["--today", today]
        with contextlib.chdir(self.root):
            result = CliRunner().invoke(
                main, [str(part) for part in (*arguments, *dated)], catch_exceptions=False
            )
        assert exits is None or result.exit_code == exits, result.output
        return result

    def year(self, *arguments, **options):
        return self.run("year", "--days", DAYS, *arguments, **options).output

    def findings(self, *arguments, code=None, exits=None, **options):
        found = json.loads(self.run("audit", "--json", *arguments, exits=exits, **options).stdout)["findings"]
        return [finding for finding in found if code in (None, finding["code"])]

    @contextlib.contextmanager
    def serving(self, preview=None):
        server, address = open_server(self.root, 0, preview)
        with server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield address
            server.shutdown()

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def files(self, *folders):
        paths = (
            path for folder in folders or ("puzzles", "dist") for path in (self.root / folder).rglob("*")
        )
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths if path.is_file()}

    def days(self, game):
        """The ledger as an outside script would read it."""
        months = sorted((self.root / "puzzles" / game).glob("*.yaml"))
        return {
            day: entry for path in months for day, entry in yaml.safe_load(path.read_bytes())["days"].items()
        }

    def first_number(self, daily="quartets"):
        """The date from which the baked site counts a daily's puzzles."""
        spans = html.unescape(re.search('data-spans="(.*?)"', self.read("dist/index.html"))[1])
        return date.fromisoformat(json.loads(spans)[daily][0])

    def put(self, game, day, entry):
        """Write a day by hand, or with None delete it."""
        days = self.days(game) | {day: entry}
        month = {other: it for other, it in days.items() if it and other.replace(day=1) == day.replace(day=1)}
        self.write(f"puzzles/{game}/{day:%Y-%m}.yaml", yaml.safe_dump({"format": 1, "days": month}))

    def plant_second_split(self, day):
        """Add two categories that swap a tile between that day's first two groups."""
        one, two = (group["words"] for group in self.days("quartets")[day]["groups"][:2])
        rivals = [
            {"name": f"Rival {name}", "words": [f"{name}{n}" for n in "WXYZ"], "also": claimed}
            for name, claimed in (("ONE", one[:3] + two[3:]), ("TWO", two[:3] + one[3:]))
        ]
        self.write("categories/yellow/rivals.yaml", yaml.safe_dump(rivals))


def settings_of(text=""):
    settings, problems = settings_from(text, "fourfold.yaml")
    problems.raise_any()
    return settings


def draw_in_memory(sources, daily, today, ahead):
    """A daily's days from yesterday on, in an empty ledger."""
    ledger = empty_ledger(sources.settings)
    Draw(sources, ledger, sources.games[daily]).extend(today, ahead)
    return ledger.calendars[daily].in_order()


def words_of(entry):
    return entry.get("answers") or [word for group in entry["groups"] for word in group["words"]]


def small_site(root, each_level=12, shared=3):
    """Arbitrary categories, each of which shares some words with other levels."""
    site = Site(root)
    lines = (REPOSITORY / "wordlists/answers.txt").read_text().splitlines()
    words = Chance("words").shuffled(line for line in lines if not line.startswith("#"))
    site.write("fourfold.yaml", SETTINGS)
    site.write("wordlists/answers.txt", "\n".join(sorted(words[:400])) + "\n")
    site.write("wordlists/guesses.txt", "\n".join(sorted(words)) + "\n")
    site.write("wordlists/blocked.txt", "# None yet.\n")
    own = {(level, n): [words.pop() for _ in range(8)] for level in LEVELS for n in range(each_level)}
    chance = Chance("links")
    for level in LEVELS:
        others = [word for (other, _), some in own.items() if other != level for word in some]
        categories = [
            {"name": f"{level[0].upper()}-{n}", "words": own[level, n] + chance.shuffled(others)[:shared]}
            for n in range(each_level)
        ]
        site.write(f"categories/{level}/all.yaml", yaml.safe_dump(categories, default_flow_style=None))
    return site
