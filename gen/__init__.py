"""Writes the tables, and the assembly that is too regular to write by hand: `python -m gen`."""
