"""Puzzles: one decision each, with one clearly best answer."""
