"""The few questions on which a board's proof hangs: unwritten claims that would break it."""

from collections.abc import Iterator, Mapping, Sequence

from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.board import Board, Trap
from generator.games.quartets.proof.count import INTENDED, TILES, count_splits
from generator.games.quartets.proof.traps import tiles_of


def questions(board: Board, claims: Mapping[str, int], traps: Sequence[Trap], bank: Bank) -> list[str]:
    """What an editor should ask of a sound board. Each answer should be no."""
    decoys = [trap for trap in traps if trap.is_decoy]
    # Only splits that a player could find: those that lean on some outsider's loosest claims are left out.
    names = [*(group.name for group in board.groups), *(decoy.claimant for decoy in decoys)]
    seen = {name: claims[name] for name in names if name in claims}
    unruled = (it.name for it in board.groups if not ((c := bank.category_of(it)) and c.decided_by_rule))
    return [
        *(question for name in unruled for question in _one_claim_away(board, seen, name)),
        *(question for decoy in decoys for question in _of_decoy(board, decoy)),
    ]


def _one_claim_away(board: Board, claims: Mapping[str, int], name: str) -> Iterator[str]:
    claim = claims[name]
    unclaimed = (1 << tile for tile in range(TILES) if not claim >> tile & 1)
    breaking = sum(bit for bit in unclaimed if count_splits([*claims.values(), claim | bit]) > 1)
    if tiles := tiles_of(board, breaking):
        yield f'Could {_either(tiles)} fit "{name}"?'


def _of_decoy(board: Board, decoy: Trap) -> Iterator[str]:
    """Taking a decoy as a group works only if the group that loses most can be shared out among the rest."""
    homes = [group for group in board.groups if not set(group.words).isdisjoint(decoy.tiles)]
    emptiest = max(homes, key=lambda group: len(set(group.words).intersection(decoy.tiles)))
    left = [word for word in emptiest.words if word not in decoy.tiles]
    if 0 < len(left) < len(INTENDED) - 1:
        names = " and ".join(f'"{group.name}"' for group in homes if group is not emptiest)
        yield f"Could {' and '.join(left)} be shared out to {names}?"
    yield f'Could a fifth tile fit "{decoy.claimant}"?'


def _either(tiles: Sequence[str]) -> str:
    return f"{', '.join(tiles[:-1])} or {tiles[-1]}" if len(tiles) > 1 else tiles[0]
