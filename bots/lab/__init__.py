"""The laboratory: simulating matches, fitting Medium, and training Hard.

Its commands are public, and its modules private.
"""
