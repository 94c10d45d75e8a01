"""Quad Word: marks, the solver, the simulated player and the choice of answers."""
