"""Measures speed, memory and page weight, and prints each figure beside its target."""

import compileall
import gzip
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import timedelta
from pathlib import Path
from statistics import fmean, median

import click

import generator
from benchmarks import pages
from benchmarks.runs import TODAY, Cost, command_cost, cost, new_site, year_cost
from generator import pipeline
from generator.games.quartets.game import Quartets
from generator.games.quartets.proof.count import count_splits
from generator.games.quartets.proof.prove import find_rival
from generator.games.quartets.proof.traps import claims_on
from generator.sources import read_site

PARTS = ("year", "decade", "large", "proofs", "pages")
IMPORT, YEAR, DECADE, LARGE = "importing CP-SAT", "a year", "ten years", "a year, ten times the bank"
NOTHING_TO_DRAW, SHOW = "`year` with nothing to draw, on ten years", "`show` of one day, on ten years"

MOST_TIMES = {
    YEAR: (6, IMPORT),
    DECADE: (10, YEAR),
    NOTHING_TO_DRAW: (12, IMPORT),
    SHOW: (4, IMPORT),
    LARGE: (15, YEAR),
}
MOST_MEGABYTES = 400
MOST_BANK_KILOBYTES = 200
MOST_MEDIANS = {"Letter": 50, "Enter": 50, "Tile": 50, "Free board": 100}
"""In milliseconds, by how the label starts."""


def show(label: str, figure: str, most: float | None = None, found: float = 0) -> None:
    target = "" if most is None else f"at most {most}: {'met' if found <= most else 'MISSED'}"
    print(f"{label:<64}{figure:>30}   {target}".rstrip(), flush=True)


def time_commands(scratch: Path, parts: Collection[str], rounds: int) -> dict[str, list[Cost]]:
    site, decade = scratch / "site", scratch / "decade"
    shutil.copytree(site, decade)
    runs: dict[str, Callable[[], Cost]] = {
        IMPORT: lambda: cost(["-c", "from ortools.sat.python import cp_model"], site),
        "fourfold --help": lambda: cost(["-m", "generator", "--help"], site),
        YEAR: lambda: year_cost(site, pipeline.YEAR),
    }
    if "decade" in parts:
        runs[DECADE] = lambda: year_cost(decade, 10 * pipeline.YEAR)
        runs[NOTHING_TO_DRAW] = lambda: command_cost(decade, "year")
        runs[SHOW] = lambda: command_cost(decade, "show", str(TODAY + timedelta(9 * pipeline.YEAR)))
    if "large" in parts:
        large = new_site(scratch / "large", copies=10)
        runs[LARGE] = lambda: year_cost(large, pipeline.YEAR)
    costs = defaultdict(list)
    for _ in range(rounds):  # In turns, so that a busy spell falls on all alike.
        for label, run in runs.items():
            costs[label].append(run())
    return costs


def show_commands(costs: dict[str, list[Cost]]) -> None:
    medians = {label: Cost(*map(median, zip(*runs, strict=True))) for label, runs in costs.items()}
    for label, run in medians.items():
        show(label, f"{run.seconds:.2f} s, CPU {run.cpu_seconds:.2f} s, {run.megabytes:.0f} MB")
        if label in MOST_TIMES:
            most, base = MOST_TIMES[label]
            ratio, by_cpu = run.seconds / medians[base].seconds, run.cpu_seconds / medians[base].cpu_seconds
            show(f"  times {base}", f"{ratio:.1f}, by CPU {by_cpu:.1f}", most, ratio)
        if label == YEAR:
            peak = max(it.megabytes for it in costs[YEAR])
            show("  peak memory (MB)", f"{peak:.0f}", MOST_MEGABYTES, peak)


def show_pages(dist: Path) -> None:
    bank = len(gzip.compress((dist / "data/quartets/bank.json").read_bytes(), 6)) / 1000
    show("The bank for free play, gzipped (KB)", f"{bank:.4g}", MOST_BANK_KILOBYTES, bank)
    for label, figure in pages.measure(dist, TODAY).items():
        targets = (most for start, most in MOST_MEDIANS.items() if label.startswith(start))
        show(label, f"{figure:,.4g}", next(targets, None) if "median" in label else None, figure)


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


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--rounds", default=3, type=click.IntRange(1), help="Each command's time is their median.")
def main(parts: Sequence[str], rounds: int) -> None:
    """Measure everything, or only some parts."""
    parts = parts or PARTS
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)  # As an installation does.
    with tempfile.TemporaryDirectory() as folder:
        site = new_site(Path(folder) / "site")
        if {"year", "decade", "large"}.intersection(parts):
            show_commands(time_commands(Path(folder), parts, rounds))
        else:
            year_cost(site, pipeline.YEAR)
        if "proofs" in parts:
            show_proofs(site)
        if "pages" in parts:
            show_pages(site / "dist")


if __name__ == "__main__":
    main()
