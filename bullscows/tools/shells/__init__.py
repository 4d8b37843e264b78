"""One module for each shell, whose `script` turns the outline into a completion script."""

NOTICE = "# Written by `python -m bullscows.tools.completions`; edits here will be lost."
