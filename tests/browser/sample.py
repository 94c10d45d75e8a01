"""A small site with known puzzles, so that a test can say what it plays."""

import json
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from generator.bake.data import month_files
from generator.games.quad_word.lists import Lists
from tests.bake.listings import rendered

FIRST, LAST = date(2027, 3, 1), date(2027, 11, 30)
MISSING = date(2027, 3, 5)
"""A day inside the span that has no puzzle."""

ANSWERS = ["CRANE", "MOIST", "BLUFF", "WIDEN"]
MISSES = ["SLATE", "ROUND", "PIGHT", "QUERY", "JUMBO", "CHAMP", "VIXEN", "GLYPH", "SPEED"]
_DEALABLE = sorted([*ANSWERS, "CRATE", "CRAZE", "HOIST", "FLUFF", "SLATE", "ROUND", "QUERY", "SPEED"])

TREES = ["ASH", "ELM", "OAK", "YEW"]
CHESS = ["BISHOP", "KING", "PAWN", "ROOK"]
BALLS = ["EYE", "FIRE", "MEAT", "SNOW"]
NUMBERS = ["CANINE", "HONEY", "OFTEN", "WEIGHT"]
GROUPS = [TREES, CHESS, BALLS, NUMBERS]
ONE_AWAY = ["ASH", "ELM", "OAK", "KING"]
WRONG = [list(tiles) for tiles in zip(*GROUPS, strict=True)]

BOARD = {
    "groups": [
        {"level": "yellow", "name": "Trees", "words": TREES},
        {"level": "green", "name": "Chess pieces", "words": CHESS},
        {"level": "blue", "name": "___ball", "words": BALLS},
        {
            "level": "purple",
            "name": "Hiding a number",
            "words": NUMBERS,
            "notes": {
                "CANINE": "ca**NINE**",
                "HONEY": "h**ONE**y",
                "OFTEN": "of**TEN**",
                "WEIGHT": "w**EIGHT**",
            },
        },
    ],
    "traps": [
        {"claimant": "___ball", "tiles": ["KING"]},
        {"claimant": "___ wood", "tiles": ["ASH", "OAK", "FIRE", "KING"]},
    ],
}


def board_with(trees: list[str]) -> dict:
    """The usual board, with other words in its yellow group."""
    return {
        "groups": [{"level": "yellow", "name": "Trees", "words": trees}, *BOARD["groups"][1:]],
        "traps": [],
    }


def bake(
    changes: Mapping[tuple[str, str], dict] | None = None,
    meanings: Mapping[str, str] | None = None,
    **settings,
) -> dict[str, bytes]:
    """Every day has the same two puzzles, but for the `changes`, which go by game and date."""
    usual = {"quad-word": {"answers": ANSWERS, "line": ["SLATE", "ROUND", *ANSWERS]}, "quartets": BOARD}
    dates = [FIRST + timedelta(days) for days in range((LAST - FIRST).days + 1)]
    lists = Lists(frozenset(_DEALABLE), frozenset(MISSES), frozenset(), {}, {}, meanings or {})
    data = {f"data/quad-word/{name}": json.dumps(file).encode() for name, file in lists.data_files().items()}
    for game, puzzle in usual.items():
        days = {day: (changes or {}).get((game, str(day)), puzzle) for day in dates if day != MISSING}
        data |= month_files(game, days)
    return rendered(
        data,
        (FIRST, LAST),
        overrides=Path(__file__).parent / "no-overrides",
        notices={"Sample words": "Free to use."},
        **settings,
    )
