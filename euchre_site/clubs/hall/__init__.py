"""A night with real cards: entering scores, the television and printing."""
