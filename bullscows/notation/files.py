"""Reading a file: which lines are comments, titles, headers and answers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bullscows.core.errors import quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Score
from bullscows.notation.headers import (
    Column,
    Header,
    has_unknown_pair,
    heads_unknown_counts,
    names_bulls_first,
    names_cows_first,
    read_header,
)
from bullscows.notation.lines import Entry, Reading, readings, unnumbered_readings
from bullscows.notation.scores import Meaning
from bullscows.notation.settle import Given, Notepad, settled, too_many
from bullscows.notation.tables import Line, table_entries
from bullscows.notation.text import decoded_lines, normalised
from bullscows.notation.titles import title_size

# Room for titles. A longer file is refused before any of it is read as answers.
_MOST_LINES = 2 * MAX_GUESSES
_UNKNOWN_ORDER = (
    "these headings do not say which number is the bulls and which the cows; write them like "
    "'guess, bulls, cows' or 'guess, cows, bulls', or remove the line if it is a title"
)


class _Table(NamedTuple):
    top: Line
    header: Header
    rows: list[Line]


def read_file(data: bytes, *, length: int | None = None, symbols: str | None = None) -> Notepad:
    """The answers in a file or in standard input, one a line."""
    given = Given(length, symbols)
    lines = list(_lines(data))
    above, tables = _sections(lines, given)
    if tables:
        notepad = _under_headers(tables, above, lines, given)
    else:
        notepad = _plain_list(above, lines, given)
    hashed = [line for line in lines[:_MOST_LINES] if _is_numbered_with_hash(line)]
    if hashed and not notepad.answers:
        raise (
            hashed[0]
            .entry()
            .refusal(
                "# opens a comment, which leaves no answers; number the lines like '1.' instead"
            )
        )
    # With a space after the #, an answer among others was struck out on purpose.
    hashed = [line for line in hashed if not line.text.lstrip().startswith("# ")]
    return notepad._replace(warnings=notepad.warnings + _warning(hashed, "# opens a comment"))


def _under_headers(
    tables: list[_Table], titles: list[Line], with_comments: list[Line], given: Given
) -> Notepad:
    entries: list[Entry] = []
    unordered, unscored = [], []
    for top, header, rows in tables:
        found = list(table_entries(top, header, rows))
        entries += found
        has_order = header.cows_first or header.places(Column.BULLS) or names_bulls_first(top.text)
        if _has_bare_numbers(found) and not has_order:
            unordered.append(top)
        elif _says_only_nothing(found) and not has_order:
            unscored.append(top)
    notepad = settled(entries, given)
    if unordered:
        _check_order([*titles, *unordered, *_comments(with_comments)])
    for top in unordered + unscored:
        if has_unknown_pair(top.text):
            raise top.entry().refusal(_UNKNOWN_ORDER)
    titles = [line for line in titles if _could_join(notepad, line, given)]
    if not notepad.answers and (lost := [t for t in titles if re.search("[0-9]", t.text)]):
        raise (
            lost[0]
            .entry()
            .refusal(
                "above a header this is a title, which leaves no answers; put the header first"
            )
        )
    tops = [top for top, _, _ in tables if notepad.answers and _could_join(notepad, top, given)]
    return notepad._replace(
        warnings=_warning(titles, "what stands above a header is a title")
        + _warning(tops, "it is taken for a header")
    )


def _plain_list(rows: list[Line], with_comments: list[Line], given: Given) -> Notepad:
    entries = [line.entry(readings(line.text, line.number)) for line in rows]
    start = title_size(rows, entries, given)
    titles, entries = rows[:start], entries[start:]
    if _has_bare_numbers(entries):
        preamble = [line for line in with_comments if line.number < rows[start].number]
        _check_order([*preamble, *_comments(with_comments)])
        for line in preamble[-_MOST_LINES:]:
            if heads_unknown_counts(line.text, rows[start].text):
                raise line.entry().refusal(_UNKNOWN_ORDER)
    return settled(entries, given)._replace(warnings=_warning(titles, "it is not an answer"))


def _has_bare_numbers(entries: list[Entry]) -> bool:
    return any(reading.meaning.bare for entry in entries for reading in entry.readings)


def _says_only_nothing(entries: list[Entry]) -> bool:
    """Whether every score is like `0`, `-` or `none`, which a column of points may hold too."""
    found = {reading.meaning for entry in entries for reading in entry.readings}
    return found == {Meaning(Score(0, 0))}


def _comments(lines: list[Line]) -> Iterator[Line]:
    """The comments that may state an order. One with a digit is about some one score."""
    for line in lines:
        comment = line.text.partition("#")[2]
        if comment and not re.search("[0-9]", comment):
            # In a remark, `plan b, a long shot` names no counts.
            yield line._replace(text=re.sub(r"\ba\b", "one", comment))


def _lines(data: bytes) -> Iterator[Line]:
    """The lines with a word or a number in them: no blank, ruled or empty row."""
    has_words = re.compile(r"[^\W_]").search
    for number, source in enumerate(decoded_lines(data), 1):
        if has_words(source):
            yield Line(number, source, normalised(source))


def _sections(lines: list[Line], given: Given) -> tuple[list[Line], list[_Table]]:
    """The lines above any header, and each header with its rows. Comments are left out."""
    above: list[Line] = []
    tables: list[_Table] = []
    answered = False
    kept = 0
    for count, line in enumerate(lines):
        row = _uncommented(line)
        if row and (kept := kept + 1) > _MOST_LINES:
            raise too_many()
        # Trying a line as a header is slow, and nothing but the size limits the comments.
        header = read_header(line.text) if row or count < _MOST_LINES else None
        if header:
            # Amid answers, a comment that looks like a header counts only if it changes the order.
            is_comment = line.text.lstrip().startswith("# ") and (answered or bool(tables))
            cows_first = bool(tables) and tables[-1].header.cows_first
            if not is_comment or header.cows_first != cows_first:
                tables.append(_Table(line, header, []))
        elif row:
            (tables[-1].rows if tables else above).append(row)
            answered = answered or bool(_sound(row, given))
    return above, tables


def _uncommented(line: Line) -> Line | None:
    text = _before_comment(line.text)
    if not re.search(r"[^\W_]", text) or text.startswith("sep="):  # Excel's note of its delimiter
        return None
    return Line(line.number, _before_comment(line.source), text)


def _before_comment(text: str) -> str:
    """A spreadsheet's `#N/A` or `#REF!` opens no comment: its row must not vanish."""
    return re.split(r"(?i)[#＃](?!n/a|div/0!|name\?|(?:ref|value|num|null)!)", text, maxsplit=1)[0]


def _sound(line: Line, given: Given) -> list[Reading]:
    return given.sound(readings(line.text, line.number))


def _could_join(notepad: Notepad, line: Line, given: Given) -> bool:
    """Whether a line that was passed over reads as an answer like those that were kept."""
    return any(
        len(reading.guess) == len(answer.guess)
        and not (reading.guess.isalpha() and answer.guess.isdigit())
        for reading in _sound(line, given)
        for answer in notepad.answers[:1] or [reading.answer]
    )


def _check_order(remarks: Iterable[Line]) -> None:
    """Refuse to read `2 1` as bulls first under a title or a comment that says otherwise."""
    for line in remarks:
        if names_cows_first(line.text):
            raise line.entry().refusal(
                "this puts cows before bulls but is not a whole header; "
                "write it like 'guess, cows, bulls', above the answers"
            )


def _is_numbered_with_hash(line: Line) -> bool:
    """Whether a comment looks like `#3 0123 1 2`, which its writer meant as an answer."""
    numbered = re.match(r"\s*+# ?[0-9]{1,4}\W++(?=\w)", line.text)
    rest = _before_comment(line.text[numbered.end() :]) if numbered else ""
    return bool(rest and (re.match("[0-9]{3}", rest) or unnumbered_readings(rest)))


def _warning(skipped: list[Line], reason: str) -> tuple[str, ...]:
    if not skipped:
        return ()
    first, *others = skipped
    more = f", and {len(others):,} more like it" if others else ""
    return (f"Skipped line {first.number}, {quoted(first.source.strip())}{more}: {reason}.",)
