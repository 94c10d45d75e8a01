"""Every file of the site, from the ledger as it stands."""

from collections.abc import Mapping
from pathlib import Path

from generator.errors import Place, refusal
from generator.ledger.book import Ledger
from generator.ledger.forms import QUAD_WORD, QUARTETS
from generator.reading.wordlists import read_notices
from generator.site import data, templates
from generator.site.explain import explained_board, explained_quad
from generator.site.pages import render
from generator.sources import Sources

PUBLIC = "public"

_HIDDEN_FOR_HOSTS = (".well-known", ".htaccess")
_REPLACEABLE = ("_headers", "robots.txt")


def site_files(sources: Sources, ledger: Ledger) -> dict[str, bytes]:
    root, bank, lists = sources.root, sources.bank, sources.lists
    quads = {day.date: QUAD_WORD.entry(explained_quad(day, lists)) for day in ledger.quad_word.in_order()}
    boards = {day.date: QUARTETS.entry(explained_board(day, bank)) for day in ledger.quartets.in_order()}
    files = {
        **data.month_files(QUAD_WORD.game, quads),
        **data.month_files(QUARTETS.game, boards),
        "data/quad-word/words.json": data.words_file(lists),
        "data/quartets/bank.json": data.bank_file(sources.homes, sources.policy),
    }
    spans = {book.form.game: (min(book.days), max(book.days)) for book in ledger.books if book.days}
    site = render(sources.settings, files, spans, root / templates.FOLDER, read_notices(root))
    return site | _public(root / PUBLIC, site)


def _public(folder: Path, site: Mapping[str, bytes]) -> dict[str, bytes]:
    """The operator's own files, such as CNAME, as they are. Hidden ones may be secrets, and stay out."""
    files = {}
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        name = path.relative_to(folder).as_posix()
        if any(part.startswith(".") and part not in _HIDDEN_FOR_HOSTS for part in name.split("/")):
            continue
        nested = (f"{name}/".startswith(f"{own}/") or own.startswith(f"{name}/") for own in site)
        if name not in _REPLACEABLE and any(nested):
            cure = f"Rename it. To change a page, override its template in {templates.FOLDER}/."
            raise refusal(Place(f"{PUBLIC}/{name}"), "The site has something of this name.", cure)
        files[name] = path.read_bytes()
    return files
