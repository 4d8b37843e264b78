"""Answers that a person gives: finding them, recording them, and mending a slip."""
