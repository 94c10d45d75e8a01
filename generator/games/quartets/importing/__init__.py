"""Brings in categories from spreadsheets, and boards from JSON and from shared links."""

from generator.core.imports import Importer
from generator.games.quartets.importing.boards import boards_in
from generator.games.quartets.importing.categories import categories_in
from generator.games.quartets.importing.link import board_in

IMPORTER = Importer(categories_in, boards_in, board_in)
