"""The data files that the pages fetch. docs/formats.md describes them."""

import base64
import json
from collections.abc import Iterable
from datetime import date
from itertools import groupby

from generator.ledger.forms import Entry
from generator.quad_word.puzzle import Lists
from generator.quartets.bank import Bank
from generator.quartets.board import fits_a_tile

FORMAT = 1
UNDECODABLE = (ValueError, KeyError, TypeError, AttributeError)
"""What reading a damaged month can raise."""


def month_file(game: str, month: str) -> str:
    return f"data/{game}/{month}.json"


def month_files(game: str, entries: dict[date, Entry]) -> dict[str, bytes]:
    """Base 64 keeps the answers from a glance. It is not secrecy."""
    files = {}
    for month, days in groupby(sorted(entries), key=lambda day: f"{day:%Y-%m}"):
        encoded = base64.b64encode(_json({day.isoformat(): entries[day] for day in days})).decode()
        files[month_file(game, month)] = _json(
            {"format": FORMAT, "game": game, "month": month, "days": encoded}
        )
    return files


def decode_month(data: bytes) -> dict[date, Entry]:
    days = json.loads(base64.b64decode(json.loads(data)["days"]))
    return {date.fromisoformat(day): entry for day, entry in days.items()}


def words_file(lists: Lists) -> bytes:
    others = lists.guesses - lists.answers
    return _json(
        {"format": FORMAT, "answers": "".join(sorted(lists.answers)), "guesses": "".join(sorted(others))}
    )


def bank_file(bank: Bank) -> bytes:
    """The compiled bank, for free play: the browser needs no rule, stem or blocked list of its own."""
    numbers = {word: number for number, word in enumerate(bank.words)}

    def numbered(words: Iterable[str]) -> list[int]:
        return sorted(numbers[word] for word in words)

    categories = []
    for category in bank.categories:
        words = bank.playable[category]
        categories.append(
            {
                "name": category.name,
                "level": category.level,
                "words": numbered(words),
                "also": numbered(bank.claims[category].difference(words)),
                "giveaways": numbered(bank.giveaways[category]),
                "kind": category.rule.kind if category.rule else None,
                "readings": [category.readings[word] for word in words] if category.rule else [],
                "byMeaning": category.by_meaning,
                "decidedByRule": category.decided_by_rule,
            }
        )
    return _json(
        {
            "format": FORMAT,
            "words": bank.words,
            "kin": [numbered(bank.kin[word] - {word}) for word in bank.words],
            "long": numbered(word for word in bank.words if not fits_a_tile(word)),
            "categories": categories,
        }
    )


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
