"""Every file of the site, from the ledger as it stands."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from generator.bake import data, templates
from generator.bake.listing import Listing
from generator.bake.pages import render
from generator.bake.publisher import PUBLIC, check_script, read_logo
from generator.core.errors import Place, refusal
from generator.core.game import Sources
from generator.ledger.calendar import Ledger

_HIDDEN_FOR_HOSTS = (".well-known", ".htaccess")
_REPLACEABLE = ("_headers", "robots.txt")


def site_files(sources: Sources, ledger: Ledger, today: date) -> dict[str, bytes]:
    horizon = sources.settings.horizon(today)
    files: dict[str, bytes] = {}
    notices: dict[str, str] = {}
    listings = []
    for name, game in sources.games.items():
        calendar = ledger.calendars[name]
        days = [day for day in calendar.scheduled() if day.date <= horizon]
        span = (calendar.first or days[0].date, days[-1].date) if days else None
        listings.append(Listing.of(type(game), game.daily, calendar.schedule, span))
        files |= data.month_files(name, {day.date: day.by_line | game.published(day) for day in days})
        files |= {f"data/{game.id}/{file}": data.compact(it) for file, it in game.data_files().items()}
        notices |= game.notices()
    check_script(sources.root / PUBLIC, sources.settings)
    logo = read_logo(sources.root, sources.settings)
    site = render(sources.settings, listings, files, sources.root / templates.FOLDER, notices, logo)
    return site | _public(sources.root / PUBLIC, site)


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
