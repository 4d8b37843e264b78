"""Choosing one reading for each passage, by what the whole list has in common."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES, MAX_LENGTH
from bullscows.core.palette import NAME
from bullscows.core.rules import Answer, Score, spell_symbols
from bullscows.notation import vocabulary as known
from bullscows.notation.model import Given, Habit, NotationError, Passage, Reading, Written
from bullscows.notation.prose import may_tell_order
from bullscows.notation.text import printable
from bullscows.notation.vocabulary import words_in

TOO_MANY = f"The list is over the limit of {MAX_GUESSES:,} answers."
_EITHER_B = Habit.B_IS_BULL | Habit.B_IS_COW
_CLUE_OR_LABEL = {*known.CLUE_WORDS, *known.ASKING}
_COMMENT_OUT = "put # before a line that is no answer"
_DROPPED_ZERO = " (spreadsheets drop a leading zero)"
_MONTH = "(?:jan|feb|mar|apr|янв|фев|мар|апр|ene|abr)"
_DATE = rf"[0-9][-. /]{_MONTH}|{_MONTH}-[0-9]|[0-9]月|[0-9]/[0-9]+/20|\b20[0-9]{{2}}-[0-9]{{2}}-"


def settled(passages: Sequence[Passage], given: Given, before: Habit = Habit.NONE) -> Written:
    """The one way to read a list, or a refusal. `before` are the habits of earlier answers."""
    if len(passages) > MAX_GUESSES:
        raise InputError(TOO_MANY, remedy="give fewer")
    if not passages:
        return Written()
    habits = before | _habits(passages)
    passages = _alike([_possible(passage, given, habits) for passage in passages], given)
    habits = before | _habits(passages)
    passages = [_decided(passage, habits) for passage in passages]
    _check_turns(passages)
    return Written(
        tuple(Answer(p.readings[0].guess, *p.readings[0].score) for p in passages),
        tuple(printable(passage.source) for passage in passages),
        tuple(_doubts(passages, given)),
        habits,
    )


def sound(passage: Passage, given: Given) -> list[Reading]:
    """The readings that can stand, whatever the rest of the list says."""
    return [reading for reading in passage.readings if not _objection(passage, reading, given)]


def counts_turns(column: list[str]) -> bool:
    return any(column == [str(first + turn) for turn in range(len(column))] for first in (0, 1))


def unreadable(passage: Passage, given: Given) -> InputError:
    """The refusal of a passage that has no reading, with its likeliest cause."""
    if re.search(_DATE, passage.text):
        cause = "this holds a date, which a spreadsheet makes of a score like 1-2"
        return passage.error(cause, "write scores as 1B2C, and put # before other lines")
    try:
        names = re.findall(NAME, re.split(r"(?<=\w)[ ,]*(?:[:=0-9]| -)", passage.text)[0])
        given.palette.read(" ".join(n for n in names if n not in known.ASKING and not n.isdigit()))
    except InputError as error:
        return passage.error(error.cause.removesuffix("."), error.remedy)
    words = words_in(passage.text.partition(" ")[2])
    if sum(word in known.COLOURS for word in words) > 1 and not given.palette.names:
        return passage.error("cannot read these colours", "use letters", colors="red,green,...")
    if given.palette.names and ":" not in passage.text:
        return passage.error("cannot tell the guess from its score", "put a colon between them")
    if known.VAGUE_HEADINGS.intersection(words) and known.LONG_NAMES.isdisjoint(words):
        unknown = [it for it in words if it[1:].isalpha() and it not in _CLUE_OR_LABEL]
        unknown = [it for it in unknown if not given.palette.matches(it)]
        cause = f"has the word {quoted(unknown[0])}" if unknown else "does not settle both counts"
        remedy = "say how many are well placed and how many misplaced, or write it like 0123 1B2C"
        return passage.error(f"cannot read this clue, as it {cause}", remedy)
    remedy = "write a guess, its bulls and its cows, as in '0123 1 2' or '0123 1B2C'"
    remedy += f", or {_COMMENT_OUT}" * (passage.unit == "line")
    return passage.error("cannot read this as one answer", remedy)


def _objection(passage: Passage, reading: Reading, given: Given) -> NotationError | None:
    guess, size, (bulls, cows) = reading.guess, len(reading.guess), reading.score
    fitting: dict[str, object] = {} if given.length in (None, size) else {"length": size}
    if size > MAX_LENGTH:
        return passage.error(f"the guess has {size} symbols, and the limit is {MAX_LENGTH}")
    if given.symbols is None and not (guess.isdigit() or guess.isalpha()):
        return passage.error("the guess mixes digits and letters", "correct it", symbols="0-9a-f")
    if given.symbols and (strangers := [it for it in guess if it not in given.symbols]):
        fitting["symbols"] = "0-9" if guess.isdigit() else "a-z" if guess.isalpha() else "0-9a-z"
        remedy = f"use only {spell_symbols(given.symbols)}"
        return passage.error(f"the guess holds {quoted(strangers[0])}", remedy, **fitting)
    if fitting:
        remedy = "correct it" + _DROPPED_ZERO * (passage.unit == "line" and guess.isdigit())
        return passage.error(f"the guess has length {size}, not {given.length}", remedy, **fitting)
    if cows < 0:
        return passage.error("the total is less than the bulls", "check the order of the numbers")
    if bulls + cows > size:
        if Habit.BARE_NUMBERS in reading.shows and max(bulls, cows) <= size:
            fitting["order"] = "total-bulls" if bulls >= cows else "bulls-total"
        cause = f"{_in_words(reading.score)} add up to more than {size}, the length of the guess"
        remedy = "count each symbol once, as a bull or as a cow"
        remedy += f", or {_COMMENT_OUT}" * guess.isalpha()
        return passage.error(cause, remedy, **fitting)
    return None


def _habits(passages: Iterable[Passage]) -> Habit:
    return reduce(or_, (reading.shows for p in passages for reading in p.readings), Habit.NONE)


def _possible(passage: Passage, given: Given, habits: Habit) -> Passage:
    """A passage with only the readings that can stand. It is refused if none can."""
    habits |= _EITHER_B if Habit.DASH_IS_COW in habits else _EITHER_B | Habit.DASH_IS_BLANK
    usual = passage._replace(readings=[r for r in passage.readings if r.needs in habits])
    if readings := sound(usual, given):
        return passage._replace(readings=readings)
    if not passage.readings or re.search(_DATE, passage.text):
        raise unreadable(passage, given)
    if usual.readings and (objection := _objection(passage, usual.readings[0], given)):
        raise objection
    raise passage.error("the dash may be a minus or a separator", "write '0 1' or '+0 -1'")


def _alike(passages: list[Passage], given: Given) -> list[Passage]:
    """The passages with only the readings of a length and an alphabet that all of them can have."""

    def kinds(readings: Iterable[Reading]) -> set[tuple[int, bool]]:
        return {(len(it.guess), it.guess.isalpha() and not given.symbols) for it in readings}

    top, common = passages[0], kinds(passages[0].readings)
    for passage in passages:
        if not (common := common & kinds(passage.readings)):
            here, letters = min(kinds(_likely(passage.readings)))
            there, top_letters = min(kinds(_likely(top.readings)))
            if letters != top_letters:
                passage, top = (passage, top) if letters else (top, passage)
                cause = f"this has letters for a guess, but {top.place} has digits"
                raise passage.error(cause, _COMMENT_OUT, symbols="0-9a-f")
            cause = f"the guesses have unequal lengths, {here} here and {there} at {top.place}"
            raise passage.error(cause, "write each in full" + _DROPPED_ZERO * (not letters))
    common = common.intersection(*(kinds(_likely(p.readings)) for p in passages)) or common
    return [p._replace(readings=[r for r in p.readings if kinds([r]) <= common]) for p in passages]


def _likely(readings: Sequence[Reading]) -> Sequence[Reading]:
    return [reading for reading in readings if not reading.unlikely] or readings


def _decided(passage: Passage, habits: Habit) -> Passage:
    """A passage with its one reading. Until a list shows what B is, it is either."""
    ruled_out = _EITHER_B & ~habits if habits & _EITHER_B else Habit.NONE
    first, *others = _likely([r for r in passage.readings if not r.needs & ruled_out])
    rivals = [other for other in others if (other.guess, other.score) != (first.guess, first.score)]
    if not rivals:
        return passage._replace(readings=[first])
    if first.needs & _EITHER_B and all(rival.guess == first.guess for rival in rivals):
        cause = "B can be a bull (as in 1B2C) or a cow (as in 1A2B), and no other answer settles it"
        count = sum(first.score)
        raise passage.error(cause, f"write {count}B0C for bulls or 0A{count}B for cows")
    rival = max(rivals, key=lambda rival: rival.guess != first.guess)
    one, other = (f"{it.guess} with {_in_words(it.score)}" for it in (first, rival))
    remedy = "write it like {}:{},{}".format(first.guess, *first.score)
    raise passage.error(f"this can be {one}, or {other}", remedy)


def _check_turns(passages: Sequence[Passage]) -> None:
    """Refuse bare line numbers that do not count up: they may be the start of each guess."""
    numbered = [(p, turn) for p in passages if (turn := p.readings[0].turn) is not None]
    for count, (passage, turn) in enumerate(numbered):
        before, last = numbered[count - 1]
        if len(guess := passage.readings[0].guess) == 3:
            # This is how thousands are written, so only a full count from the top will do.
            counts_up = len(numbered) == len(passages) and turn == count + min(numbered[0][1], 1)
        else:
            # A line that was struck out leaves a gap.
            counts_up = count == 0 or 0 < turn - last <= passage.first - before.first
        if not counts_up:
            cause = f"{turn} may number the line or start the guess, as the lines do not count up"
            raise passage.error(cause, f"write '{turn}{guess}' or '{turn}) {guess}'")


def _doubts(passages: Sequence[Passage], given: Given) -> Iterator[NotationError]:
    """Warnings of a second reading that is as plausible as the one chosen."""
    blank = [p for p in passages if p.readings[0].needs is Habit.DASH_IS_BLANK]
    for passage in [p for p in blank if re.search(r"- ?-\W*$", p.text)][:1]:
        yield passage.error("read as no bulls and no cows", "if the dashes are cows, write 0B2C")
    # The remark of `1 bull (and maybe 2 cows)` may hold the count that went unsaid.
    halves = [p for p in passages if 0 in p.readings[0].score]
    for passage in [p for p in halves if may_tell_order(p.readings[0].remark)][:1]:
        yield passage.error("its end is taken for a remark", "if it counts, write it like 1B2C")
    chosen = [passage.readings[0] for passage in passages]
    spaced = [it.guess for it, p in zip(chosen, passages, strict=True) if it.guess not in p.text]
    is_open = not (given.length or re.search("[0-9]", chosen[0].label))
    is_open = is_open and bool(spaced[1:] or (spaced and chosen[0].label.strip().isalpha()))
    if is_open and spaced[0][2:] and counts_turns([it.guess[0] for it in chosen]):
        cause = f"The first column counts up, but is read as part of each guess: {spaced[0]}."
        yield NotationError(cause, "if it numbers the lines, remove it", length=len(spaced[0]) - 1)


def _in_words(score: Score) -> str:
    bulls, cows = score
    return f"{bulls} bull{'s' * (bulls != 1)} and {cows} cow{'s' * (cows != 1)}"
