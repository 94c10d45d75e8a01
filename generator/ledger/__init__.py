"""The ledger: the puzzle files in `puzzles/`."""
