"""How games and records are shown. `shapes` and `words` serve pipes, so they never import rich."""
