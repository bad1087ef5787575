"""The coach: what each decision of a finished match cost, and a second try at it."""
