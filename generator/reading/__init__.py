"""Readers of the files that people type."""
