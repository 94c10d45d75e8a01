"""The pages of a site, rendered without a ledger."""

from dataclasses import replace

from generator.bake.listing import Listing
from generator.bake.pages import render
from generator.core.calendar import Schedule
from generator.games import GAMES
from tests.sites import settings_of


def rendered(data, span, overrides, notices, **settings):
    """Every daily has puzzles over the same `span` of dates."""
    games = {game.id: game for game in GAMES}
    settings = replace(settings_of(), **settings)
    listings = [Listing.of(games[it.game], it, Schedule(it.weekdays), span) for it in settings.dailies]
    return render(settings, listings, data, overrides, notices)
