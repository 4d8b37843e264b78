"""Where the title ends in a list with no header. In a game of letters, `Game A` reads as both."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bullscows.notation.lines import Entry, Reading
from bullscows.notation.settle import Given
from bullscows.notation.spellings import NAMES, ROLES, skeleton
from bullscows.notation.tables import Line

# Scores of one word that also end ordinary titles: `Plan B`, `Team Black`, `Time out`.
_DOUBTFUL = NAMES | {"out", "zero"}


@dataclass
class _Below:
    """How the answers below a line are written."""

    lengths: set[int] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    uncounted: set[str] = field(default_factory=set)  # The score words of lines with no digit.

    def add(self, line: Line, readings: list[Reading]) -> None:
        self.lengths |= {len(reading.guess) for reading in readings}
        words = _score_words(line)
        names = {n for word in words for n in ([word] if word in NAMES else _tally(word))}
        self.names |= names
        if not _has_digit(line):
            self.uncounted |= names | set(words)


def title_size(lines: Sequence[Line], entries: Sequence[Entry], given: Given) -> int:
    """How many of the opening lines are a title. One that may as well be an answer is refused."""
    of_digits = given.symbols is None and any(
        reading.guess.isdigit() for entry in entries for reading in entry.readings
    )
    start = first_digit = next((i for i, line in enumerate(lines) if _has_digit(line)), len(lines))
    doubtful = False
    below = _Below()
    for index in reversed(range(0 if of_digits else len(lines))):
        line, readings = lines[index], given.sound(entries[index].readings)
        if not readings:
            continue
        if index < first_digit:
            verdict = _is_answer(line, readings, below)
            if verdict is False:
                continue
            start, doubtful = index, verdict is None
        below.add(line, readings)
    if start == len(lines):
        return 0  # With no answer below them, these lines are no title but a mistake.
    if doubtful or (not of_digits and _is_numbered_title(lines[start:])):
        raise entries[start].refusal(
            "this can be a title or an answer; put # before a title, or give both counts, "
            "as in '1 0' or '1B0C'"
        )
    return start


def _is_answer(line: Line, readings: list[Reading], below: _Below) -> bool | None:
    """Whether a line with no digit belongs with the answers below it; None if they do not say."""
    words = _score_words(line)
    if not below.lengths or len(words) != 1 or words[0] not in _DOUBTFUL:
        return True
    if below.lengths.isdisjoint(len(reading.guess) for reading in readings):
        return False
    name = words[0]
    kin = {other for roles in ROLES if name in roles for other in roles}
    if len(name) > 1:
        return True if kin & below.names or below.uncounted else None
    # B is in most spellings, so it vouches for no other letter.
    if (kin - {"b"} | {name}) & below.uncounted or (name == "c" and "b" in below.uncounted):
        return True
    return None if kin & below.names or below.uncounted else False


def _is_numbered_title(lines: Sequence[Line]) -> bool:
    """Whether a list opens like `Game 12`, though no other score in it is written so."""
    if len(lines) < 2 or not re.fullmatch(r"\W*+[a-z]++ [1-9][0-9]\W*+", lines[0].text):
        return False
    return not any(re.search(r"\b[0-9]{2}\W*+$", line.text) for line in lines[1:])


def _has_digit(line: Line) -> bool:
    return bool(re.search("[0-9]", line.text))


def _score_words(line: Line) -> list[str]:
    return re.findall(r"[^\W\d_]+", skeleton(line.text))[1:]


def _tally(word: str) -> set[str]:
    """The one-letter names that a word such as `bcc` is made of, if it is."""
    return set(word) if any(set(word) <= roles.keys() for roles in ROLES) else set()
