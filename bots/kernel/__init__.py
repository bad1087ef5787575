"""Hard's compiled core. Importing any module in here but `cache` loads numba.

Sets of cards, suits and seats are the bits of an integer. Read `bits`, `cards` and `seats` first.
"""
