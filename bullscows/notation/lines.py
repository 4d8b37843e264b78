"""Every way to cut a normalised line into a label, a guess and a score."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.palette import NAME
from bullscows.core.rules import Code
from bullscows.notation.model import Given, Reading
from bullscows.notation.prose import is_prompt, score_in, without_remark
from bullscows.notation.scores import scored
from bullscows.notation.sentences import clue_score
from bullscows.notation.text import FILLER, unquoted

THOUSANDS = r"[0-9]{1,3}(?:[,. ][0-9]{3})++"
_OPENERS = FILLER + "-*>"  # A line may be a bullet, a quotation or a row of a table.
_TURN = r"guess|try|turn|round|move|attempt|step|row|no\.?|ход|попытка|intento|turno"
# `3.`, `3)`, `3:`, `Guess 3:` or `3`; but the 1 of `guess 1 2 3 4` is a symbol.
_NUMBER = (
    rf"((?:{_TURN}) ?#?)?([0-9]{{1,4}})"
    r"(?:( ?[)\]]\.?| ?\.(?![0-9]\b))|( ?:)|(?(1)(?![ \t,;|/=-]++\w\b))[ \t,;|/=-]++)"
)


class Cut(NamedTuple):
    """A guess in a line, and the text after it. The other fields are those of a `Reading`."""

    guess: Code
    rest: str
    unlikely: bool = False
    label: str = ""
    turn: int | None = None


def read_line(text: str, given: Given, line: int = 1, more: str = "") -> list[Reading]:
    """The readings of a line this far down its list, whose score may go on with `more`."""
    return next(filter(None, (readings(it, given, more) for it in _cuts(text, given, line))), [])


def lone_guess(text: str, given: Given, line: int = 1) -> Cut | None:
    """The cut of a line that holds a guess and no score."""
    cuts = chain.from_iterable(_cuts(text, given, line))
    return next((cut for cut in cuts if not cut.rest.strip(FILLER + "?")), None)


def readings(cuts: Iterable[Cut], given: Given, more: str = "") -> list[Reading]:
    found = []
    for guess, rest, unlikely, label, turn in cuts:
        text, remark = rest + more, ""
        if not (scores := scored(guess, text, given.order)):
            remark = text[len(short := without_remark(text)) :]
            scores = scored(guess, short, given.order) if remark else []
        for it in scores:
            odd = unlikely or it.unlikely or bool(remark)
            found.append(it._replace(unlikely=odd, label=label, turn=turn, remark=remark))
    return found


def _cuts(text: str, given: Given, line: int) -> Iterator[list[Cut]]:
    """Sets of cuts, plainest first. A later set counts only if those before cannot be read."""
    text = unquoted(text).lstrip(_OPENERS)

    def after(end: int, shortest: int, turn: int | None = None) -> list[Cut]:
        cuts = _guesses(text[end:].lstrip(_OPENERS), given)
        return [c._replace(label=text[:end], turn=turn) for c in cuts if len(c.guess) >= shortest]

    plain = after(0, 1)
    if word := re.match(r"guess[ :=]++(?=\w\w)", text):
        plain += after(word.end(), 2)
    if (number := re.match(_NUMBER, text)) and (turn := int(number[2])) <= max(line, 99):
        if number[1] or number[3] or number[4]:
            is_thousands = re.match(r"[0-9]++\.[0-9]{3}\b", text)
            plain += after(number.end(), 1 if number[3] else 2, turn if is_thousands else None)
        else:
            # Bare digits are more likely a guess, unless they look like a count of lines. Before
            # a spaced guess they are a part of it, unless the length says otherwise.
            cuts = after(number.end(), 2 if turn <= line else len(number[2]) + 1, turn)
            is_spaced = bool(re.match(r"\w\b", text[number.end() :]))
            plain += [c._replace(unlikely=is_spaced) for c in cuts if given.length or not is_spaced]
    yield plain
    yield [_told(cut) for cut in plain if score_in(cut.rest) != cut.rest]
    # Any words may stand before a guess of digits. Before letters they need a mark: `Ann:`, `A.`
    for start in islice(re.finditer(r"\b(?=[0-9])|(?<=[:>?.)])", text[:120]), 10):
        if is_prompt(text[: start.start()]):
            cuts = after(start.start(), 3)
            marked = text[: start.start()].rstrip().endswith(tuple(":>?.)"))
            yield [_told(cut) for cut in cuts if marked or cut.guess.isdigit()]
    # A clue may stand before its guess.
    if turned := re.fullmatch(r"([^:=]{12,200})[:=-] *+([0-9]{3,})\W*+", text):
        yield [Cut(turned[2], f" {turned[1]}")] if clue_score(turned[1], len(turned[2])) else []


def _told(cut: Cut) -> Cut:
    """A cut without the words that introduce its score. But in `you got 1`, `you` is no guess."""
    is_prose = cut.guess.isalpha() and re.match(" *[a-z]", cut.rest)
    rest = score_in(cut.rest)
    return cut if is_prose or not rest.strip(FILLER) else cut._replace(rest=rest)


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
    if run := re.match(r"[a-z0-9]([ \t,;|/.-]++)[a-z0-9]\b(?:\1[a-z0-9]\b)*+", text):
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
