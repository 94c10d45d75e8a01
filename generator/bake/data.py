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
    """Each month's puzzles, and the same again seven days at a time, which is all that a game waits for."""
    files = {}
    for month, grouped in groupby(sorted(entries), key=lambda day: f"{day:%Y-%m}"):
        days = list(grouped)
        parts = {month_file(daily, month): days}
        for week, some in groupby(days, key=lambda day: (day.day + 6) // 7):
            parts[month_file(f"week-{week}/{daily}", month)] = list(some)
        for name, part in parts.items():
            files[name] = _encoded(daily, month, {day.isoformat(): entries[day] for day in part})
    return files


def _encoded(daily: str, month: str, days: Mapping[str, Entry]) -> bytes:
    """Base 64 keeps the answers from a glance. It is not secrecy."""
    encoded = base64.b64encode(compact(days)).decode()
    return compact({"format": FORMAT, "game": daily, "month": month, "days": encoded})


def decode_month(data: bytes) -> dict[date, Entry]:
    days = json.loads(base64.b64decode(json.loads(data)["days"]))
    return {date.fromisoformat(day): entry for day, entry in days.items()}


def compact(value: object) -> bytes:
    """JSON with no spaces to spare."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
