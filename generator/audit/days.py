"""Checks of single days. Nothing that the draw recorded is trusted: only the answers and groups are read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Generic

from generator.audit.findings import ERROR, WARNING, Finding
from generator.draw.dealers import Dealer
from generator.ledger.book import DAY, Day, is_released
from generator.ledger.forms import P
from generator.quad_word.fairness import FAIR
from generator.quad_word.puzzle import Quad
from generator.quartets.board import LONGEST_FIT, Board, Trap, fits_a_tile
from generator.quartets.difficulty import HARDEST, MOST_ARRANGEMENTS, arrangements
from generator.quartets.judge import outside_flaw
from generator.quartets.prove import RivalGroup, prove
from generator.quartets.traps import any_by_meaning, claims_on, find_traps, outside_claims, showy_decoys
from generator.rota import Rota
from generator.sources import Sources

RESPACE = "If the bank or the spacing has grown, `fourfold year --fresh` cures them all."


@dataclass(frozen=True)
class Proof:
    """What today's bank makes of a board."""

    claims: dict[str, int]
    traps: tuple[Trap, ...]
    rival: Sequence[RivalGroup]

    @classmethod
    def of(cls, board: Board, sources: Sources) -> "Proof":
        claims = claims_on(board, sources.bank)
        return cls(claims, find_traps(board, claims, sources.bank), prove(board, claims))

    def outlook(self, board: Board) -> str:
        """How an explained board is likely to play."""
        ways = arrangements(board, self.claims)
        left = "one arrangement" if ways == 1 else f"{ways} arrangements to choose among"
        verdict = ": there is no way through" if ways > MOST_ARRANGEMENTS else ""
        estimate = f"Difficulty {board.difficulty} of {HARDEST}."
        return f"{estimate} Knowing yellow, green and blue leaves {left}{verdict}."


@dataclass(frozen=True)
class Subject(Generic[P]):
    """A day under audit."""

    game: str
    day: Day[P]
    today: date

    @property
    def released(self) -> bool:
        return is_released(self.day.date, self.today)

    @property
    def past(self) -> bool:
        """Has every zone finished with it? Then its quality no longer matters, though its soundness does."""
        return self.day.date < self.today - DAY

    def broken(self, code: str, cause: str) -> Finding:
        """An error while the day can still be changed freely; once it is released, a warning."""
        if self.released:
            return self.warning(code, cause)
        cure = "Change the day by hand." if self.day.by_hand else "Run `fourfold year` to redraw it."
        return Finding(ERROR, code, self.game, self.day.date, self.day.place, cause, cure)

    def warning(self, code: str, cause: str) -> Finding:
        redraw = f"fourfold redraw {self.day.date} --game {self.game}"
        if self.released:
            cure = f"The day is released: acknowledge this, or run `{redraw} --force`."
        elif self.day.by_hand:
            cure = "Change the day by hand, or acknowledge this."
        else:
            cure = f"Run `{redraw}`, or acknowledge this."
        return Finding(WARNING, code, self.game, self.day.date, self.day.place, cause, cure)


def check_words(subject: Subject[P], dealer: Dealer[P]) -> Iterator[Finding]:
    puzzle = subject.day.puzzle
    if blocked := dealer.blocked(puzzle):
        yield subject.broken("blocked-word", f"It holds the blocked {', '.join(blocked)}.")
    elif not subject.released and not subject.day.by_hand and (reason := dealer.withdrawn(puzzle)):
        yield replace(subject.broken("withdrawn", f"It no longer holds: {reason}."), severity=WARNING)


def check_spacing(subject: Subject[P], dealer: Dealer[P], earlier: Rota) -> Iterator[Finding]:
    """Compares the day with the `earlier` ones, and then adds it to them."""
    day, spacing = subject.day, dealer.spacing_for(subject.day.puzzle)
    uses = dealer.uses(day.puzzle)
    early = [
        f"the {kind} {what} was used on {day.date - gap * DAY} and its spacing is {spacing[kind]}"
        for kind, what in uses
        if kind in spacing and (gap := earlier.gap(day.date, kind, what)) <= spacing[kind]
    ]
    earlier.record(day.date, uses)
    if early and not subject.past:
        found = subject.warning("spacing", f"Too soon: {'; '.join(early)}.")
        yield found if subject.released or day.by_hand else replace(found, cure=f"{found.cure} {RESPACE}")


def check_fairness(subject: Subject[Quad], win_chance: float) -> Iterator[Finding]:
    if win_chance < FAIR and not subject.past:
        cause = f"The simulated player wins it {win_chance:.1%} of the time; {FAIR:.0%} is fair."
        yield subject.warning("unfair", cause)


def check_board(subject: Subject[Board], proof: Proof, sources: Sources) -> Iterator[Finding]:
    board = subject.day.puzzle
    if proof.rival:
        cause = f"It has a second split: {' | '.join(map(str, proof.rival))}."
        yield replace(subject.broken("second-split", cause), rival=proof.rival)
    if subject.past:
        return
    bank, least = sources.bank, sources.policy.least_traps
    if showy_decoys(proof.traps, bank):
        least = min(least, sources.policy.decoy_traps)
    if len(proof.traps) < least:
        yield subject.warning("few-traps", f"It has {len(proof.traps)} of the {least} traps wanted.")
    elif least and not any_by_meaning(board, proof.traps, bank):
        yield subject.warning("few-traps", "All its traps are accidents of spelling.")
    ways = arrangements(board, proof.claims)
    if ways > MOST_ARRANGEMENTS and board.difficulty and not subject.day.by_hand:
        cause = f"A player who knows yellow, green and blue is left with {ways} arrangements to guess among."
        yield subject.warning("no-way-through", cause)
    if outside_flaw(board, proof.claims, bank):
        names = ", ".join(f'"{category.name}"' for category in outside_claims(board, proof.claims, bank))
        yield subject.warning(
            "outside-claim", f"It has two decoys, or a whole group claimed from outside: {names}."
        )
    if long := [word for word in board.words if not fits_a_tile(word)]:
        cause = f"A phone must shrink {', '.join(long)}: a tile fits {LONGEST_FIT} letters to a line."
        yield subject.warning("long-tile", cause)
