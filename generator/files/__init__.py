"""Files as people save them, and the one door through which Fourfold writes."""
