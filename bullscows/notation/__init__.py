"""Answers as people write them. What could mean two things is refused, or read with a warning.

One line:

1. `text` leaves one way to type each character, and `tokens` splits the line. Each token is
   tagged with its classes in `vocabulary`, which holds every known word.
2. `cuts` lists each way to cut it into a label, a guess (`guesses`) and a score (`scores`, which
   asks `named` and `clues`). Each cut with each meaning of its score is a reading.

A file, in `files`:

3. `layout` sets comments and headers aside. `headers` and `rows` read a table by its columns.
4. `kinds` says what kind each other line is, with the help of `false_guesses` and `secret_lines`.
   `groups` joins the lines of each answer.
5. `leftovers` parts the rest into prose, which is skipped, and what is unread. A person is asked
   about that (`questions`), or else it is refused (`refusals`).
6. `settle` keeps the one reading of each answer that agrees with the rest of the list. An
   answer that is left with none, or with several, is unread too.

`arguments` reads a command line or a reply, and `writer` turns a score back into a clue. The
patterns of words, such as `[IN] WRONG PLACE`, are explained in `phrases`.
"""

from bullscows.notation.arguments import read_arguments, read_reply
from bullscows.notation.files import read_file

__all__ = ["read_arguments", "read_file", "read_reply"]
