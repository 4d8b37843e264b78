"""A line with a guess opens a turn, which runs to the next. A turn has one score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bullscows.core.rules import Code, score
from bullscows.notation.grammar.framing import (
    Scoring,
    holds_score,
    scoring_of,
    without_label,
    without_lead_in,
)
from bullscows.notation.grammar.guesses import SHORTEST_IN_PROSE, Cut, is_plain_label
from bullscows.notation.grammar.tokens import Shape, Tokens, has, words_of
from bullscows.notation.model import Meaning
from bullscows.notation.reading.openings import guesses_in, is_all_score
from bullscows.notation.reading.passages import Passage, Turn

_MOST_LINES = 5  # that a score may take, and that may stand between it and its guess


class Turns(NamedTuple):
    head: Sequence[Passage]
    """The lines that are in no turn."""
    turns: list[Turn]


def turns_of(
    lines: Iterable[tuple[Passage, list[Cut], Cut | None]], length: int, secret: Code | None
) -> Turns:
    """The turns of lines, each of which comes with its guesses of the game and any stray one."""
    head: list[Passage] = []
    turns: list[Turn] = []
    below = head
    for line, cuts, stray in lines:
        # `10` is a guess and a score alike, so in a short game it is whichever is due.
        awaits_score = bool(turns) and not below and not words_of(turns[-1].rest)
        guess_is_due = length < SHORTEST_IN_PROSE and not awaits_score
        is_score = (cuts or stray) and is_all_score(line, length)
        if is_score and (has(line.tokens, Shape.WORD) or not guess_is_due):
            below.append(line)
        elif opened := _opened(line, guesses_in(line, cuts), stray):
            below = []
            turns += [*opened[:-1], opened[-1]._replace(others=below)]
            if awaits_score and turns[-2].guess == turns[-1].guess and words_of(turns[-1].rest):
                del turns[-2]  # A program has repeated the guess in the line of its score.
        else:
            below.append(line)
    loose, turns = _with_clues_above(head, turns) or (head, turns)
    return Turns(loose, [_refereed(_scored(turn), secret) for turn in turns])


def _opened(line: Passage, cuts: list[Cut], stray: Cut | None) -> list[Turn]:
    if len(cuts) > 1:
        fault = line.error("this holds several guesses", "write each on a line of its own")
        return [Turn(line, cut, fault=fault) for cut in cuts]
    return [Turn(line, cuts[0] if cuts else stray)] if cuts or stray or line.is_whole else []


def _with_clues_above(head: list[Passage], turns: list[Turn]) -> Turns | None:
    """Each guess with the lines above it, if a clue stands above the first and none at the end."""
    if not (head and turns) or _scored(turns[-1]).scoring:
        return None
    above = [head[-_MOST_LINES:], *(turn.others for turn in turns)]
    moved = [turn._replace(others=lines) for turn, lines in zip(turns, above, strict=False)]
    first = _scored(moved[0])
    if first.scoring and first.scoring.is_clue and head[-1] not in first.others:
        return Turns([*head[:-_MOST_LINES], *above[-1]], moved)
    return None


def _scored(turn: Turn) -> Turn:
    """The turn with the longest run of its lines that reads as a score."""
    cut, order = turn.cut, turn.passage.order
    if not cut or turn.fault:
        return turn
    if not is_plain_label(cut.label):
        clue = scoring_of(cut.label, len(cut.guess), order)
        if clue and clue.is_clue and not words_of(cut.rest):
            return turn._replace(cut=cut._replace(label=()), scoring=clue)
        if holds_score(cut.label, len(cut.guess)):
            return turn
    for beside, lines in _runs(cut, () if turn.passage.is_whole else turn.others):
        for parts in _wordings(cut, beside, [line.tokens for line in lines]):
            scoring = scoring_of(sum(parts, ()), len(cut.guess), order)
            if scoring and len(scoring.remark) < len(parts[-1]):
                return turn.taking(lines)._replace(scoring=scoring)
    return turn


def _runs(cut: Cut, below: Sequence[Passage]) -> Iterator[tuple[list[Tokens], Sequence[Passage]]]:
    """Where the score may be, the longest run first: beside the guess, and in lines below it."""
    if words_of(cut.rest) or has(cut.rest, "+", "-"):
        for size in range(min(len(below), _MOST_LINES), -1, -1):
            yield [cut.rest], below[:size]
    if not words_of(cut.rest):
        # Among letters, prose may hide another guess, so a score must come straight after its own.
        starts = range(1 if cut.guess.isalpha() else _MOST_LINES)
        for size in range(_MOST_LINES, 0, -1):
            yield from (([], below[at : at + size]) for at in starts if at + size <= len(below))


def _wordings(cut: Cut, beside: list[Tokens], below: list[Tokens]) -> Iterator[list[Tokens]]:
    """The parts of a score as they stand, as in a wrapped clue, and then without their labels."""
    if len(beside + below) > 1 and not all(has(part, Shape.WORD) for part in beside + below):
        return  # A lone number may be that of the next turn.
    yield beside + below
    if cut.guess.isdigit():  # Among letters, an unknown label may be a guess.
        below = list(map(without_label, below))
    yield list(map(without_lead_in, beside + below))


def _refereed(turn: Turn, secret: Code | None) -> Turn:
    """A guess with no score gets the one that a given secret gives it."""
    if not secret or turn.scoring or words_of(turn.rest) or len(turn.guess) != len(secret):
        return turn
    return turn._replace(scoring=Scoring((Meaning(score(secret, turn.guess)),), ()))
