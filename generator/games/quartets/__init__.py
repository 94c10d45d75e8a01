"""Quartets: sixteen words, four groups of four. `game.py` is the way in."""
