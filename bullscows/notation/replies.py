"""Reading one line of a dialogue, in which a guess has just been suggested."""

from collections.abc import Sequence

from bullscows.core.rules import Answer, Code
from bullscows.notation.lines import Entry, Reading, readings, unnumbered_readings
from bullscows.notation.scores import meanings
from bullscows.notation.settle import Given, habits, settled
from bullscows.notation.text import normalised, unquoted


def read_reply(line: str, suggested: Code, *, symbols: str, earlier: Sequence[str] = ()) -> Answer:
    """A score for the suggested guess, or another guess with its score.

    The `earlier` lines and arguments serve only to settle a bare B or a doubtful dash.
    """
    given = Given(len(suggested), symbols, live=True)
    text = _normalised(line)
    scores = _scores(text, suggested)
    # At length 1, `1 0` could also be the guess 1 scoring nothing; but a score was asked for.
    is_score = len(suggested) == 1 and any(r.meaning.bare for r in given.sound(scores))
    entry = Entry("your answer", line, scores if is_score else scores + unnumbered_readings(text))
    if not entry.readings:
        raise entry.refusal(
            f"cannot read this; give the bulls and cows of {suggested}, as in '1 2' or '1B2C', "
            "or another guess and then its score"
        )
    known = habits(
        reading
        for old in map(_normalised, earlier)
        # An argument such as `bbc` was a guess, and says nothing about B.
        if not (len(old) == len(suggested) and set(old) <= set(symbols))
        for reading in given.sound(_scores(old, suggested) + readings(old))
    )
    return settled([entry], given, known).answers[0]


def _normalised(line: str) -> str:
    return unquoted(normalised(line)).partition("#")[0].strip()


def _scores(text: str, suggested: Code) -> list[Reading]:
    return [Reading(suggested, meaning) for meaning in meanings(" " + text)]
