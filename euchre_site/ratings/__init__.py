"""Ratings, and the leaderboards."""
