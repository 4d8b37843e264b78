"""What a player can do and ask, for every front end."""
