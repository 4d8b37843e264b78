"""What a player can do and ask, for every front end.

An action returns one value, its report, which holds all that a front end needs to show it. The
modules that ask the solver import NumPy, so a command imports them only once it needs them.
"""
