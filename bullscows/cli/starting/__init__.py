"""From the options of a command to a new game in the file."""
