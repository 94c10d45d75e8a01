"""Measures everything in one run, and prints each figure beside its target."""

import tempfile
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from statistics import fmean, median

from benchmarks import pages
from benchmarks.runs import TODAY, Cost, cost, new_site, year_cost
from generator import pipeline
from generator.games.quartets.game import Quartets
from generator.games.quartets.proof.count import count_splits
from generator.games.quartets.proof.prove import find_rival
from generator.games.quartets.proof.traps import claims_on
from generator.sources import read_site

ROUNDS = 3


def show(label: str, figure: str, target: str = "") -> None:
    print(f"{label:<62}{figure:>20}   {target}".rstrip(), flush=True)


def show_ratio(label: str, costs: Sequence[Cost], bases: Sequence[Cost], base: str, most: int) -> None:
    seconds = median(run.seconds for run in costs)
    ratio = seconds / median(run.seconds for run in bases)
    figure = f"{seconds:.1f} s, {max(run.megabytes for run in costs):.0f} MB"
    show(label, figure, f"{ratio:.1f} times {base} (at most {most}: {'met' if ratio <= most else 'MISSED'})")


def show_proofs(site: Path) -> None:
    sources, ledger = read_site(site, TODAY)
    game = sources.games["quartets"]
    assert isinstance(game, Quartets)
    boards = [claims_on(day.puzzle, game.bank).values() for day in ledger.quartets.in_order()]
    methods: dict[str, Callable[[Collection[int]], object]] = {
        "CP-SAT": find_rival,
        "the counter": count_splits,
    }
    for name, method in methods.items():
        method(boards[0])  # Imports are not part of a proof.
        times = []
        for claims in boards:
            started = time.perf_counter()
            method(claims)
            times.append(1000 * (time.perf_counter() - started))
        show(f"a proof by {name}: mean, worst", f"{fmean(times):.3f} ms, {max(times):.3f} ms")


def main(scratch: Path) -> None:
    site, large = new_site(scratch / "site"), new_site(scratch / "large", copies=10)
    floors, helps, decades, larges, years = [], [], [], [], []
    for _ in range(ROUNDS):  # In turns, so that a busy spell falls on all alike.
        floors.append(cost(["-c", "from ortools.sat.python import cp_model"], site))
        helps.append(cost(["-m", "generator", "--help"], site))
        decades.append(year_cost(site, 10 * pipeline.YEAR))
        larges.append(year_cost(large, pipeline.YEAR))
        years.append(year_cost(site, pipeline.YEAR))
    show("importing CP-SAT", f"{median(run.seconds for run in floors):.2f} s")
    show("fourfold --help", f"{median(run.seconds for run in helps):.2f} s")
    show_ratio("a year", years, floors, "the import", 12)
    show_ratio("ten years", decades, years, "a year", 10)
    show_ratio("a year, ten times the bank", larges, years, "a year", 15)
    show_proofs(site)
    for label, figure in pages.measure(site / "dist", TODAY).items():
        show(label, f"{figure:,.4g}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
