"""Running many games: a strategy or a bot against every secret, on all cores."""
