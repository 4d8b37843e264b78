"""A line with a guess opens a turn, which runs to the next. A turn has one score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bullscows.core.palette import NO_NAMES
from bullscows.core.rules import DIGITS, LETTERS, Code, score
from bullscows.notation.grammar.framing import (
    Scoring,
    holds_score,
    scoring_of,
    without_label,
    without_lead_in,
)
from bullscows.notation.grammar.guesses import SHORTEST_IN_PROSE, Cut, is_plain_label
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, ends_with, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.model import Meaning
from bullscows.notation.reading.passages import Passage, Turn

_MOST_LINES = 5  # that a score may take, and that may stand between it and its guess

_OUR_OWN_LINE = Phrases("WORD COUNT COUNT", "WORD COUNT b COUNT c")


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
    for line, cuts, stray in lines:
        below = turns[-1].others if turns else head
        # `10` is a guess and a score alike, so in a short game it is whichever is due.
        awaits_score = bool(turns) and not below and not words_of(turns[-1].rest)
        guess_is_due = length < SHORTEST_IN_PROSE and not awaits_score
        is_score = (cuts or stray) and _is_all_score(line, length)
        stays_score = is_score and (has(line.tokens, Shape.WORD) or not guess_is_due)
        match [] if stays_score else _opened(line, _guesses_in(line, cuts), stray):
            case []:
                below.append(line)
            case [turn] if awaits_score and turn.guess == turns[-1].guess and words_of(turn.rest):
                turns[-1] = turn  # A program has repeated the guess in the line of its score.
            case opened:
                turns += opened
    loose, turns = _with_clues_above(head, turns) or (head, turns)
    return Turns(loose, [_refereed(_scored(turn), secret) for turn in turns])


def _opened(line: Passage, cuts: list[Cut], stray: Cut | None) -> list[Turn]:
    if len(cuts) > 1:
        fault = line.error("this holds several guesses", "write each on a line of its own")
        return [Turn(line, cut, [], fault=fault) for cut in cuts]
    cut = cuts[0] if cuts else stray
    return [Turn(line, cut, [])] if cut or line.is_whole else []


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
    if not is_plain_label(cut.label) and holds_score(cut.label, len(cut.guess)):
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


def _guesses_in(line: Passage, cuts: list[Cut]) -> list[Cut]:
    """The guesses of a line, out of its `cuts` of the game's length: mostly one, or none."""
    cuts = [cut for cut in cuts if line.is_whole or not _is_prompt(cut, line)]
    complete = (cut for cut in cuts if _has_score(cut, line) or not words_of(cut.rest))
    chosen = next(complete, None)
    cuts = cuts[: cuts.index(chosen) + 1] if chosen else cuts
    if len(cuts) > 1 and cuts[0].guess == str(line.first):
        del cuts[0]  # It is the number of the line.
    # `Ann: cat 1 2` and `cat: zwo` hold one guess.
    cuts = [cut for cut in cuts if not cut.is_word or cut is (chosen or cuts[0])]
    return list({cut.guess: cut for cut in cuts}.values())


def _is_all_score(line: Passage, length: int) -> bool:
    """Whether a line is like `Cows: 0`, whose first word is no guess. That of `hint 1 2` is."""
    if line.is_whole or _OUR_OWN_LINE.match_all_of(line.tokens):
        return False
    scoring = scoring_of(line.tokens, length, line.order)
    return scoring is not None and scoring.total <= length


def stray_guess(line: Passage) -> Cut | None:
    """A number like `350`, `35O7` or `31__` where a guess is due, whatever the game is."""
    for cut in line.cuts(DIGITS + LETTERS + "_", NO_NAMES):
        is_invited = has(cut.label, Word.GUESSING, ">") and ends_with(cut.label, Word.PROMPT_END)
        is_due = is_invited or (len(cut.label) <= 2 and not has(cut.label, Shape.WORD))
        is_long = len(cut.guess) > 2 or has(cut.label, "guess")
        is_number = sum(symbol not in LETTERS for symbol in cut.guess) > 1
        is_score = has(cut.written, Shape.WORD) and scoring_of(cut.written, len(cut.guess), None)
        if is_due and is_long and is_number and not is_score:
            return cut
    return None


def _has_score(cut: Cut, line: Passage) -> bool:
    return scoring_of(cut.rest, len(cut.guess), line.order) is not None


def _is_prompt(cut: Cut, line: Passage) -> bool:
    """Whether a word such as `turn` or `your` is a part of a prompt here, and so no guess."""
    if not (cut.is_word and has(cut.written, *PROMPT_WORDS)):
        return False
    if not cut.rest:
        return ends_with(cut.label, Shape.WORD)
    if has(cut.rest, Shape.WORD):
        return not (starts_with(cut.rest, ":") or _has_score(cut, line))
    return len(words_of(cut.rest)) != 2 or not _has_score(cut, line)  # Turn 10
