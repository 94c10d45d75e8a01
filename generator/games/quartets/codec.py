"""A board's form in the ledger."""

from collections.abc import Mapping

from generator.core.day import Entry
from generator.core.errors import Problem, Problems
from generator.core.game import Codec
from generator.core.nodes import Node
from generator.games.quartets.board import GROUP_SIZE, LEVELS, Board, Group, Trap
from generator.games.quartets.proof.difficulty import EASIEST, HARDEST


def _read_board(fields: Mapping[str, Node]) -> Board:
    groups = []
    seen: dict[str, Node] = {}
    problems = Problems()
    for node in fields["groups"].items("`groups`"):
        with problems.gathered():
            groups.append(group := _read_group(node))
            for what in (f'The name "{group.name.upper()}"', *(f"The tile {word}" for word in group.words)):
                if what in seen:
                    cause = f"{what} is given twice: here and at {seen[what].place}."
                    problems.append(Problem(node.place, cause, "Replace one of them."))
                seen[what] = node
    problems.raise_any()
    groups.sort(key=lambda group: LEVELS.index(group.level))
    if (levels := tuple(group.level for group in groups)) != LEVELS:
        cause = f"This board's levels are: {', '.join(levels) or 'none'}."
        raise fields["groups"].refusal(cause, f"Give one group each of {', '.join(LEVELS)}.")
    traps = fields["traps"].items("`traps`") if "traps" in fields else []
    estimates = [str(number) for number in range(EASIEST, HARDEST + 1)]
    difficulty = int(fields["difficulty"].one_of("difficulty", estimates)) if "difficulty" in fields else None
    return Board(tuple(groups), tuple(map(_read_trap, traps)), difficulty)


def _read_group(node: Node) -> Group:
    fields = node.fields("A group", required=("level", "name", "words"), optional=("notes",))
    name = fields["name"].text("The name")
    words = tuple(fields["words"].words("`words`"))
    if len(words) != GROUP_SIZE:
        raise node.refusal(
            f'"{name}" has {len(words)} words.', f"Give {GROUP_SIZE}, with commas between them."
        )
    pairs = fields["notes"].pairs("`notes`") if "notes" in fields else []
    notes = {word.word(): note.text("A note") for word, note in pairs if word.word() in words}
    return Group(fields["level"].one_of("level", LEVELS), name, words, notes)


def _read_trap(node: Node) -> Trap:
    fields = node.fields("A trap", required=("claimant", "tiles"), optional=("notes",))
    if not (tiles := fields["tiles"].words("`tiles`")):
        raise node.refusal("This trap has no tiles.", "Delete it.")
    notes = fields["notes"].items("`notes`") if "notes" in fields else []
    return Trap(fields["claimant"].text("The claimant"), tuple(tiles), tuple(n.text("A note") for n in notes))


def _board_entry(board: Board) -> Entry:
    """A key that release 1 lacked is there only when it has a value, so that the old digests still match."""
    return {
        "groups": [
            {"level": group.level, "name": group.name, "words": list(group.words)}
            | ({"notes": dict(group.notes)} if group.notes else {})
            for group in board.groups
        ],
        "traps": [
            {"claimant": trap.claimant, "tiles": list(trap.tiles)}
            | ({"notes": list(trap.notes)} if trap.notes else {})
            for trap in board.traps
        ],
    } | ({"difficulty": board.difficulty} if board.difficulty else {})


def _essence(entry: Entry) -> object:
    return [(group["level"], group["name"], sorted(group["words"])) for group in entry["groups"]]


CODEC = Codec("groups", ("traps", "difficulty"), _read_board, _board_entry, _essence)
