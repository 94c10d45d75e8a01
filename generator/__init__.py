"""Fourfold draws, proves, audits and bakes two daily word games. Start reading at `pipeline.py`."""

__version__ = "2.0.0"
