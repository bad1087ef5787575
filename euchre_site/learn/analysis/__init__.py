"""The analyzer: what each choice in one position is worth."""
