"""The kinds of decision that cost a player most."""
