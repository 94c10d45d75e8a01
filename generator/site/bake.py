"""Every file of the site, from the ledger as it stands."""

from pathlib import Path

from generator.ledger.book import Ledger
from generator.ledger.forms import QUAD_WORD, QUARTETS
from generator.reading.wordlists import read_notices
from generator.site import data
from generator.site.explain import explained_board, explained_quad
from generator.site.pages import render
from generator.sources import Sources

OVERRIDES = "site_templates"
PUBLIC = "public"


def site_files(sources: Sources, ledger: Ledger) -> dict[str, bytes]:
    root, bank, lists = sources.root, sources.bank, sources.lists
    quads = {day.date: QUAD_WORD.entry(explained_quad(day, lists)) for day in ledger.quad_word.in_order()}
    boards = {day.date: QUARTETS.entry(explained_board(day, bank)) for day in ledger.quartets.in_order()}
    files = {
        **data.month_files(QUAD_WORD.game, quads),
        **data.month_files(QUARTETS.game, boards),
        "data/quad-word/words.json": data.words_file(lists),
        "data/quartets/bank.json": data.bank_file(bank),
    }
    spans = {book.form.game: (min(book.days), max(book.days)) for book in ledger.books if book.days}
    return render(sources.settings, files, spans, root / OVERRIDES, read_notices(root)) | _public(
        root / PUBLIC
    )


def _public(folder: Path) -> dict[str, bytes]:
    """The operator's own files, such as CNAME or robots.txt, as they are."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
