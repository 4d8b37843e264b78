"""Choosing one reading for each entry, by what the whole list has in common."""

import re
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES, MAX_LENGTH
from bullscows.core.rules import Answer, Code, spell_symbols
from bullscows.notation.lines import Entry, Reading
from bullscows.notation.scores import Habit
from bullscows.notation.text import normalised, printable

_MEANINGS_OF_B = {Habit.B_IS_BULL, Habit.B_IS_COW}
_DROPPED_ZERO = "spreadsheets drop a leading zero"
_MONTH = "(?:jan|feb|mar|apr|янв|фев|мар|апр|ene|abr)"
_DATE = (
    rf"[0-9][-. /]{_MONTH}|{_MONTH}-[0-9]|[0-9]月"
    r"|\b[0-9]{1,2}([/.-])[0-9]{1,2}\1[0-9]{2,4}\b|\b20[0-9]{2}-[0-9]{2}-[0-9]{2}\b"
)


class Notepad(NamedTuple):
    """The answers read, the user's own text for each, and a warning for what was passed over."""

    answers: tuple[Answer, ...] = ()
    sources: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class Given(NamedTuple):
    """The rule options that bear on reading; None where the user gave none."""

    length: int | None
    symbols: str | None
    live: bool = False  # In a dialogue no spreadsheet is to blame, and the options are fixed.

    def objection(self, reading: Reading) -> str | None:
        """Why a reading cannot stand, whatever the rest of the list says; None if it can."""
        guess, bulls, cows = reading.answer
        size = len(guess)
        if size > MAX_LENGTH:
            return f"the guess has {size} symbols, and the limit is {MAX_LENGTH}"
        if self.symbols is None:
            if not (guess.isdigit() or guess.isalpha()):
                return "the guess mixes digits and letters; correct it, or give --symbols 0-9a-f"
        elif strangers := [symbol for symbol in guess if symbol not in self.symbols]:
            return (
                f"the guess holds {quoted(strangers[0])}; "
                f"use only {spell_symbols(self.symbols)}, or {self._options_for(guess)}"
            )
        if self.length not in (None, size):
            dropped = not self.live and guess.isdigit() and size + 1 == self.length
            return (
                f"the guess has length {size}, not {self.length}; correct it"
                f"{f' ({_DROPPED_ZERO})' if dropped else ''}, or {self._options_for(guess)}"
            )
        if bulls + cows > size:
            return (
                f"{_in_words(reading.answer)} add up to more than {size}, the length of the guess; "
                "count each symbol once, as a bull or as a cow"
            )
        return None

    def _options_for(self, guess: Code) -> str:
        """Advice that names the options under which a guess would stand."""
        options = [] if self.length in (None, len(guess)) else [f"--length {len(guess)}"]
        if self.symbols is not None and not set(guess) <= set(self.symbols):
            symbols = "0-9" if guess.isdigit() else "a-z" if guess.isalpha() else "0-9a-z"
            options.append(f"--symbols {symbols}")
        return f"{'start again with' if self.live else 'give'} {' '.join(options)}"

    def sound(self, readings: Iterable[Reading]) -> list[Reading]:
        return [reading for reading in readings if not self.objection(reading)]


def too_many() -> InputError:
    return InputError(f"The list is over the limit of {MAX_GUESSES:,} answers; give fewer.")


def settled(entries: Sequence[Entry], given: Given, known: Set[Habit] = frozenset()) -> Notepad:
    """The one way to read a list, or a refusal. `known` are habits shown outside the list."""
    if len(entries) > MAX_GUESSES:
        raise too_many()
    if not entries:
        return Notepad()
    signs = Habit.SIGNS in _shown(entries) | known
    # Checked first for the sake of the message, and again once the readings are fewer.
    _check_one_alphabet(entries, given)
    entries = _of_one_length([_sound(entry, given, signs=signs) for entry in entries])
    _check_one_alphabet(entries, given)
    # Where nothing speaks for either meaning of B, both stand.
    ruled_out = _MEANINGS_OF_B - ((_shown(entries) | known) & _MEANINGS_OF_B or _MEANINGS_OF_B)
    answers = tuple(_answer(entry, ruled_out) for entry in entries)
    _check_turns(entries)
    return Notepad(answers, tuple(printable(entry.text) for entry in entries))


def habits(readings: Iterable[Reading]) -> set[Habit]:
    return {reading.meaning.shows for reading in readings if reading.meaning.shows}


def _shown(entries: Iterable[Entry]) -> set[Habit]:
    return habits(reading for entry in entries for reading in entry.readings)


def _sound(entry: Entry, given: Given, *, signs: bool) -> Entry:
    """An entry with only the readings that can stand. It is refused if none can."""
    readings = [r for r in entry.readings if signs or r.meaning.needs is not Habit.SIGNS]
    if sound := given.sound(readings):
        return entry._replace(readings=sound)
    if re.search(_DATE, normalised(entry.text)):
        raise entry.refusal(
            "this holds a date, which a spreadsheet makes of a score like 1-2; "
            "write scores as 1B2C, and put # before a line that is no answer"
        )
    if readings:
        raise entry.refusal(str(given.objection(readings[0])))
    if entry.readings:
        raise entry.refusal(
            "the dash may be a minus or a separator; give both counts, as in '0 1' or '+0 -1'"
        )
    raise entry.refusal(
        "cannot read this as one answer; write a guess, its bulls and its cows, "
        "as in '0123 1 2' or '0123 1B2C'"
    )


def _of_one_length(entries: list[Entry]) -> list[Entry]:
    """The entries with only the readings of a length that all of them can have."""
    common = _lengths(entries[0].readings)
    for entry in entries:
        lengths = _lengths(entry.readings)
        if not common & lengths:
            raise entry.refusal(
                f"the guesses have unequal lengths, {min(lengths)} here and {min(common)} at "
                f"{entries[0].place}; write each in full ({_DROPPED_ZERO})"
            )
        common &= lengths
    common = common.intersection(*(_lengths(_natural(e.readings)) for e in entries)) or common
    return [e._replace(readings=[r for r in e.readings if len(r.guess) in common]) for e in entries]


def _lengths(readings: Iterable[Reading]) -> set[int]:
    return {len(reading.guess) for reading in readings}


def _natural(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if not reading.meaning.strained] or readings


def _answer(entry: Entry, ruled_out: Set[Habit]) -> Answer:
    """The one answer that an entry can still be."""
    readings = [reading for reading in entry.readings if reading.meaning.needs not in ruled_out]
    first, *others = dict.fromkeys(reading.answer for reading in readings)
    if not others:
        return first
    if rival := next((other for other in others if other.guess != first.guess), None):
        raise entry.refusal(
            f"this can be {first.guess} with {_in_words(first)}, or {rival.guess} with "
            f"{_in_words(rival)}; write it like {first.guess}:{first.bulls},{first.cows}"
        )
    if count := _bare_b(readings):
        raise entry.refusal(
            f"B can be a bull (as in 1B2C) or a cow (as in 1A2B), and the other answers do not "
            f"settle it; write {count}B0C for bulls or 0A{count}B for cows"
        )
    raise entry.refusal(
        f"this can be {_in_words(first)}, or {_in_words(others[0])}; name both counts, as in 1B2C"
    )


def _check_turns(entries: Sequence[Entry]) -> None:
    """Refuse bare line numbers that do not count up: they may be the start of each guess."""
    turns = [
        entry.readings[0].turn if all(reading.turn for reading in entry.readings) else None
        for entry in entries
    ]
    first = turns[0].number if turns[0] else 1
    last = None
    for index, (entry, turn) in enumerate(zip(entries, turns, strict=True)):
        if not turn:
            continue
        if len(entry.readings[0].guess) == 3:
            # This is how thousands are written, so only a full count from the top will do.
            counts_up = first <= 1 and turn.number == first + index
            counts_up = counts_up and all(turns[max(index - 1, 0) : index + 2])
        else:
            # A line that was struck out leaves a gap.
            counts_up = not last or 0 < turn.number - last.number <= turn.line - last.line
        if not counts_up:
            guess = entry.readings[0].guess
            raise entry.refusal(
                f"{turn.number} may be a line number or the start of the guess, as the lines do "
                f"not count up; write '{turn.number}{guess}' or '{turn.number}) {guess}'"
            )
        last = turn


def _bare_b(readings: list[Reading]) -> int:
    """The count that a bare B stands for; 0 if there is no bare B."""
    return max(r.meaning.score.bulls * (r.meaning.needs is Habit.B_IS_BULL) for r in readings)


def _check_one_alphabet(entries: Sequence[Entry], given: Given) -> None:
    """Among digits, letters are more likely a title or a sum, like `Game 12`, than a guess."""
    kinds = [{reading.guess.isalpha() for reading in entry.readings} for entry in entries]
    if given.symbols is None and {True} in kinds and {False} in kinds:
        digits = entries[kinds.index({False})]
        if any(reading.guess.isdigit() for reading in digits.readings):
            raise entries[kinds.index({True})].refusal(
                f"this has letters for a guess, but {digits.place} has digits; put # before a "
                "line that is no answer, or give --symbols 0-9a-f"
            )


def _in_words(answer: Answer) -> str:
    _, bulls, cows = answer
    return f"{bulls} bull{'s' * (bulls != 1)} and {cows} cow{'s' * (cows != 1)}"
