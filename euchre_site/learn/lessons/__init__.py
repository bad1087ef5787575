"""Lessons by playing, and the coached first game."""
