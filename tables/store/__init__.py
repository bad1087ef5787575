"""Reads and writes tables. `commit.py` is the only way to change one."""
