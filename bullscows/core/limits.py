"""The documented limits. Past one, the refusal is immediate and names it."""

MAX_LENGTH = 10
MIN_SYMBOLS = 2
MAX_GUESSES = 1000
MAX_BYTES = 1 << 20
MAX_SOLVE_CODES = 4_000_000
MAX_SIMULATE_CODES = 200_000
MAX_NAME = 40
