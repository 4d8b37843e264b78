"""Every way to cut a normalised line into a label, a guess and a score."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.palette import NAME
from bullscows.core.rules import Code
from bullscows.notation.model import Given, Reading
from bullscows.notation.prose import is_prompt, score_in
from bullscows.notation.scores import scored
from bullscows.notation.text import FILLER, unquoted
from bullscows.notation.vocabulary import ASKING, SPEAKERS, TURNS, words_in

THOUSANDS = r"[0-9]{1,3}(?:[,. ][0-9]{3})++"
_OPENERS = FILLER + "-*>"  # A line may be a bullet, a quotation or a row of a table.
_LABEL_WORD = re.compile(r"[ ,]*+(?:[0-9]++(?=st|nd|rd|th))?([^\W\d]++)")
# The 1 of `guess 1 2 3 4` is a symbol, and `guess 123` is no turn.
_LABEL_NUMBER = re.compile(
    r"[ .#(\[]*+(?:[0-9]{1,4}(?: ?(?:/|of) ?[0-9]++)?(?= ?[:)\]])|[0-9]{1,2}\b(?![ ,-][0-9]\b)"
    r"|[a-z](?=[:.)]| -))"
)


class Cut(NamedTuple):
    """A guess in a line, and the text after it. The other fields are those of a `Reading`."""

    guess: Code
    rest: str
    unlikely: bool = False
    label: str = ""
    turn: int | None = None


def cuts(text: str, given: Given, line: int = 1) -> list[Cut]:
    """The cuts of a line that is at most this far down its list."""
    text = unquoted(text).lstrip(_OPENERS)
    found = list(_guesses(text, given))
    for label, turn, shortest in _labels(text, line):
        rest = text[len(label) :].lstrip(_OPENERS)
        # A bare number before a spaced guess is a part of it, unless the length says otherwise.
        unlikely = turn is not None and bool(re.match(r"\w\b", rest))
        for cut in _guesses(rest, given) if given.length or not unlikely else ():
            if len(cut.guess) >= shortest:
                found.append(Cut(cut.guess, cut.rest, cut.unlikely or unlikely, label, turn))
    # Any words may be a prompt, but in `love: bull cow` they are the guess.
    for mark in islice(re.finditer("[:>?]", text[:100]), 2):
        if is_prompt(label := text[: mark.end()]) and not readings(found, given):
            prompted = _guesses(text[mark.end() :].lstrip(_OPENERS), given)
            found += [cut._replace(label=label) for cut in prompted if len(cut.guess) > 2]
    return found


def readings(cuts: Iterable[Cut], given: Given, more: str = "") -> list[Reading]:
    """The readings of some cuts, whose score may go on with `more`."""
    found = []
    for guess, rest, unlikely, label, turn in cuts:
        # In `you got 1 bull`, `you` is no guess.
        is_prose = guess.isalpha() and re.match(" *[a-z]", rest) and not given.palette.names
        for it in scored(guess, (rest if is_prose else score_in(rest)) + more, given.order):
            found.append(it._replace(unlikely=unlikely or it.unlikely, label=label, turn=turn))
    return found


def lone_guess(cuts: Iterable[Cut]) -> Cut | None:
    """The cut of a line that holds a guess and no score."""
    lone = [cut for cut in cuts if not cut.rest.strip(FILLER)]
    return min(lone, key=lambda cut: (cut.turn is not None, -len(cut.label)), default=None)


def _labels(text: str, line: int) -> Iterator[tuple[str, int | None, int]]:
    """Each label, its number if that may be part of the guess, and the shortest guess after it."""
    end = 0
    number = re.match(r"([0-9]{1,4})(?:( ?[)\]]\.?| ?\.(?![0-9]\b))|( ?:)|[ \t,;|/=-]++)", text)
    if number and (turn := int(number[1])) <= max(line, 99):
        if number[2] or number[3]:
            is_thousands = re.match(r"[0-9]++\.[0-9]{3}\b", text)
            yield text[: (end := number.end())], turn if is_thousands else None, 2 - bool(number[2])
        else:  # Bare digits are more likely a guess, unless they look like a count of lines.
            yield number[0], turn, 2 if turn <= line else len(number[1]) + 1
    elif letter := re.match(r"[a-z](?:\)|\. )", text):
        yield text[: (end := letter.end())], None, 2
    # `Code`, `Clue 2:`, `Hint A:`, `My guess is`, `Guess 1 is`, `2nd try`
    while end < 80 and (word := _LABEL_WORD.match(text, end)):
        if (name := "".join(words_in(word[1]))) not in ASKING and name not in SPEAKERS:
            break
        yield text[: (end := word.end())], None, 2
        if name in TURNS and (number := _LABEL_NUMBER.match(text, end)):
            yield text[: (end := number.end())], None, 2


def _guesses(text: str, given: Given) -> Iterator[Cut]:
    """Each guess that can open the text."""
    if given.palette.names:
        yield from _named_guess(text, given)
        return
    # Korean and Japanese put no space between digits and a word.
    if whole := re.match(r"[a-z0-9]++(?:(?<=[0-9])|(?!\w))", text):
        yield Cut(whole[0], text[whole.end() :])
    # A spreadsheet's 1,234 would otherwise pass for line 1 and the guess 234.
    if grouped := re.match(THOUSANDS, text):
        rest = text[grouped.end() :]
        if re.match(" " if "," in grouped[0] else r" *+[;|\t]", rest) or rest[:1] in ";|\t":
            yield Cut(re.sub("[,. ]", "", grouped[0]), rest)
    # In an evenly spaced run of symbols, the last few may belong to the score.
    if run := re.match(r"[a-z0-9]([ \t,;|/.\[\]-]++)[a-z0-9]\b(?:\1[a-z0-9]\b)*+", text):
        gap, after_run, symbols = run[1], text[run.end() :], run[0].replace(run[1], "")
        after = re.split(r"\w", after_run, maxsplit=1)[0]
        # The 1 of `4 3 2 1-0` clings to the score, and that of `4 3 2 1 - 0` to the guess.
        clings_to_score = gap.isspace() and after in (",", "-", "/", ".")
        clings_to_guess = len(after.expandtabs()) > len(gap.expandtabs()) and "," not in after
        for size in range(2, min(len(symbols) - clings_to_score, MAX_LENGTH + 1) + 1):
            rest = text[size + (size - 1) * len(gap) :]
            torn = clings_to_guess and size < len(symbols) and bool(after_run.strip(FILLER))
            # `5 1 0` is how the game itself prints an answer at length 1.
            yield Cut(
                symbols[:size], rest, torn or (size == 2 and rest.rstrip(FILLER) == gap + "0")
            )


def _named_guess(text: str, given: Given) -> Iterator[Cut]:
    """Names of colours up to a change of gap, since `black` may be a peg of the score."""
    words = list(islice(re.finditer(NAME, text), given.length or MAX_LENGTH + 1))
    gaps = [text[before.end() : word.start()].strip(" ") for before, word in pairwise(words)]
    end = words[0].end() if words else 0
    for gap, (before, word) in zip(gaps, pairwise(words), strict=True):
        is_even = gap in (gaps[0], "") and not re.search("[:=]", gap)
        if not (is_even and given.palette.matches(before[0]) and given.palette.matches(word[0])):
            break
        end = word.end()
    with suppress(InputError):
        if guess := given.palette.read(text[:end]):
            yield Cut(guess, text[end:])
