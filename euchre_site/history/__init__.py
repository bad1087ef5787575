"""Finished matches: counting each one once, and looking back at them."""
