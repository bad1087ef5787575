"""Lessons, the analyzer, puzzles, and the mistakes that a player makes most."""
