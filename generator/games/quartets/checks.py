"""What the audit finds in a board. Only its groups are read: the traps that the draw recorded are not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.core.day import Subject
from generator.core.findings import Finding, RivalGroup
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.board import LONGEST_FIT, Board, Trap, fits_a_tile
from generator.games.quartets.compose.judge import outside_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.proof.difficulty import HARDEST, MOST_ARRANGEMENTS, arrangements
from generator.games.quartets.proof.prove import prove
from generator.games.quartets.proof.traps import (
    any_by_meaning,
    claims_on,
    find_traps,
    outside_claims,
    showy_decoys,
)

CODES = ("second-split", "few-traps", "no-way-through", "outside-claim", "long-tile")


@dataclass(frozen=True)
class Proof:
    """What today's bank makes of a board."""

    claims: dict[str, int]
    traps: tuple[Trap, ...]
    rival: Sequence[RivalGroup]

    @classmethod
    def of(cls, board: Board, bank: Bank) -> "Proof":
        claims = claims_on(board, bank)
        return cls(claims, find_traps(board, claims, bank), prove(board, claims))

    def outlook(self, board: Board) -> str:
        """How an explained board is likely to play."""
        ways = arrangements(board, self.claims)
        left = "one arrangement" if ways == 1 else f"{ways} arrangements to choose among"
        verdict = ": there is no way through" if ways > MOST_ARRANGEMENTS else ""
        estimate = f"Difficulty {board.difficulty} of {HARDEST}."
        return f"{estimate} Knowing yellow, green and blue leaves {left}{verdict}."


def check_board(subject: Subject[Board], proof: Proof, bank: Bank, policy: Policy) -> Iterator[Finding]:
    board = subject.day.puzzle
    if proof.rival:
        cause = f"It has a second split: {' | '.join(map(str, proof.rival))}."
        yield replace(subject.broken("second-split", cause), rival=proof.rival)
    if subject.past:
        return
    least = policy.least_traps
    if showy_decoys(proof.traps, bank):
        least = min(least, policy.decoy_traps)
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
