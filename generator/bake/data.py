"""The data files that the pages fetch. docs/formats.md describes them."""

import base64
import json
from collections.abc import Mapping
from datetime import date
from itertools import groupby

from generator.core.day import Entry

FORMAT = 1
UNDECODABLE = (ValueError, KeyError, TypeError, AttributeError)
"""What reading a damaged month can raise."""


def month_file(daily: str, month: str) -> str:
    return f"data/{daily}/{month}.json"


def month_files(daily: str, entries: Mapping[date, Entry]) -> dict[str, bytes]:
    """Base 64 keeps the answers from a glance. It is not secrecy."""
    files = {}
    for month, days in groupby(sorted(entries), key=lambda day: f"{day:%Y-%m}"):
        encoded = base64.b64encode(compact({day.isoformat(): entries[day] for day in days})).decode()
        files[month_file(daily, month)] = compact(
            {"format": FORMAT, "game": daily, "month": month, "days": encoded}
        )
    return files


def decode_month(data: bytes) -> dict[date, Entry]:
    days = json.loads(base64.b64decode(json.loads(data)["days"]))
    return {date.fromisoformat(day): entry for day, entry in days.items()}


def compact(value: object) -> bytes:
    """JSON with no spaces to spare."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
