"""What is true of a board: its splits, its traps and its difficulty."""
