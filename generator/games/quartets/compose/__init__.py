"""Building a board that is worth playing."""
