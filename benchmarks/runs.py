"""Times whole commands, each in a new process and a new site."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import yaml

from generator import starter
from generator.core.settings import SETTINGS_FILE
from generator.files.folders import yaml_files

TODAY = date(2027, 1, 1)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def cost(arguments: Sequence[str], folder: Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"SOURCE_DATE_EPOCH": "0"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), arguments)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def command_cost(site: Path, *arguments: str) -> Cost:
    return cost(["-m", "generator", *arguments, "--today", str(TODAY)], site)


def year_cost(site: Path, days: int) -> Cost:
    """A first run: nothing is kept from the one before."""
    for made in ("puzzles", "dist"):
        shutil.rmtree(site / made, ignore_errors=True)
    return command_cost(site, "year", "--days", str(days))


def new_site(site: Path, copies: int = 1) -> Path:
    """A site whose bank is the shipped one several times over.

    Each further copy is the bank in another alphabet, its letters moved along. So the copies have the real
    bank's rules, overlaps and word lengths, and add as many new words as new categories.
    """
    starter.init(site)
    (site / SETTINGS_FILE).write_text("seed: bench\n")
    for path in yaml_files(site / "categories"):
        categories = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
        for shift in range(1, copies):
            shifted = [_shifted(category, shift) for category in categories]
            path.with_stem(f"{path.stem}-{shift}").write_text(
                yaml.safe_dump(shifted, default_flow_style=None, width=10**6)
            )
    return site


def _shifted(category: dict[str, Any], shift: int) -> dict[str, Any]:
    table = str.maketrans(ascii_uppercase, ascii_uppercase[shift:] + ascii_uppercase[:shift])

    def moved(value: Any) -> Any:
        if isinstance(value, dict):
            return {moved(key): moved(item) for key, item in value.items()}
        return [moved(item) for item in value] if isinstance(value, list) else value.translate(table)

    copy: dict[str, Any] = moved(category) | {"name": f"{category['name']} {shift}"}
    if "shape" in copy.get("rule", ()):  # Vowels and alphabetical order do not survive the move.
        del copy["rule"]
    return copy
