"""The parts of a file: its comments, its headers, and the lines that may hold answers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.notation.cuts import read_line
from bullscows.notation.headers import Header, read_header
from bullscows.notation.model import Given, Passage
from bullscows.notation.rows import read_rows
from bullscows.notation.text import normalised
from bullscows.notation.tokens import Shape, Tokens, has, spelled, starts_with, tokens_of

# Characters, with a charge for each line. It bounds the work, and holds the most answers allowed.
_MOST_TEXT, _LINE_CHARGE = 150 * MAX_GUESSES, 15
# The # of `Guess #3` opens no comment, and nor does that of a spreadsheet's `#N/A` or `#REF!`.
_COMMENT = re.compile(
    r"""
    ( (?:guess|try|turn|round|move|attempt|clue|hint|code) [ ]? [#＃] (?=[ ]?\d) )
    | [#＃] (?! n/a | div/0! | name\? | (?:ref|value|num|null)! ) .*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_BETWEEN_LISTS = re.compile(r"(?<=[\])]), *(?=[\[(])")
_MAY_HAVE_CONTENT = re.compile(r"[^\W_]|[●○⬛⬜\u2600-\u27bf\U0001f300-\U0001faff]")
_SIGN_PEGS = re.compile(r"\s*+(?:\+[+ ]*+[- ]*+|--?[+ ]*+)")


class Layout(NamedTuple):
    lines: list[Passage]
    """What may hold an answer. Under a header these are rows, and come with their readings."""
    headers: list[Header]
    asides: list[Passage]
    """The comments, the headers, and all that stands above the first header."""


def laid_out(texts: list[str], given: Given) -> Layout:
    headers: list[Header] = []
    sections: list[list[Passage]] = [[]]  # The lines above any header, and then those under each.
    asides: list[Passage] = []
    for line in _lines_with_content(texts):
        body, comment = _split_at_comment(line)
        header = _header_in(line)
        if header and not _is_idle_comment(header, headers, sections[0], given):
            headers.append(header)
            sections.append([])
            asides.append(line)
            continue
        if comment.tokens:
            asides.append(comment)
        if _has_content(body.tokens):
            sections[-1].append(body)
    above, *tables = sections
    if not headers:
        return Layout(above, [], asides)
    rows = [row for table in zip(headers, tables, strict=True) for row in read_rows(*table, given)]
    return Layout(rows, headers, above + asides)


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text)


def _lines_with_content(texts: list[str]) -> Iterator[Passage]:
    """The lines that hold anything. Comments past the limit on text are not looked into."""
    in_rows = in_comments = 0
    for number, text in enumerate(map(str.rstrip, texts), start=1):
        if not text:
            continue
        row = without_comment(text)
        if row != text:
            in_comments += len(text) - len(row) + _LINE_CHARGE
        for part in _parts(row if in_comments > _MOST_TEXT else text):
            plain = normalised(part)
            in_rows += len(without_comment(plain)) + (_LINE_CHARGE if row else 0)
            if in_rows > _MOST_TEXT:
                cause = f"The list has more text than {MAX_GUESSES:,} answers, the limit, can need."
                raise InputError(cause, remedy="give less")
            yield Passage("line", number, number, part, tokens_of(plain))


def _parts(text: str) -> list[str]:
    """A line, or its parts if it is a program's list of lists. A ruled line has none."""
    parts = _BETWEEN_LISTS.split(text) if text.startswith(("[[", "[(")) else [text]
    return [part for part in parts if _MAY_HAVE_CONTENT.search(part) or _SIGN_PEGS.fullmatch(part)]


def _has_content(tokens: Tokens) -> bool:
    """Whether there is a word, a number or pegs; but not a ruled line, or Excel's `sep=;`."""
    if starts_with(tokens, "sep") and starts_with(tokens[1:], "="):
        return False
    is_pegs = bool(_SIGN_PEGS.fullmatch(spelled(tokens)))
    return is_pegs or has(tokens, Shape.WORD, Shape.NUMBER, Shape.EMOJI)


def _split_at_comment(line: Passage) -> tuple[Passage, Passage]:
    """A line without its comment, and the comment, which may be empty."""
    if not has(line.tokens, "#"):
        return line, line._replace(tokens=())
    end = len(tokens_of(without_comment(spelled(line.tokens))))
    body = line._replace(source=without_comment(line.source), tokens=line.tokens[:end])
    return body, line._replace(tokens=line.tokens[end:])


def _header_in(line: Passage) -> Header | None:
    """The header that a line is. A # may head a column, or open a comment after the header."""
    if header := read_header(line):
        return header
    before, comment_mark, _ = spelled(line.tokens).partition(" # ")
    return read_header(line._replace(tokens=tokens_of(before))) if comment_mark else None


def _is_idle_comment(
    header: Header, earlier: list[Header], above: list[Passage], given: Given
) -> bool:
    """Among the answers, `# guess bulls cows` is a header only if it changes the order."""
    order = (earlier[-1].order if earlier else given.order) or "bulls-cows"
    if not spelled(header.line.tokens).startswith("# ") or header.order not in (None, order):
        return False
    if earlier or not above:
        return bool(earlier)
    last = above[-1]
    return has(last.tokens, Shape.NUMBER) and bool(read_line(last.tokens, given, last.first))
