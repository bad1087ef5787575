"""Live play: tables, seats, the move log, and the socket that shows them.

Everything in this package is private. docs/public.md lists what is not.
"""
