"""From the bytes of a file to the lines that may hold answers."""

import re
from typing import NamedTuple

from bullscows.core.errors import GameFileAsNotesError, InputError
from bullscows.core.limits import MAX_BYTES, MAX_GUESSES, MAX_LENGTH
from bullscows.core.style import Order
from bullscows.core.text import decoded
from bullscows.notation.grammar.framing import holds_score
from bullscows.notation.grammar.tokens import LONGEST_LINE, spelled, without_comment
from bullscows.notation.reading.passages import Passage
from bullscows.notation.reading.tables import Header, header_in, row_at

# Characters, with a charge for each line. It bounds the work, and holds the most answers allowed.
_MOST_TEXT, _LINE_CHARGE = 150 * MAX_GUESSES, 15
_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")  # `splitlines` would count a form feed too.
_RULED_LINE = re.compile(r"[ \t!-/:-@\[-`{-~─-╿]*")
_SIGN_PEGS = re.compile(r"\++-*|--?\+*")


class Sheet(NamedTuple):
    lines: list[Passage]
    asides: list[Passage]
    """The comments, the headers and the titles of a table."""
    header: Header | None
    """The latest header."""


def decoded_lines(data: bytes) -> list[str]:
    """The lines of a text file, whatever saved it."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The input is over {MAX_BYTES >> 20} MiB.", remedy="give less")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise InputError("The input is a workbook or a document.", remedy="save it as CSV or text")
    text = decoded(data)
    if "\0" in text:
        raise InputError("The input is not text.", remedy="save it as plain UTF-8 text")
    lines = _LINE_END.split(text.rstrip("\x1a"))  # DOS programs close a file with Ctrl-Z.
    if "[settings]" in lines and any(line.startswith("version = ") for line in lines):
        raise GameFileAsNotesError("That is a game file, not a list of answers.")
    return lines


def sheet_of(texts: list[str], order: Order | None) -> Sheet:
    """The lines that may hold answers, each as the header above it has it."""
    texts = _within_limit(texts)
    lines: list[Passage] = []
    asides: list[Passage] = []
    header = None
    at = 0
    while at < len(texts):
        text, height = texts[at], 1
        body = text and without_comment(text)
        if text and (found := header_in(text)):
            is_top = not header and not found.is_comment
            if is_top and not any(holds_score(line.tokens, MAX_LENGTH) for line in lines):
                asides, lines = asides + lines, []  # The title of a table may hold a year.
            header = found
            order = header.order or order
            asides.append(Passage.of("line", at + 1, text, order))
            if len(header.places_of_score) > 2:
                raise asides[-1].error("several columns could hold the score", "keep one player's")
        elif header and body.strip() and (row := row_at(texts, at, header, order)):
            lines.append(row)
            height = row.last - at
        elif text:
            lines.append(Passage.of("line", at + 1, body, order))
            if body != text:
                asides.append(Passage.of("line", at + 1, text[len(body) :], order))
        at += height
    return Sheet(list(filter(_has_content, lines)), asides, header)


def _within_limit(texts: list[str]) -> list[str]:
    """The lines, with all but the first thousand comments blanked; or a refusal."""
    bodies = [text and without_comment(text[:LONGEST_LINE]).strip() for text in texts]
    if sum(len(body) + _LINE_CHARGE for body in bodies if body) > _MOST_TEXT:
        cause = f"The list has more text than {MAX_GUESSES:,} answers, the limit, can need."
        raise InputError(cause, remedy="give less")
    comments = [at for at, text in enumerate(texts) if not bodies[at] and text.strip()]
    blanked = set(comments[MAX_GUESSES:])
    return ["" if at in blanked else text.rstrip(" ") for at, text in enumerate(texts)]


def _has_content(line: Passage) -> bool:
    """Whether a line is more than a rule drawn across the page. `++-` is a score."""
    text = spelled(line.tokens).replace(" ", "")
    return bool(_SIGN_PEGS.fullmatch(text)) or not _RULED_LINE.fullmatch(text)
