"""What the audit finds in a board. Only its groups are read: the traps that the draw recorded are not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from generator.core.day import Subject
from generator.core.findings import Finding, RivalGroup
from generator.core.words import identity
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.board import LONGEST_FIT, Board, Trap, fits_a_tile
from generator.games.quartets.compose.judge import outside_flaw
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.proof.difficulty import HARDEST, MOST_ARRANGEMENTS, arrangements
from generator.games.quartets.proof.prove import prove
from generator.games.quartets.proof.rivals import MOST_NAMED, NamedRival, named_rivals
from generator.games.quartets.proof.traps import (
    any_by_meaning,
    claims_on,
    find_traps,
    outside_claims,
    showy_decoys,
)

CODES = (
    "second-split",
    "same-tile",
    "rule-broken",
    "near-name",
    "word-left-out",
    "few-traps",
    "no-way-through",
    "outside-claim",
    "long-tile",
)
NEARLY = 0.85
"""How alike two names are, by difflib's measure, when one is probably meant for the other."""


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
        yield from _check_rivals(subject, proof)
    yield from _check_tiles(subject, bank)
    if subject.past:
        return
    yield from _check_names(subject, bank)
    if subject.wants_advice:
        yield from _check_craft(subject, proof, bank, policy)
    if long := [word for word in board.words if not fits_a_tile(word)]:
        cause = f"A phone must shrink {', '.join(long)}: a tile fits {LONGEST_FIT} letters to a line."
        yield subject.warning("long-tile", cause)


def lack_of_traps(board: Board, traps: Sequence[Trap], bank: Bank, policy: Policy) -> str | None:
    """Why a board's traps are fewer or weaker than the policy promises."""
    least = policy.least_traps
    if showy_decoys(traps, bank):
        least = min(least, policy.decoy_traps)
    if len(traps) < least:
        return f"It has {len(traps)} of the {least} traps wanted."
    if least and not any_by_meaning(board, traps, bank):
        return "All its traps are accidents of spelling."
    return None


def _check_rivals(subject: Subject[Board], proof: Proof) -> Iterator[Finding]:
    """One rival is enough to have a day redrawn. An editor must see each, to overrule it."""
    rivals = list(named_rivals(subject.day.puzzle, proof.claims)) if subject.day.by_hand else []
    for name, rival, is_one in rivals or [NamedRival("", proof.rival, is_one=True)]:
        has = "a second split" if is_one else f"more than {MOST_NAMED} other splits, such as"
        cause = f"It has {has}: {' | '.join(map(str, rival))}."
        yield replace(subject.broken("second-split", cause, about=name), rival=rival)


def _check_craft(subject: Subject[Board], proof: Proof, bank: Bank, policy: Policy) -> Iterator[Finding]:
    board = subject.day.puzzle
    if lack := lack_of_traps(board, proof.traps, bank, policy):
        yield subject.warning("few-traps", lack)
    ways = arrangements(board, proof.claims)
    if ways > MOST_ARRANGEMENTS and board.difficulty:
        cause = f"A player who knows yellow, green and blue is left with {ways} arrangements to guess among."
        yield subject.warning("no-way-through", cause)
    if outside_flaw(board, proof.claims, bank):
        names = ", ".join(f'"{category.name}"' for category in outside_claims(board, proof.claims, bank))
        yield subject.warning(
            "outside-claim", f"It has two decoys, or a whole group claimed from outside: {names}."
        )


def _check_tiles(subject: Subject[Board], bank: Bank) -> Iterator[Finding]:
    board = subject.day.puzzle
    seen: dict[str, str] = {}
    for word in board.words:
        if (first := seen.setdefault(identity(word), word)) != word:
            yield subject.broken("same-tile", f"It has the same tile twice, as {first!r} and as {word!r}.")
    for group in board.groups if subject.day.by_hand else ():
        category = bank.named(group.name)
        if category and category.decided_by_rule:
            for word in group.words:
                if category not in bank.claimants(word):
                    cause = f'{word} does not fit the rule of "{group.name}".'
                    yield subject.broken("rule-broken", cause, about=word)


def _check_names(subject: Subject[Board], bank: Bank) -> Iterator[Finding]:
    """A group that is not in the bank claims only its own four, so a misspelt name weakens the proof."""
    for group in subject.day.puzzle.groups if subject.day.by_hand else ():
        if not bank.category_of(group):
            names = {c.name.casefold(): c.name for word in group.words for c in bank.claimants(word)}
            for near in get_close_matches(group.name.casefold(), names, n=1, cutoff=NEARLY):
                cause = f'"{group.name}" is not in the bank, so the proof lacks its claims.'
                yield subject.warning("near-name", f'{cause} Did you mean "{names[near]}"?')
