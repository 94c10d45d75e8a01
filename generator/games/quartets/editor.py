"""A board as its editor sees it: in `fourfold show`, and in the audit's report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from markupsafe import Markup

from generator.core.charts import Chart, histogram
from generator.files.html import template
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.bank.library import Library
from generator.games.quartets.board import LEVELS, Board
from generator.games.quartets.checks import Proof
from generator.games.quartets.proof.count import foursomes
from generator.games.quartets.proof.questions import questions

GAP_STEP = 30
LONGEST_GAP = 300


def describe(board: Board, proof: Proof, library: Library) -> Iterator[str]:
    for group in board.groups:
        category = library.bank.named(group.name)
        where = library.places[category] if category else "not in the bank"
        yield f"{group.level:<7}{group.name}: {', '.join(group.words)}  ({where})"
        if group.notes:
            yield f"{'':<7}{'; '.join(group.notes.values()).replace('**', '')}"
    yield from map(str, board.traps)
    yield proof.outlook(board)
    if proof.rival:
        yield "Not sound. This split works too:"
        yield from (f"  {rival}" for rival in proof.rival)
        return
    yield (
        f"Sound: the bank claims {len(foursomes(proof.claims.values()))} foursomes among these tiles, "
        "and CP-SAT and the counter agree that only one set of them covers the board."
    )
    yield from (f"Check: {it}" for it in questions(board, proof.claims, board.traps, library.bank))


def board_html(board: Board, proof: Proof, bank: Bank, *, beside_rival: bool = False) -> Markup:
    asked = [] if proof.rival else questions(board, proof.claims, board.traps, bank)
    page = template(Path(__file__).with_name("report.html"))
    return Markup(page.render(board=board, proof=proof, questions=asked, beside_rival=beside_rival))


def charts(name: str, boards: Sequence[tuple[date, Board]], bank: Bank) -> Iterator[Chart]:
    dealt = Counter(bank.named(group.name) for _, board in boards for group in board.groups)
    names = _gaps((day, [group.name for group in board.groups]) for day, board in boards)
    words = _gaps((day, board.words) for day, board in boards)
    yield Chart("Category use", "Categories, by times dealt", histogram(dealt[c] for c in bank.dealt))
    for title, gaps in (("Category repeats", names), ("Word repeats", words)):
        yield Chart(title, "Repeats, by days since the last use", histogram(gaps, GAP_STEP, LONGEST_GAP))
    estimates = (board.difficulty for _, board in boards if board.difficulty)
    yield Chart(f"{name} difficulty", "Boards, by the estimate from 1 to 5", histogram(estimates))
    yield Chart(f"{name} traps", "Boards, by traps", histogram(len(board.traps) for _, board in boards))
    for level in LEVELS:
        uses = Counter({c.name: dealt[c] for c in bank.dealt if c.level == level})
        caption = f"{len(+uses)} of {len(uses)} dealt"
        yield Chart(f"Each {level} category", caption, dict(uses.most_common()), folded=True)


def _gaps(days: Iterable[tuple[date, Iterable[str]]]) -> Iterator[int]:
    """The days from each use of a thing to its next."""
    last: dict[str, date] = {}
    for day, things in days:
        for thing in things:
            if thing in last:
                yield (day - last[thing]).days
            last[thing] = day
