"""A night's page, for its players and its organizer."""
