"""Hints, opponents and reviews. NumPy is imported here alone."""
