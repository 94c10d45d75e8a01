"""Quad Word: four hidden words at once. `game.py` is the way in, and `modes.py` lists the modes."""
