"""Pasted names, and the personal links that sign members in."""
