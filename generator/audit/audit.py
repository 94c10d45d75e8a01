"""Runs every check over a ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from generator.audit import coverage
from generator.audit.days import check_day, check_spacing
from generator.audit.overrides import check_overrides
from generator.audit.workflow import check_workflow
from generator.core.calendar import ALL_TIME, Span
from generator.core.day import Subject
from generator.core.errors import AuditError, Place
from generator.core.findings import ERROR, WARNING, Finding
from generator.core.game import Examination, Proof, Sources
from generator.core.meanwhile import shared_out
from generator.core.progress import Track, quietly
from generator.ledger.calendar import FOLDER, Ledger


@dataclass(frozen=True)
class Audit:
    """The findings, and what was worked out on the way to them."""

    sources: Sources
    ledger: Ledger
    today: date
    findings: list[Finding]
    examined: Mapping[str, Mapping[date, Examination]]
    """By the id of the daily."""

    def plus(self, *findings: Finding) -> "Audit":
        """This audit with further findings, marked where the settings acknowledge them."""
        known = self.sources.settings.acknowledged
        return replace(self, findings=[*self.findings, *(it.settled(known) for it in findings)])

    def ordered(self) -> list[Finding]:
        return sorted(self.findings, key=lambda f: (f.severity, f.acknowledged, f.date or date.min, f.game))

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.ordered() if finding.severity == ERROR]

    @property
    def warnings(self) -> list[Finding]:
        """Those that the editor has not acknowledged."""
        return [
            finding for finding in self.ordered() if finding.severity == WARNING and not finding.acknowledged
        ]

    @property
    def overruled(self) -> list[Finding]:
        """The errors that the editor has let stand."""
        return [finding for finding in self.ordered() if finding.overruled]

    @property
    def shown(self) -> list[Finding]:
        """All but the acknowledged warnings, with the errors first."""
        return self.errors + self.warnings + self.overruled

    @property
    def proofs(self) -> dict[date, Proof]:
        return {day: it.proof for day, it in self._first_of_each_date() if it.proof}

    @property
    def win_chances(self) -> dict[date, float]:
        """The simulated player's, by date. Like `proofs`, it is part of what the pipeline returns."""
        return {day: it.win_chance for day, it in self._first_of_each_date() if it.win_chance is not None}

    @property
    def proved(self) -> int:
        return sum(not proof.rival for proof in self.proofs.values())

    def raise_for_errors(self) -> None:
        if self.errors:
            raise AuditError(finding.problem for finding in self.errors)

    def _first_of_each_date(self) -> Sequence[tuple[date, Examination]]:
        """In the order that lets an earlier daily overwrite a later one in a table by date."""
        return [pair for days in reversed([*self.examined.values()]) for pair in days.items()]


def check_days(
    sources: Sources, ledger: Ledger, today: date, track: Track = quietly, only: Span = ALL_TIME
) -> Audit:
    """Check each day, or `only` some, by itself and against the days before it."""
    findings: list[Finding] = []
    examined: dict[str, dict[date, Examination]] = {}
    for name, game in sources.games.items():
        calendar = ledger.calendars[name]
        subjects = [Subject(name, day, today, calendar.schedule) for day in calendar.in_order()]
        chosen = [subject for subject in subjects if only.holds(subject.day.date)]
        examined[name] = {}
        siblings = [ledger.calendars[sibling.daily.id] for sibling in sources.siblings(game)]
        with shared_out(partial(check_day, game, siblings), chosen) as checked:
            too_soon = list(check_spacing(subjects, game))  # First, so that the fork has work meanwhile.
            for subject in track(chosen, f"{game.examining} {game.daily.name}"):
                examined[name][subject.day.date], found = next(checked)
                findings += found
        findings += [*coverage.check_readable(calendar), *too_soon]
    return Audit(sources, ledger, today, [], examined).plus(*findings)


def check_ledger(sources: Sources, ledger: Ledger, today: date, track: Track = quietly) -> Audit:
    """Check each day, then the site as a whole: gaps, days left, the size of its sources, its templates."""
    audit = check_days(sources, ledger, today, track)
    if not any(calendar.days or calendar.problems for calendar in ledger.calendars.values()):
        daily, cause = [*sources.games][-1], "There are no puzzles yet."
        return audit.plus(Finding(ERROR, "missing-day", daily, None, Place(FOLDER), cause, coverage.EXTEND))
    for name, calendar in ledger.calendars.items():
        audit = audit.plus(
            *coverage.check_holes(calendar, today, whole=True),
            *coverage.check_strays(calendar, today),
            *coverage.check_runway(calendar, today),
            *sources.games[name].check_supply(),
        )
    return audit.plus(*check_overrides(sources.root, sources.settings), *check_workflow(sources, today))
