"""The proof, by CP-SAT, that a board has no split but the intended one."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING

from generator.core.errors import ProofError
from generator.core.findings import RivalGroup
from generator.games.quartets.board import Board
from generator.games.quartets.proof.count import INTENDED, TILES, count_splits, foursomes
from generator.games.quartets.proof.traps import named_groups

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel

SECONDS_ALLOWED = 60


@cache
def _model_class() -> "type[CpModel]":
    from ortools.sat.python.cp_model import CpModel

    class Model(CpModel):
        def _add_pre_pep8_methods(self) -> None:
            """OR-Tools 9.15 gives each new model its methods' old names, which takes longer than a proof."""

    return Model


def find_rival(claims: Collection[int]) -> list[int] | None:
    """A split other than the intended one, or None once CP-SAT has proved that there is none.

    The model chooses foursomes. One that assigned tiles to categories would miss the splits in which one
    category makes two groups, and count a group twice where two categories claim it.
    """
    from ortools.sat.python import cp_model  # Slow to import, and most commands never prove.

    model = _model_class()()
    chosen = {four: model.new_bool_var("") for four in foursomes(claims)}
    if not all(group in chosen for group in INTENDED):
        raise ProofError("The intended split is not claimed.")
    for tile in range(TILES):
        model.add_exactly_one([variable for four, variable in chosen.items() if four >> tile & 1])
    model.add_bool_or([~chosen[group] for group in INTENDED])

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = SECONDS_ALLOWED
    solver.parameters.catch_sigint_signal = False
    status = solver.solve(model)
    if status == cp_model.INFEASIBLE:
        return None
    if status == cp_model.OPTIMAL:
        return [four for four, variable in chosen.items() if solver.boolean_value(variable)]
    raise ProofError(f"CP-SAT ended with {solver.status_name(status)}.")


def prove(board: Board, claims: Mapping[str, int]) -> list[RivalGroup]:
    """The board's rival split; empty if it is sound. CP-SAT and the counter must agree."""
    rival = find_rival(claims.values()) or []
    if count_splits(claims.values()) != (2 if rival else 1):
        raise ProofError(f"CP-SAT and the counter disagree about {', '.join(board.words)}.")
    return named_groups(board, claims, rival)
