"""A file: its comments, headers and rows, and what to say of the lines that hold no answer."""

import re
from collections.abc import Iterator
from operator import itemgetter

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.notation import prose
from bullscows.notation.arguments import read_arguments
from bullscows.notation.grouping import grouped
from bullscows.notation.lines import read_line
from bullscows.notation.model import Given, Habit, NotationError, Passage, Written
from bullscows.notation.settle import settled, sound
from bullscows.notation.tables import Header, read_header, read_rows
from bullscows.notation.text import decoded_lines, normalised

# Characters, with a charge for each line. It bounds the work, and holds the most answers allowed.
_MOST_TEXT, _LINE_CHARGE = 150 * MAX_GUESSES, 15
_MOST_LISTED = 20
_ORDERS = "cows-bulls, total-bulls, bulls-total or bulls-cows"
# A word, a number or pegs; but not a ruled line, or Excel's note of its delimiter.
_CONTENT = re.compile(r"(?!sep=).*?(?:[^\W_]|[●○⚫⚪⬛⬜])|\s*+(?:\+[+ ]*+[- ]*+|--?[+ ]*+)$")
# The # of `Guess #3` opens no comment, and nor does that of a spreadsheet's `#N/A` or `#REF!`.
_COMMENT = re.compile(
    r"(?i)((?:guess|try|turn|round|move|attempt|clue|hint|code) ?[#＃](?= ?\d))"
    r"|[#＃](?!n/a|div/0!|name\?|(?:ref|value|num|null)!).*"
)


def read_file(data: bytes, given: Given) -> Written:
    """The answers in a file or in standard input."""
    lines = decoded_lines(data)
    words = " ".join(lines).split() if given.secret else []
    if given.secret and all(len(it) == len(given.secret) and it.isalnum() for it in words):
        return read_arguments(words, given)  # Guesses alone, perhaps a whole game on a line.
    rows, headers, asides = _sorted(lines, given)
    passages, skipped = grouped(rows, given, has_titles=not headers)
    written = settled(passages, given)
    prose.check_one_player(passages, rows, skipped)
    kinds = {(len(answer.guess), answer.guess.isdigit()) for answer in written.answers}
    lost = [line for line in asides if _is_lost(line, kinds, given)]
    reason = "it is taken for a header, a title above a header, or a comment"
    if lost and not passages:
        remedy = "put the header first, and number lines like '1.'"
        raise lost[0].error(f"{reason}, which leaves no answers", remedy)
    warnings = [*_skipped(skipped, "there is no guess or score there"), *_skipped(lost, reason)]
    warnings += _order_doubts(passages, headers, asides + skipped, given)
    return written._replace(warnings=(*warnings, *written.warnings))


def _sorted(lines: list[str], given: Given) -> tuple[list[Passage], list[Header], list[Passage]]:
    """The rows, each with its own readings; the headers; and all that is set aside."""
    headers: list[Header] = []
    sections: list[list[Passage]] = [[]]
    asides: list[Passage] = []
    for line in _with_content(lines):
        text = _COMMENT.sub(r"\1", line.text)
        if not (header := read_header(line)) and " # " in line.text:
            header = read_header(line._replace(text=line.text.partition(" # ")[0]))
        # Among the answers, a comment is a header only if it changes the order.
        order = (headers[-1].order if headers else given.order) or "bulls-cows"
        last = (row.text for row in sections[0][-1:] if row.readings)
        is_among = text == "" and (headers or re.search("[0-9]", "".join(last)))
        if header and not (is_among and line.text[1] == " " and header.order in (None, order)):
            headers.append(header)
            sections.append([])
            asides.append(line)
            continue
        if text != line.text:
            asides.append(line._replace(text=line.text[len(text) :]))
        if _CONTENT.match(text):
            line = line._replace(source=_COMMENT.sub(r"\1", line.source), text=text)
            found = () if headers else read_line(text, given, line.first)
            sections[-1].append(line._replace(readings=found))
    tables = zip(headers, sections[1:], strict=True)
    rows = [row for table in tables for row in read_rows(*table, given)]
    return (rows, headers, sections[0] + asides) if headers else (sections[0], [], asides)


def _with_content(lines: list[str]) -> Iterator[Passage]:
    """The lines that hold anything. Comments past the limit on text are not looked into."""
    in_rows = in_comments = 0
    for number, line in filter(itemgetter(1), enumerate(map(str.rstrip, lines), 1)):
        row = _COMMENT.sub(r"\1", line)
        in_comments += len(line) - len(row) + _LINE_CHARGE * (row != line)
        if not (line := row if in_comments > _MOST_TEXT else line):
            continue
        # A program's list of lists has all its answers on one line.
        parts = re.split(r"(?<=[\])]), *(?=[\[(])", line) if line[:2] in ("[[", "[(") else [line]
        for part in filter(_CONTENT.match, parts):
            text = normalised(part)
            in_rows += len(_COMMENT.sub(r"\1", text)) + _LINE_CHARGE * bool(row)
            if in_rows > _MOST_TEXT:
                cause = f"The list has more text than {MAX_GUESSES:,} answers, the limit, can need."
                raise InputError(cause, remedy="give less")
            yield Passage("line", number, number, part, text)


def _is_lost(line: Passage, kinds: set[tuple[int, bool]], given: Given) -> bool:
    """Whether a line that was set aside reads as an answer, with a guess of this kind if any."""
    # With a space after the #, an answer among others was struck out on purpose.
    if line.text[0] == "#" and not re.match(r"\s*+#\d" if kinds else r"\s*+# ?\d", line.source):
        return False
    readings = read_line(_COMMENT.sub(r"\1", line.text.removeprefix("#")), given, 99)
    found = {
        (len(r.guess), r.guess.isdigit()) for r in sound(line._replace(readings=readings), given)
    }
    return bool(found & kinds if kinds else found and (line.text[0] != "#" or readings[-1].label))


def _order_doubts(
    passages: list[Passage], headers: list[Header], others: list[Passage], given: Given
) -> Iterator[NotationError]:
    """Bare numbers are refused under unknown headings, and warned of beside a telling remark."""
    bare = [p for p in passages if Habit.BARE_NUMBERS in p.readings[0].shows]
    # A column of points may hold 0, - or none too.
    all_nil = passages and not any(
        any(p.readings[0].score) or p.readings[0].shows for p in passages
    )
    unknown = [h.line for h in headers if not h.order and prose.names_two_counts(h.line.text)]
    if bare and not headers:
        above = [line for line in others if line.first < passages[0].first]
        unknown = [line for line in above if prose.looks_like_header(line.text, passages[0].text)]
    if unknown and (bare or all_nil) and not given.order:
        cause = "these headings do not say which number is the bulls and which the cows"
        remedy = "write them like 'guess, bulls, cows' or 'guess, cows, bulls'"
        raise unknown[0].error(cause, remedy, order=_ORDERS)
    remarks = others + [p._replace(text=p.readings[0].label + p.readings[0].remark) for p in bare]
    if bare and (line := next((it for it in remarks if prose.may_tell_order(it.text)), None)):
        cause = "whatever this says, two bare numbers are read as bulls and then cows"
        yield line.error(cause, "if they are not, name the counts", order=_ORDERS)


def _skipped(lines: list[Passage], reason: str) -> Iterator[NotationError]:
    if lines:
        first, *others = lines
        numbers = ", ".join(str(it.first) for it in others[:_MOST_LISTED])
        also = f", and line{'s' * (len(others) > 1)} {numbers}" if others else ""
        also += " and more" * (len(others) > _MOST_LISTED)
        text = quoted(first.source.strip())
        yield NotationError(f"Skipped {first.place}, {text}{also}: {reason}.")
