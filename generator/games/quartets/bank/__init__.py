"""The categories: reading them, what they claim, their faults, and the `bank` commands."""
