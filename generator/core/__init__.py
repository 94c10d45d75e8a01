"""What all else builds on: errors, dates, settings and the interface of a game. It touches no file."""
