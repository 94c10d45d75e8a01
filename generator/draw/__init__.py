"""The draw: which days to keep, and a puzzle for each of the others."""
