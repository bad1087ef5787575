"""Mines puzzles from simulated hands, and confirms each."""
