"""The editor's commands, free of the terminal and the clock: look at days, keep them, change part of one."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from generator.audit.audit import Audit, check_days
from generator.core.calendar import Span, is_released
from generator.core.day import Day
from generator.core.errors import Place, Problem, refusal, suggestion
from generator.core.game import Sources
from generator.core.words import as_word, identity
from generator.draw.days import Draw
from generator.ledger.calendar import FOLDER, Ledger
from generator.pipeline import locked, refuse_malformed, replaceable, save_ledger
from generator.sources import read_site


class Approval(NamedTuple):
    """What `keep` did to one daily."""

    title: str
    kept: int
    safe: int
    """The days that are released, or were a person's already."""
    refused: list[Problem]


def examine(root: Path, today: date, span: Span, games: Collection[str] = ()) -> Audit:
    """An audit of some days, in the dailies named or else in all. It reads and proves only what it must."""
    sources, ledger = read_site(root, today, near=span)
    refuse_malformed(ledger)
    checked = check_days(sources, ledger, today, only=span)
    examined = {name: checked.examined[name] for name in _covering(ledger, span, games)}
    findings = [it for it in checked.findings if it.date in examined.get(it.game, ())]
    return replace(checked, examined=examined, findings=findings)


def keep(root: Path, now: date, span: Span, games: Collection[str] = ()) -> list[Approval]:
    """Give each drawn day of a span a note, so that no run redraws it. One that is broken is refused."""
    with locked(root):
        sources, ledger = read_site(root, now)
        refuse_malformed(ledger)
        approvals = []
        for name in _covering(ledger, span, games):
            calendar, refused = ledger.calendars[name], []
            days = [day for day in calendar.in_order() if span.holds(day.date)]
            drawn = [day for day in days if not day.by_hand and not is_released(day.date, now)]
            for day in drawn:
                if objection := sources.games[name].objection(day.puzzle):
                    cause = f"{day.date} is not kept: {objection}."
                    refused.append(Problem(day.place, cause, "Run `fourfold year` to redraw it."))
                else:
                    calendar.put(replace(day, note=f"Approved on {now}"))
            kept = len(drawn) - len(refused)
            approvals.append(Approval(calendar.daily.name, kept, len(days) - len(drawn), refused))
        save_ledger(root, ledger, now)
        return approvals


def redraw_part(
    root: Path,
    now: date,
    day: date,
    kind: str,
    part: str,
    games: Collection[str] = (),
    *,
    force: bool = False,
) -> Audit:
    """Draw one part of a day again and keep the rest. Its `kind` is "word" or "group"."""
    span = Span(day, day)
    with locked(root):
        sources, ledger = read_site(root, now)
        refuse_malformed(ledger)
        days = {name: ledger.calendars[name].days[day] for name in _covering(ledger, span, games)}
        name, words = _find_part(sources, days, kind, part)
        old = replaceable(ledger.calendars[name], day, now, force=force)
        if not Draw(sources, ledger, sources.games[name]).replace_words(day, words):
            cause = f"Nothing else can take the place of {', '.join(words)} and leave the puzzle sound."
            raise refusal(old.place, cause, "Redraw more of the day, or change it by hand.")
        checked = check_days(sources, ledger, now, only=span)
        save_ledger(root, ledger, now)
        findings = [it for it in checked.findings if it.game == name]
        return replace(checked, examined={name: checked.examined[name]}, findings=findings)


def _covering(ledger: Ledger, span: Span, games: Collection[str]) -> list[str]:
    """The dailies that have a puzzle in the span, among those named or else all."""
    names = ledger.named(games or ledger.calendars)
    if covering := [name for name in names if any(map(span.holds, ledger.calendars[name].days))]:
        return covering
    raise ledger.calendars[names[-1]].lacks(span)


def _find_part(
    sources: Sources, days: dict[str, Day[Any]], kind: str, part: str
) -> tuple[str, tuple[str, ...]]:
    """The daily that has a word or a group, and the words that are meant."""
    parts = [
        (name, called, words)
        for name, day in days.items()
        for called, words in (
            {word: (word,) for word in day.puzzle.words}
            if kind == "word"
            else sources.games[name].groups(day.puzzle)
        ).items()
    ]
    found = {name: words for name, called, words in parts if _same(called, part)}
    if not found:
        cure = suggestion(part, (called for _, called, _ in parts)) if parts else "Use --word."
        raise refusal(Place(f"--{kind}"), f'That day has no {kind} "{part}".', cure)
    if len(found) > 1:
        raise refusal(Place(FOLDER), f'"{part}" is in {" and ".join(found)} that day.', "Choose with --game.")
    return found.popitem()


def _same(one: str, other: str) -> bool:
    return identity(as_word(one)) == identity(as_word(other))
