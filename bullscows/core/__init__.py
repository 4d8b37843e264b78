"""The rules of the game, and what everything else stands on: chance, limits and errors."""
