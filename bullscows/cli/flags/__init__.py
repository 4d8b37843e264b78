"""The options that commands share, read from a command line and spelled for one."""
