"""The keys of `fourfold.yaml` that belong to Quartets."""

from generator.core.nodes import Node
from generator.games.quartets.proof.difficulty import EASIEST, HARDEST, WEEK

MAX_TRAPS = 4


def _traps(node: Node) -> int:
    traps = node.number("`traps`")
    if traps > MAX_TRAPS:
        raise node.refusal(f"A board cannot be promised {traps} traps.", f"Ask for {MAX_TRAPS} at most.")
    return traps


def _difficulty(node: Node) -> tuple[int | None, ...]:
    entries = node.listed("`difficulty`")
    if len(entries) not in (1, len(WEEK)):
        cure = f"Give one for every day, or seven from Monday, such as {list(WEEK)}."
        raise node.refusal(f"`difficulty` has {len(entries)} entries.", cure)
    choices = {str(number): number for number in range(EASIEST, HARDEST + 1)} | {"any": None}
    return tuple(choices[entry.one_of("difficulty", choices)] for entry in entries) * (
        len(WEEK) // len(entries)
    )


READERS = {"traps": _traps, "difficulty": _difficulty}
