"""The days that players have had: their guard, the copies that it keeps, and their recovery."""
