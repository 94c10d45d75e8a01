"""The checks of single days that every game shares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.core.calendar import DAY
from generator.core.day import P, Subject
from generator.core.findings import WARNING, Finding
from generator.core.game import Examination, Game
from generator.core.usage import UsageHistory
from generator.ledger.calendar import Calendar

RESPACE = "If the bank or the spacing has grown, `fourfold year --fresh` cures them all."


def check_day(
    game: Game[P], siblings: Sequence[Calendar[P]], subject: Subject[P]
) -> tuple[Examination, list[Finding]]:
    """What its game makes of a day, and all that can be found without the days before it."""
    examination = game.examine(subject)
    findings = [*examination.findings, *_check_words(subject, game), *_check_schedule(subject)]
    for sibling in siblings:
        findings += _check_apart(subject, game, sibling)
    return examination, findings


def _check_words(subject: Subject[P], game: Game[P]) -> Iterator[Finding]:
    puzzle = subject.day.puzzle
    if blocked := game.blocked_words(puzzle):
        for word in blocked:
            yield subject.broken("blocked-word", f"It holds the blocked {word}.", about=word)
    elif not subject.released and not subject.day.by_hand and (reason := game.withdrawn(puzzle)):
        yield replace(subject.broken("withdrawn", f"It no longer holds: {reason}."), severity=WARNING)


def _check_schedule(subject: Subject[P]) -> Iterator[Finding]:
    day = subject.day
    first = subject.schedule.first
    is_early = first and day.date < first
    if is_early or not (subject.schedule.is_due(day.date) or subject.past):
        why = f"No. 1 is on {first}" if is_early else f"No puzzle is due on {day.date:%A} {day.date}"
        cause = f"{why}, so the site leaves this one out."
        move = f"Move it to a date such as {subject.schedule.after(day.date)}, or acknowledge this."
        cure = move if day.by_hand or subject.released else "Run `fourfold year` to remove it."
        yield replace(subject.warning("off-schedule", cause), cure=cure)


def check_spacing(subjects: Sequence[Subject[P]], game: Game[P]) -> Iterator[Finding]:
    """Compares each of a daily's days, in order, with the ones before it.

    A drawn day must leave a hand-written one its words, and nothing else: only those get it redrawn.
    """
    earlier = UsageHistory()
    for subject in subjects:
        day = subject.day
        spacing, uses = game.spacing_for(day.puzzle), list(game.uses(day.puzzle))
        early = [
            f"the {kind} {what} was used on {day.date - gap * DAY} and its spacing is {spacing[kind]}"
            for kind, what in uses
            if kind in spacing and (gap := earlier.gap(day.date, kind, what)) <= spacing[kind]
        ]
        earlier.record(day.date, (it for it in uses if day.drawn_by or it.kind == game.spacings[0]))
        if early and subject.wants_advice:
            found = subject.warning("spacing", f"Too soon: {'; '.join(early)}.")
            yield found if subject.released else replace(found, cure=f"{found.cure} {RESPACE}")


def _check_apart(subject: Subject[P], game: Game[P], sibling: Calendar[P]) -> Iterator[Finding]:
    """Compares a day with the days around it in another daily of the same game."""
    shared = [
        f"{word} is in {sibling.daily.name} on {other.date}"
        for other in sibling.around(subject.day.date, game.days_apart)
        for word in subject.day.puzzle.words
        if word in other.puzzle.words
    ]
    if shared and subject.wants_advice:
        yield subject.warning("spacing", f"Too soon: {'; '.join(shared)}.")
