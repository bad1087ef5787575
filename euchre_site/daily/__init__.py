"""Eight deals a day, the same for everyone."""
