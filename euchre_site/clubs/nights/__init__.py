"""Running a night: check-ins, rounds and results."""
