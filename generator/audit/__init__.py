"""Checks of the ledger, and the report that an editor reads."""
