"""A file: which lines are comments, headers and prose, and which belong to one answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import score
from bullscows.notation import prose
from bullscows.notation.arguments import read_arguments
from bullscows.notation.lines import Cut, cuts, lone_guess, readings
from bullscows.notation.model import Given, Habit, NotationError, Passage, Reading, Written
from bullscows.notation.settle import TOO_MANY, settled, sound, unreadable
from bullscows.notation.tables import Header, read_header, read_rows
from bullscows.notation.text import decoded_lines, normalised, unquoted
from bullscows.notation.vocabulary import NAMES, VAGUE_HEADINGS, words_in

_LINES_PER_ANSWER = 5
_MOST_LINES = _LINES_PER_ANSWER * MAX_GUESSES
_MOST_LISTED = 20
# A word, a number or pegs; but not a ruled line.
_CONTENT = re.compile(r"[^\W_]|[●○⚫⚪⬛⬜]|^\s*+(?:\+[+ ]*+[- ]*+|--?[+ ]*+)$")
# The # of `Guess #3` opens no comment, and nor does that of a spreadsheet's `#N/A` or `#REF!`.
_BEFORE_COMMENT = (
    r"(?i)(?:(?:guess|try|turn|round|move|attempt|clue|hint|code) ?[#＃](?= ?\d)"
    r"|#(?=n/a|div/0!|name\?|(?:ref|value|num|null)!)|[^#＃])*+"
)


def read_file(data: bytes, given: Given) -> Written:
    """The answers in a file or in standard input."""
    lines = decoded_lines(data)
    words = " ".join(lines).split() if given.secret else []
    if given.secret and all(len(it) == len(given.secret) and it.isalnum() for it in words):
        return read_arguments(words, given)  # Guesses alone, perhaps a whole game on a line.
    above, tables, comments = _sections(lines, given)
    headers, titles = [header for header, _ in tables], above if tables else []
    rows = [row for table in tables for row in read_rows(*table, given)] if tables else above
    passages, skipped = _grouped(rows, given)
    written = settled(passages, given)
    like = written.answers[0].guess if written.answers else ""
    for line in skipped:
        is_title = not passages or line.first < passages[0].first
        if prose.may_hold_answer(line.text, like or "000", given, is_title=is_title):
            raise unreadable(line, given)
    if skipped and not passages:
        raise unreadable(skipped[0], given)
    asking = {line.first for line in skipped if re.search(r"[:>]\s*$|turn", line.text)}
    prompts = {row.first: line.text for line, row in pairwise(rows) if line.first in asking}
    prose.check_one_player(
        passages, [f"{prompts.get(p.first, '')} {p.readings[0].label}" for p in passages]
    )
    # With a space after the #, an answer among others was struck out on purpose.
    numbered = [it for it in comments if re.match(r"\s*+#\d" if like else r"\s*+# ?\d", it.source)]
    warnings = (
        *_skipped(skipped, "there is no guess or score there"),
        *_lost([c._replace(text=c.text[1:]) for c in numbered], like, given, *_NUMBERED),
        *_lost(
            titles, like, given, "what stands above a header is a title", "put the header first"
        ),
        *_lost([h.line for h in headers if like], like, given, "it is taken for a header", ""),
        *_order_doubts(passages, headers, [*titles, *skipped, *comments], given),
    )
    return written._replace(warnings=warnings + written.warnings)


_NUMBERED = "# opens a comment", "number the lines like '1.'"


def _sections(
    lines: list[str], given: Given
) -> tuple[list[Passage], list[tuple[Header, list[Passage]]], list[Passage]]:
    """The lines above any header with their readings, each header with its rows, and comments."""
    above: list[Passage] = []
    tables: list[tuple[Header, list[Passage]]] = []
    comments: list[Passage] = []
    kept = 0
    for number, source in enumerate(lines, 1):
        if not _CONTENT.search(source):
            continue
        line = Passage("line", number, number, source, normalised(source))
        text = _before_comment(line.text)
        is_row = bool(_CONTENT.search(text)) and not text.startswith("sep=")  # Excel's own line
        if (kept := kept + is_row) > _MOST_LINES:
            raise InputError(TOO_MANY, remedy="give fewer")
        # Trying a line as a header is slow, and nothing but the size limits the comments.
        header = read_header(line) if is_row or len(comments) + len(tables) < _MOST_LINES else None
        # Below the top, a comment is a header only if it changes the order.
        order = (tables[-1][0].order if tables else given.order) or "bulls-cows"
        is_remark = not is_row and line.text.lstrip().startswith("# ") and (tables or above)
        if header and not (is_remark and header.order in (None, order) and _began(above, tables)):
            tables.append((header, []))
            continue
        if text != line.text:
            comments.append(line._replace(text=line.text[len(text) :]))
        if is_row:
            found = () if tables else readings(cuts(text, given, number), given)
            row = line._replace(source=_before_comment(source), text=text, readings=found)
            (tables[-1][1] if tables else above).append(row)
    return above, tables, comments


def _began(above: list[Passage], tables: Sequence[object]) -> bool:
    return bool(tables or above[-1].readings)


def _before_comment(text: str) -> str:
    kept = re.match(_BEFORE_COMMENT, text) if "#" in text or "＃" in text else None
    return kept[0] if kept else text


def _grouped(rows: list[Passage], given: Given) -> tuple[list[Passage], list[Passage]]:
    """A passage for each answer, and the lines that belong to none."""
    lones = [lone_guess(cuts(row.text, given, row.first)) for row in rows]
    guesses = [it.guess for row in rows for it in row.readings if len(it.guess) > 1]
    guesses += [lone.guess for lone in lones if lone and len(lone.guess) > 2]
    of_digits = any(map(str.isdigit, guesses)) and (given.symbols or "0").isdigit()
    passages: list[Passage] = []
    skipped: list[Passage] = []
    at = 0
    while at < len(rows):
        row, lone = rows[at], lones[at]
        if lone and (len(lone.guess) == 1 != given.length or (of_digits and lone.guess.isalpha())):
            lone = None
        passage, chatter = _answer_at(rows[at : at + 2 * _LINES_PER_ANSWER], lone, given)
        # Prose may happen to read as a guess of letters: `Turn 10:`, or a title like `Plan B`.
        is_prose = not prose.may_hold_score(row.text) and bool(re.search("[0-9]", row.text))
        is_prose = is_prose or (of_digits and not passages and not re.search("[0-9]", row.text))
        is_words = passage.last == row.last and all(r.guess.isalpha() for r in passage.readings)
        if not passage.readings or (
            is_prose and is_words and (of_digits or row.text.rstrip().endswith(":"))
        ):
            following = [it.guess for below in rows[at + 1 : at + 2] for it in below.readings]
            if not (lone and lone.guess in following):  # A program may repeat it with its score.
                if lone and passages and len(lone.guess) == len(passages[0].readings[-1].guess):
                    raise unreadable(passage, given)
                skipped.append(passage if lone and lone.guess.isdigit() and lone.guess[2:] else row)
            at += 1
            continue
        passages.append(passage)
        skipped += chatter
        at += sum(it.first <= passage.last for it in rows[at : at + 2 * _LINES_PER_ANSWER])
    while len(passages) > 1 and not given.palette.names and _is_title(*passages):
        skipped.append(passages.pop(0))
    return passages, sorted(skipped, key=lambda line: line.first)


def _answer_at(
    rows: list[Passage], lone: Cut | None, given: Given
) -> tuple[Passage, list[Passage]]:
    """The longest answer that opens at the first row, and any prose between its guess and score."""
    head, *below = rows
    chatter = list(takewhile(lambda row: lone and _is_chatter(row, given), below))
    below = below[len(chatter) :][: _LINES_PER_ANSWER - 1]
    below = list(takewhile(lambda row: not _opens_answer(row, head, lone, below), below))
    for size in reversed(range(len(below) + 1)):
        passage = _joined(head, below[:size], lone, given)
        if any(not it.unlikely for it in sound(passage, given)) or (
            passage.readings and size <= bool(lone)
        ):
            return passage, chatter if size else []
    if lone and given.secret and len(lone.guess) == len(given.secret):
        return head._replace(readings=[Reading(lone.guess, score(given.secret, lone.guess))]), []
    return _joined(head, below[: bool(lone)], None, given)._replace(readings=()), []


def _is_chatter(row: Passage, given: Given) -> bool:
    is_clue = re.match(r"\W*(?:no|all|everything|--?$)", row.text.strip()) or prose.tells_of_win(
        row.text
    )
    return not (is_clue or prose.may_hold_score(row.text) or lone_guess(cuts(row.text, given)))


def _opens_answer(row: Passage, head: Passage, lone: Cut | None, below: list[Passage]) -> bool:
    """A guess of letters may be a word of a score: `cow`, `hint 1 2`, `cows 0`."""
    if {len(it.guess) for it in head.readings} & {len(it.guess) for it in row.readings}:
        return True
    if not (lone and lone.guess.isalpha()):
        return False
    if row is not below[0] and len(word := row.text.strip()) == len(lone.guess) and word.isalpha():
        return True
    return ":" not in row.text and any(Habit.BARE_NUMBERS in it.shows for it in row.readings)


def _joined(head: Passage, below: Sequence[Passage], lone: Cut | None, given: Given) -> Passage:
    """A line and those that go on with its score: whole, or else without their remarks."""
    if head.readings and not below:
        return head
    for tidied in (str, prose.without_remark):
        more = "".join(", " + _score_line(tidied(row.text), lone) for row in below)
        opening = (
            [lone._replace(rest="")]
            if lone and below
            else cuts(tidied(head.text), given, head.first)
        )
        if found := readings(opening, given, more.replace(",", "", bool(lone))):
            break
    lines = [head, *below]
    source, text = (
        " ".join(getattr(it, part).strip() for it in lines) for part in ("source", "text")
    )
    return Passage("line", head.first, lines[-1].last, source, text, found)


def _score_line(text: str, lone: Cut | None) -> str:
    """A line of a score, without its bullet or the words that introduce it."""
    if lone and prose.tells_of_win(text):
        return f"{len(lone.guess)} bulls"
    text = re.sub(r"^[\s*>]++|^\s*+- (?=\w)", "", unquoted(text))
    lead = re.match(r"([^:.!]++[:.!]) *+(.*[^\W\d].*)", text)
    # Before a colon, one word may be the next guess of letters.
    is_lead = lead and lone and (lone.guess.isdigit() or " " in lead[1])
    if lead and is_lead and not (prose.may_hold_score(lead[1]) or lead[1][:-1] in NAMES):
        text = lead[2]
    return prose.score_in(text)


def _is_title(first: Passage, *below: Passage) -> bool:
    """Whether the first passage of a game of letters is a title. `Game A` reads as both."""
    guess, *words = words_in(first.text)
    others = [words_in(passage.text)[1:] for passage in below]
    if not guess.isalpha() or len(words) != 1 or first.last > first.first:
        return False
    if re.fullmatch("[1-9][0-9]", words[0]):
        is_answer = any(len(score) == 1 and len(score[0]) == 2 for score in others)
    elif words[0] in NAMES | {"out", "zero"}:
        if all(len(it.guess) != len(guess) for passage in below for it in passage.readings):
            return True
        is_named = [not all(map(str.isdigit, score)) for score in others]
        if len(words[0]) == 1 and not any(is_named):
            return True
        is_answer = any(is_named) if words[0][1:] else any("".join(s).isalpha() for s in others)
    else:
        return False
    if is_answer:
        return False
    raise first.error("this can be a title or an answer", "put # before a title, or write 1B0C")


def _lost(
    lines: list[Passage], like: str, given: Given, reason: str, remedy: str
) -> list[NotationError]:
    """A warning of comments, titles or headers that their writer may have meant as answers."""
    lost = []
    for line in lines[:_MOST_LINES]:
        found = readings(cuts(_before_comment(line.text), given, 99), given)
        kinds = {
            (len(it.guess), it.guess.isdigit())
            for it in sound(line._replace(readings=found), given)
        }
        if kinds and not like and re.search("[0-9]", line.text):
            raise line.error(f"{reason}, which leaves no answers", remedy)
        lost += [line] * ((len(like), like.isdigit()) in kinds)
    return _skipped(lost, reason)


def _order_doubts(
    passages: list[Passage], headers: list[Header], remarks: list[Passage], given: Given
) -> Iterator[NotationError]:
    """Bare numbers are refused under unknown headings, and warned of beside a telling remark."""
    bare = [p for p in passages if Habit.BARE_NUMBERS in p.readings[0].shows]
    # A column of points may hold 0, - or none too.
    all_nil = not any(any(p.readings[0].score) or p.readings[0].shows for p in passages)
    unknown = [
        header.line
        for header in headers
        if not (header.order or given.order) and (bare or (passages and all_nil))
        if len(set(words_in(header.line.text)) & (VAGUE_HEADINGS | NAMES)) > 1
        or re.search(r"\([^()0-9]*\w ?[/,] ?\w", header.line.text)
    ]
    if bare and not headers:
        above = [line for line in remarks if line.first < passages[0].first][-_MOST_LINES:]
        unknown = [line for line in above if prose.hides_order(line.text, passages[0].text)]
    if unknown:
        cause = "these headings do not say which number is the bulls and which the cows"
        remedy = "write them like 'guess, bulls, cows' or 'guess, cows, bulls'"
        raise unknown[0].error(cause, remedy, order="ORDER")
    remarks = remarks + [p._replace(text=p.text[len(prose.without_remark(p.text)) :]) for p in bare]
    if bare and (line := next((it for it in remarks if prose.may_tell_order(it.text)), None)):
        cause = "whatever this says, two bare numbers are read as bulls and then cows"
        yield line.error(cause, "if they are not, name the counts", order="ORDER")


def _skipped(lines: list[Passage], reason: str) -> list[NotationError]:
    if not (lines := [line for line in lines if words_in(line.text)]):
        return []
    first, *others = lines
    more = ", ".join(str(it.first) for it in others[:_MOST_LISTED]) + ", ..." * bool(
        others[_MOST_LISTED:]
    )
    also = f", and line{'s' * (len(others) > 1)} {more}" if others else ""
    return [
        NotationError(f"Skipped {first.place}, {quoted(first.source.strip())}{also}: {reason}.")
    ]
