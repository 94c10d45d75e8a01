"""The audit as one self-contained web page."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from generator.audit.audit import Audit
from generator.audit.findings import Finding
from generator.disk import DIST
from generator.errors import Place, refusal
from generator.ledger.book import Day, is_released
from generator.quad_word.fairness import FAIR
from generator.quartets.board import LEVELS
from generator.quartets.questions import questions
from generator.site.bake import PUBLIC
from generator.site.explain import explained_board, explained_quad

GAP_STEP = 30
LONGEST_GAP = 300


class Chart(NamedTuple):
    title: str
    caption: str
    bars: Mapping[str, int]


def check_report_path(root: Path, path: Path) -> None:
    if any(path.resolve().is_relative_to((root / folder).resolve()) for folder in (DIST, PUBLIC)):
        cause = "The report shows every answer, and this folder is published."
        raise refusal(Place(str(path)), cause, f"Write it outside {DIST}/ and {PUBLIC}/.")
    if path.exists() and path.suffix.lower() not in (".html", ".htm"):
        raise refusal(
            Place(str(path)), "This file exists, and is not a web page.", "Choose a name ending in .html."
        )


def write_report(audit: Audit, path: Path) -> None:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("report_page")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    days = _days(audit)
    page = environment.get_template("report.html").render(
        audit=audit,
        days=days,
        months=_months(days),
        charts=_charts(audit, days),
        usage=_usage(audit),
        fair=FAIR,
        questions=lambda board, proof: questions(board, proof.claims, board.traps, audit.sources.bank),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page.encode())


def _days(audit: Audit) -> dict[date, dict[str, Any]]:
    """All that the page says about each date."""
    sources, quads, boards = audit.sources, audit.ledger.quad_word.days, audit.ledger.quartets.days
    findings: dict[date | None, list[Finding]] = defaultdict(list)
    for finding in audit.errors + audit.warnings:
        findings[finding.date].append(finding)
    return {
        day: {
            "quad": explained_quad(quads[day], sources.lists) if day in quads else None,
            "board": explained_board(boards[day], sources.bank) if day in boards else None,
            "by_hand": any(book[day].by_hand for book in (quads, boards) if day in book),
            "released": is_released(day, audit.today),
            "findings": findings[day],
        }
        for day in sorted({*quads, *boards})
    }


def _months(days: Iterable[date]) -> dict[date, list[date]]:
    """Each month's first day, and the dates of its weeks."""
    firsts = sorted({day.replace(day=1) for day in days})
    return {first: list(calendar.Calendar().itermonthdates(first.year, first.month)) for first in firsts}


def _usage(audit: Audit) -> dict[str, list[tuple[str, int]]]:
    """How often each category is dealt, by level, the most used first."""
    bank = audit.sources.bank
    dealt = Counter(bank.named(g.name) for day in audit.ledger.quartets.in_order() for g in day.puzzle.groups)
    return {
        level: sorted(
            ((c.name, dealt[c]) for c in bank.categories if c.level == level), key=lambda use: -use[1]
        )
        for level in LEVELS
    }


def _charts(audit: Audit, days: Mapping[date, Mapping[str, Any]]) -> list[Chart]:
    boards = audit.ledger.quartets.in_order()
    uses = [count for level in _usage(audit).values() for _, count in level]
    names = _gaps((day, [group.name for group in day.puzzle.groups]) for day in boards)
    words = _gaps((day, day.puzzle.words) for day in boards)
    explained = [day["board"] for day in days.values() if day["board"]]
    estimates = [board.difficulty for board in explained]
    pars = [len(day["quad"].line) for day in days.values() if day["quad"]]
    wins = [int(chance * 100) for chance in audit.win_chances.values()]
    return [
        Chart("Category use", "Categories, by times dealt", _bars(uses)),
        Chart("Category repeats", "Repeats, by days since the last use", _bars(names, GAP_STEP, LONGEST_GAP)),
        Chart("Word repeats", "Repeats, by days since the last use", _bars(words, GAP_STEP, LONGEST_GAP)),
        Chart("Quartets difficulty", "Boards, by the estimate from 1 to 5", _bars(estimates)),
        Chart("Quartets traps", "Boards, by traps", _bars([len(board.traps) for board in explained])),
        Chart("Quad Word par", "Days, by the solver's guesses", _bars(pars)),
        Chart("Quad Word fairness", "Days, by the simulated player's wins in 100", _bars(wins, 5, 95)),
    ]


def _gaps(days: Iterable[tuple[Day[Any], Iterable[str]]]) -> list[int]:
    last: dict[str, date] = {}
    gaps = []
    for day, things in days:
        for thing in things:
            if thing in last:
                gaps.append((day.date - last[thing]).days)
            last[thing] = day.date
    return gaps


def _bars(values: list[int], step: int = 1, top: int | None = None) -> dict[str, int]:
    """A histogram, in which all that is over `top` goes in one bar."""
    counts = Counter(min(value, top or value) // step * step for value in values)
    bars = {}
    for low in range(min(counts, default=0), max(counts, default=-1) + 1, step):
        bars[f"{low}+" if low == top else f"{low}–{low + step - 1}" if step > 1 else str(low)] = counts[low]
    return bars
