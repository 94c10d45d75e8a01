"""The data files that the pages fetch. docs/formats.md describes them."""

import base64
import json
from collections.abc import Iterable
from datetime import date
from itertools import groupby, pairwise

from generator.ledger.forms import Entry
from generator.quad_word.puzzle import Lists
from generator.quartets.bank import Category
from generator.quartets.board import fits_a_tile
from generator.quartets.difficulty import points
from generator.quartets.homes import Homes
from generator.quartets.policy import Policy

FORMAT = 1
BANK_FORMAT = 2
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


def bank_file(homes: Homes, policy: Policy) -> bytes:
    """The compiled bank, for free play: the browser needs no rule, stem or blocked list of its own."""
    bank = homes.bank
    numbers = {word: number for number, word in enumerate(bank.words)}

    def steps(words: Iterable[str]) -> list[int]:
        """From each word's number to the next: small numbers compress well."""
        return [after - before for before, after in pairwise([0, *sorted(numbers[word] for word in words)])]

    def compiled(category: Category) -> dict[str, object]:
        words = () if category.retired else bank.playable[category]
        fields = {
            "name": category.name,
            "level": category.level,
            "retired": category.retired,
            "showy": category in layable,
            "words": steps(words),
            "also": steps(bank.claims[category].difference(words)),
            "giveaways": steps(bank.giveaways.get(category, ())),
            "kind": category.rule and category.rule.kind,
            "readings": category.rule and [category.readings[word] for word in words],
            "byMeaning": category.by_meaning,
            "decidedByRule": category.decided_by_rule,
            "points": points(category),
        }
        return {key: value for key, value in fields.items() if value}

    layable = set(homes.layable)
    return _json(
        {
            "format": BANK_FORMAT,
            "policy": {
                "spacing": dict(policy.spacing),
                "traps": policy.traps,
                "leastTraps": policy.least_traps,
                "decoyTraps": policy.decoy_traps,
                "decoyShare": policy.decoy_share,
                "week": policy.week,
            },
            "words": bank.words,
            "kin": [steps(bank.kin[word] - {word}) for word in bank.words],
            "long": steps(word for word in bank.words if not fits_a_tile(word)),
            "categories": list(map(compiled, bank.categories)),
        }
    )


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
