"""The rules of purple categories, which decide and explain a play on letters or sounds."""
