"""The figures in the audit's report."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Chart(NamedTuple):
    title: str
    caption: str
    bars: Mapping[str, int]
    folded: bool = False
    """Is it a long list of counts, to be shown only when asked for?"""


def histogram(values: Iterable[int], step: int = 1, top: int | None = None) -> dict[str, int]:
    """Bars for a chart. All that is over `top` goes in one."""
    counts = Counter(min(value, top or value) // step * step for value in values)
    bars = {}
    for low in range(min(counts, default=0), max(counts, default=-1) + 1, step):
        bars[f"{low}+" if low == top else f"{low}–{low + step - 1}" if step > 1 else str(low)] = counts[low]
    return bars
