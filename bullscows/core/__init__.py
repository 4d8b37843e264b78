"""The rules of the game, and what everything else stands on: text, chance, limits and errors."""
