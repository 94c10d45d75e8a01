"""Runs every check over a ledger."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from generator.audit import coverage
from generator.audit.days import Proof, Subject, check_board, check_fairness, check_spacing, check_words
from generator.audit.findings import ERROR, WARNING, Finding
from generator.draw.days import Track, games, quietly
from generator.errors import AuditError, Place
from generator.ledger.book import FOLDER, Ledger
from generator.ledger.forms import QUAD_WORD, QUARTETS
from generator.quad_word.fairness import win_chance
from generator.rota import Rota
from generator.sources import Sources


@dataclass
class Audit:
    """The findings, and what was worked out on the way to them."""

    sources: Sources
    ledger: Ledger
    today: date
    findings: list[Finding] = field(default_factory=list)
    proofs: dict[date, Proof] = field(default_factory=dict)
    win_chances: dict[date, float] = field(default_factory=dict)

    def add(self, findings: Iterable[Finding]) -> None:
        known = self.sources.settings.acknowledged
        self.findings += [
            replace(found, acknowledged=found.severity == WARNING and found.label in known)
            for found in findings
        ]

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
    def proved(self) -> int:
        return sum(not proof.rival for proof in self.proofs.values())

    def raise_for_errors(self) -> None:
        if self.errors:
            raise AuditError(finding.problem for finding in self.errors)


def check_days(sources: Sources, ledger: Ledger, today: date, track: Track = quietly) -> Audit:
    """The checks that make sense for any part of a ledger."""
    audit = Audit(sources, ledger, today)
    for day in track(ledger.quartets.in_order(), "Proving Quartets"):
        proof = audit.proofs[day.date] = Proof.of(day.puzzle, sources)
        audit.add(check_board(Subject(QUARTETS.game, day, today), proof, sources))
    for day in track(ledger.quad_word.in_order(), "Playing Quad Word"):
        chance = audit.win_chances[day.date] = win_chance(day.puzzle.words, sources.lists.table)
        audit.add(check_fairness(Subject(QUAD_WORD.game, day, today), chance))
    for book, dealer in games(sources, ledger):
        audit.add(coverage.check_readable(book))
        earlier = Rota()
        for day in book.in_order():
            subject = Subject(book.form.game, day, today)
            audit.add([*check_words(subject, dealer), *check_spacing(subject, dealer, earlier)])
    return audit


def check_ledger(sources: Sources, ledger: Ledger, today: date, track: Track = quietly) -> Audit:
    """Those, and the checks that need all of it."""
    audit = check_days(sources, ledger, today, track)
    if not any(book.days or book.problems for book in ledger.books):
        cause = "There are no puzzles yet."
        audit.add([Finding(ERROR, "missing-day", QUARTETS.game, None, Place(FOLDER), cause, coverage.EXTEND)])
        return audit
    for book in ledger.books:
        audit.add([*coverage.check_holes(book, today, whole=True), *coverage.check_runway(book, today)])
    audit.add(coverage.check_supply(sources))
    return audit
