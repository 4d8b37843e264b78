"""Reasoning as a person would, a step at a time. Start at `steps.py`."""
