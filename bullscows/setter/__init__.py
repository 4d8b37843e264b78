"""Setting lock puzzles. Start at `locks.py`."""
