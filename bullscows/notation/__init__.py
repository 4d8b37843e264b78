"""Answers as people write them. What could mean two things is refused, or read with a warning.

1. `text` decodes the input, and leaves one way to type each character.
2. `lines` lists every reading of a line as a label, a guess and a score. It asks `scores` and
   `sentences`, which know only the words in `vocabulary`. `tables` reads rows by their header.
3. `files` (through `grouping`) and `arguments` make a passage of each answer. `prose` says which
   of the other lines are safe to pass over.
4. `settle` keeps the one reading of each passage that agrees with the rest of the list.
"""

from bullscows.notation.arguments import read_arguments, read_reply
from bullscows.notation.files import read_file

__all__ = ["read_arguments", "read_file", "read_reply"]
