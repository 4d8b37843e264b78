"""Every way to cut one line into a line number, a guess and a score."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import Answer, Code
from bullscows.notation.scores import Meaning, meanings
from bullscows.notation.text import FILLER, unquoted

MARKED_NUMBER = r"([0-9]{1,4}) ?(?:[)\]]\.?|\.(?![0-9]\b))"
THOUSANDS = r"[0-9]{1,3}(?:[,. ][0-9]{3})++"
_LABEL = r"guess|try|turn|round|move|attempt|step|row|no\.?|ход|попытка|intento|turno"
_BARE_NUMBER = rf"(?:(?:{_LABEL}) ?)?([0-9]{{1,4}})[ \t,;:|/=-]++"
_GAP = r"[ \t,;|/.-]++"
_OPENERS = FILLER + "-*>"  # A line may be a bullet, a quotation or a row of a table.


class Turn(NamedTuple):
    """Digits that were taken for a line number but may open the guess, and the line they are on."""

    number: int
    line: int


class Reading(NamedTuple):
    """One way to understand a line."""

    guess: Code
    meaning: Meaning
    turn: Turn | None = None

    @property
    def answer(self) -> Answer:
        return Answer(self.guess, *self.meaning.score)


class Entry(NamedTuple):
    """The text of one answer, where it stands ("line 3"), and all the ways to read it."""

    place: str
    text: str
    readings: list[Reading]

    def refusal(self, reason: str) -> InputError:
        return InputError(f"{self.place.capitalize()}, {quoted(self.text.strip())}: {reason}.")


def readings(text: str, line: int = 1) -> list[Reading]:
    """All the readings of a normalised line, with a line number and without."""
    text = _trimmed(text)
    found = unnumbered_readings(text)
    if label := re.match(r"guess[ :=]++(?=\w\w)", text):
        found += unnumbered_readings(text[label.end() :])
    if (marked := re.match(MARKED_NUMBER, text)) and int(marked[1]) <= max(line, 99):
        # The stop of `1.234` may only mark the thousands.
        turn = Turn(int(marked[1]), line) if re.match(r"[0-9]++\.[0-9]{3}\b", text) else None
        found += [r._replace(turn=turn) for r in unnumbered_readings(text[marked.end() :])]
    elif bare := re.match(_BARE_NUMBER, text):
        rest = _trimmed(text[bare.end() :])
        is_labelled = ":" in bare[0] or bare.start(1) > 0
        turn = None if is_labelled else Turn(int(bare[1]), line)
        # Bare digits are more likely a guess, unless they look like a count of lines.
        found += [
            reading._replace(turn=turn)
            for reading in unnumbered_readings(rest)
            if len(reading.guess) > 1
            and (rest.startswith(reading.guess) or ":" in bare[0])
            and (len(bare[1]) < min(len(reading.guess), 3) or int(bare[1]) <= line)
        ]
    return found


def unnumbered_readings(text: str) -> list[Reading]:
    """The readings of a normalised line that opens with its guess."""
    return [
        Reading(guess, meaning._replace(strained=True) if strained else meaning)
        for guess, rest, strained in _cuts(_trimmed(text))
        for meaning in meanings(rest)
    ]


def _trimmed(text: str) -> str:
    return unquoted(text).lstrip(_OPENERS)


def _cuts(text: str) -> Iterator[tuple[Code, str, bool]]:
    """Each guess that can open the text, the rest, and whether it is a strain to cut there."""
    # Korean and Japanese put no space between digits and a word.
    if whole := re.match(r"[a-z0-9]++(?:(?<=[0-9])|(?!\w))", text):
        yield whole[0], text[whole.end() :], False
    # A spreadsheet's 1,234 would otherwise pass for line 1 and the guess 234.
    if grouped := re.match(THOUSANDS, text):
        rest = text[grouped.end() :]
        if re.match(" " if "," in grouped[0] else r" *+[;|\t]", rest) or rest[:1] in ";|\t":
            yield re.sub("[,. ]", "", grouped[0]), rest, False
    yield from _spaced_cuts(text)


def _spaced_cuts(text: str) -> Iterator[tuple[Code, str, bool]]:
    """The cuts in an evenly spaced run of symbols, whose last few may belong to the score."""
    run = re.match(rf"[a-z0-9]({_GAP})[a-z0-9]\b(?:\1[a-z0-9]\b)*+", text)
    if not run:
        return
    gap = run[1]
    symbols = run[0].replace(gap, "")
    after = re.split(r"\w", text[run.end() :], maxsplit=1)[0]
    # The 1 of `4 3 2 1-0` clings to the score, and that of `4 3 2 1 - 0` to the guess.
    clings_to_score = gap.isspace() and after in (",", "-", "/", ".")
    clings_to_guess = len(after.expandtabs()) > len(gap.expandtabs()) and "," not in after
    longest = len(symbols) - clings_to_score
    for size in range(2, min(longest, MAX_LENGTH + 1) + 1):
        rest = text[size + (size - 1) * len(gap) :]
        torn = clings_to_guess and size < len(symbols) and bool(text[run.end() :].strip(FILLER))
        # `5 1 0` is how the game itself prints an answer at length 1.
        yield symbols[:size], rest, torn or (size == 2 and rest.rstrip(FILLER) == gap + "0")
