"""Hard's compiled core. Importing any module in here loads numba."""
