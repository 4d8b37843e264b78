"""A file or a paste, from its bytes to its answers."""

import re
from collections.abc import Sequence

from bullscows.core.errors import NoGuessesError, quoted
from bullscows.core.style import Habit, Style
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading import doubts, refusals
from bullscows.notation.reading.game import decided
from bullscows.notation.reading.leftovers import sorted_out
from bullscows.notation.reading.passages import Passage
from bullscows.notation.reading.players import headings_among
from bullscows.notation.reading.questions import Person, answered
from bullscows.notation.reading.settle import Written, check_count, habits_of
from bullscows.notation.reading.sheets import decoded_lines, sheet_of
from bullscows.notation.reading.typed import are_bare_guesses, read_typed

_MOST_LISTED = 20
_TWO_COUNTS = re.compile(r"\s*\d\W+\d\s*")
_NUMBERED = re.compile(r"\s*#\d\d?\b")


def read_file(data: bytes, given: Given, person: Person | None = None) -> Written:
    """The answers in a file or a paste. What cannot be read is asked about, or refused."""
    texts = decoded_lines(data)
    if given.secret and are_bare_guesses(words := " ".join(texts).split(), given):
        return read_typed(words, given)
    lines, asides, header = sheet_of(texts, given.order)
    # `1 2` above `1 0` could be a guess and its score, but is far likelier two scores.
    if lines and given.length != 2 and all(_TWO_COUNTS.fullmatch(it.source) for it in lines):
        raise NoGuessesError("These lines are scores, with no guesses.")

    game, found = decided(lines, given)
    left = sorted_out(found, game)
    turns = left.turns
    check_count(len(turns))
    lost = left.prose + [line for line in asides if _NUMBERED.match(line.source)]
    if lost and not (turns or left.secrets or header):
        raise lost[0].error("cannot read an answer here", "write it like '1. 0123 1B2C'")
    if turns and not given.length:
        turns = doubts.with_first_word_in_doubt(turns, left.prose)
        turns = [doubts.with_number_in_doubt(turn, at) for at, turn in enumerate(turns, start=1)]
    for turn in turns:
        if other_game := refusals.other_game(turn, game):
            raise other_game
    bare = [turn for turn in turns if Habit.BARE_NUMBERS in habits_of([turn])]
    if bare and (doubt := doubts.order_doubt(asides + left.prose, bare)):
        if not person:
            raise doubt
        return read_file(data, given._replace(style=Style(person.ask_order(doubt))), person)
    warnings = (
        _skipped(left.prose, "there is no guess or score there"),
        _skipped(left.secrets, "it tells the secret"),
        _skipped(left.turned_down, "that guess was turned down"),
    )
    turns = doubts.with_letters_in_doubt(turns)
    headings = headings_among(
        [it for it in asides if it.source.strip() == texts[it.first - 1].strip()]
    )
    written = answered(turns, left.prose + left.secrets + headings, game, given, person)
    style = written.style._replace(order=given.order or (header.order if header else None))
    return written._replace(warnings=tuple(filter(None, warnings)), style=style)


def _skipped(lines: Sequence[Passage], reason: str) -> NotationError | None:
    """One warning for all these lines, if there are any."""
    if not lines:
        return None
    first, *others = lines
    text = f"Skipped {first.place}, {quoted(first.source.strip())}"
    if others:
        text += ", and lines " if len(others) > 1 else ", and line "
        text += ", ".join(str(line.first) for line in others[:_MOST_LISTED])
    if len(others) > _MOST_LISTED:
        text += " and more"
    return NotationError(f"{text}: {reason}.")
