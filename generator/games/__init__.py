"""The one list of games. Nothing else in Python names one."""

from typing import Any

from generator.core.game import Game
from generator.games.quad_word.game import QuadWord
from generator.games.quartets.game import Quartets

GAMES: list[type[Game[Any]]] = [QuadWord, Quartets]
