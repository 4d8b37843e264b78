"""A game and all that is kept with it, as immutable values."""
