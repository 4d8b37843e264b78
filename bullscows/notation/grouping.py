"""Which lines of a file make one answer, and which are prose."""

import re
from itertools import dropwhile, takewhile

from bullscows.core.rules import score
from bullscows.notation import prose
from bullscows.notation.lines import Cut, lone_guess, read_line, readings
from bullscows.notation.model import Given, Habit, Passage, Reading
from bullscows.notation.sentences import clue_score
from bullscows.notation.settle import sound, unreadable
from bullscows.notation.vocabulary import NAMES, NOTHING, ROLES, words_in

_MOST_SCORE_LINES = 4


def grouped(
    rows: list[Passage], given: Given, has_titles: bool
) -> tuple[list[Passage], list[Passage]]:
    """A passage for each answer, and the lines that are safe to pass over; or a refusal."""
    lones = [lone_guess(row.text, given, row.first) for row in rows]
    guesses = [it.guess for row in rows for it in row.readings if it.guess[1:]]
    guesses += [lone.guess for lone in lones if lone and lone.guess[2:]]
    of_digits = any(map(str.isdigit, guesses)) and (given.symbols or "0").isdigit()
    joins = not _has_one_a_line([row._replace(readings=sound(row, given)) for row in rows])
    passages: list[Passage] = []
    skipped: list[Passage] = []
    at = 0
    while at < len(rows):
        row, lone = rows[at], lones[at]
        lone = None if lone and of_digits and lone.guess.isalpha() else lone
        below = rows[at + 1 : at + 10] if joins else []
        passage, chatter, size = _answer(row, lone, below, given)
        # A clue that no guess above has taken belongs to the guess below it.
        after = lones[at + 1] if below and of_digits and not (lone or row.readings) else None
        if after and (clue := clue_score(row.text, len(after.guess))):
            passage = _joined([row, below[0]])._replace(readings=[Reading(after.guess, clue)])
            size = 2
        at += size
        # Prose may happen to read as a guess of letters: `Turn 10:`, or the title `Plan B`.
        is_prose = not prose.may_hold_score(row.text) if _has_digit(row) else not passages
        is_prose = is_prose and (of_digits or (row.text.rstrip().endswith(":") and _has_digit(row)))
        if passage.readings and not (is_prose and passage.readings[-1].guess.isalpha()):
            passages.append(passage)
            skipped += chatter
        # A program may repeat the guess with its score.
        elif not (lone and any(it.guess == lone.guess for p in below[:1] for it in p.readings)):
            skipped.append(passage)
    while passages[1:] and not given.palette.names and _is_title(*passages):
        skipped.append(passages.pop(0))
    skipped = sorted((line for line in skipped if line.text.strip("- ")), key=lambda it: it.first)
    last = (sound(passages[-1], given) or passages[-1].readings) if passages else []
    like = min(last, key=lambda reading: reading.unlikely).guess if last else "000"
    for line in skipped:
        is_title = has_titles and not (passages and passages[0].first < line.first)
        # Where guesses have lines of their own, a word alone may be one.
        is_title = is_title and not (
            joins and len(line.text.strip()) == len(like) and like.isalpha()
        )
        if prose.may_hold_answer(line.text, like, given, is_title):
            if passages and (lone := lone_guess(line.text, given)) and lone.guess[2:].isdigit():
                raise line.error("this guess has no score", "add one, or put # before the line")
            raise unreadable(line, given)
    if skipped and not passages:
        raise unreadable(skipped[0], given)
    return passages, skipped


def _has_one_a_line(rows: list[Passage]) -> bool:
    """Whether each line below the title is an answer. Then `hint 1 2` is a guess, not a score."""
    lengths = _lengths(rows[-1]) if rows else set()
    body = list(dropwhile(lambda row: not (lengths & _lengths(row) or _has_digit(row)), rows))
    # The `1 bull` under a word is its score, and not the guess 1.
    is_score = lengths == {1} and len(body) == 1
    return bool(lengths) and not is_score and all(lengths & _lengths(row) for row in body)


def _answer(
    head: Passage, lone: Cut | None, below: list[Passage], given: Given
) -> tuple[Passage, list[Passage], int]:
    """The longest answer that opens at a line, the prose inside it, and its number of lines."""
    if lone and len(lone.guess) == 1 != given.length:
        return head, [], 1  # A count of the lines.
    chatter = list(takewhile(lambda row: lone and prose.is_chatter(row.text), below))
    below = below[len(chatter) :][:_MOST_SCORE_LINES]
    below = list(takewhile(lambda row: not _opens_answer(row, head, lone, below[0]), below))
    for size in range(len(below), 0, -1):
        more = ", ".join(
            prose.score_line(it.text, lone.guess if lone else "") for it in below[:size]
        )
        if lone:
            found = readings([lone._replace(rest=f" {more}")], given)
        else:
            found = read_line(head.text, given, head.first, f", {more}")
        passage = _joined([head, *below[:size]])._replace(readings=found)
        # A remark must not swallow a line, which may be the prompt of another player.
        found = [it for it in sound(passage, given) if len(it.remark) < len(below[size - 1].text)]
        if any(it.remark or not it.unlikely for it in found):
            return passage, chatter, 1 + len(chatter) + size
    if lone and given.secret and len(lone.guess) == len(given.secret):
        return head._replace(readings=[Reading(lone.guess, score(given.secret, lone.guess))]), [], 1
    is_guess = lone and lone.guess[2:].isdigit()
    if is_guess and below and not re.search("[0-9]{3}|[0-9].[0-9]", below[0].text):
        return _joined([head, below[0]]), [], 2 + len(chatter)  # A refusal is to quote the score.
    return head, [], 1


def _opens_answer(row: Passage, head: Passage, lone: Cut | None, first: Passage) -> bool:
    """Whether a line that could go on with a score is rather the next guess: `cow`, `cows 0`."""
    if not (lone and lone.guess.isalpha()):
        return bool(_lengths(head) & _lengths(row)) and not lone
    *label, word = row.text.split()
    if row is not first and len(word) == len(lone.guess) and word.isalpha():
        return not any(map(prose.may_hold_score, label))  # `Cows: two`, `1 cow`
    is_bare = any(it.guess.isalpha() and Habit.BARE_NUMBERS in it.shows for it in row.readings)
    return is_bare and ":" not in row.text


def _joined(lines: list[Passage]) -> Passage:
    source, text = " ".join(it.source.strip() for it in lines), " ".join(it.text for it in lines)
    return Passage("line", lines[0].first, lines[-1].last, source, text)


def _is_title(first: Passage, *below: Passage) -> bool:
    """Whether the first line in a game of letters is a title. `Game A` reads as an answer too."""
    words = re.fullmatch(r"\W*+([a-z]++) ([1-9][0-9]|[^\W\d]++)\W*+", first.text)
    guess, name = words.groups() if words and first.last == first.first else ("", "")
    if not (name.isdigit() or name in NAMES or name in ("out", "zero")):
        return False
    ends = [words_in(it.text)[-1] for it in below]
    if name.isalpha() and not any(len(guess) in _lengths(it) for it in below):
        return True
    # It is an answer if another line writes its score in the same way.
    if name.isdigit() or name[1:]:
        is_answer = any(len(end) > 1 if name.isdigit() else end.isalpha() for end in ends)
    else:
        kin = {other for roles in ROLES if name in roles for other in roles}
        tallies = [end for it, end in zip(below, ends, strict=True) if not _has_digit(it)]
        is_answer = any(end in kin or set(end) <= kin for end in tallies)
        has_name = any(name in words_in(it.text)[-4:] for it in below)
        if not (is_answer or has_name or (NAMES | NOTHING).intersection(tallies)):
            return True
    if is_answer:
        return False
    raise first.error("this can be a title or an answer", "put # before a title, or write 1B0C")


def _lengths(passage: Passage) -> set[int]:
    return {len(reading.guess) for reading in passage.readings}


def _has_digit(passage: Passage) -> bool:
    return bool(re.search("[0-9]", passage.text))
