"""Quartets: the bank, and the composing and proving of boards."""
