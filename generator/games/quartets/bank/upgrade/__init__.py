"""Brings a site's bank up to the package's: category by category, and within one by field and word."""
