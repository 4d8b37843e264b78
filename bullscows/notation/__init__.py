"""Answers as people write them.

Nothing is guessed. `scores` and `lines` list every way to read one line, by the table in
`spellings`. `settle` then keeps the readings that agree with the rest of the list, and refuses a
line that is left with none or with two. `files`, `arguments` and `replies` find the lines.
"""

from bullscows.notation.arguments import read_arguments
from bullscows.notation.files import read_file
from bullscows.notation.implied import implied_rules
from bullscows.notation.replies import read_reply
from bullscows.notation.settle import Notepad

__all__ = ["Notepad", "implied_rules", "read_arguments", "read_file", "read_reply"]
