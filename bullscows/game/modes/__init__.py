"""A module for each mode: a subclass of `Game`, and a function that sets one up."""
