"""The club's own table, and its tally."""
