"""Which lines open a turn, and with which guesses."""

from bullscows.core.palette import NO_NAMES
from bullscows.core.rules import DIGITS, LETTERS
from bullscows.notation.grammar.framing import scoring_of
from bullscows.notation.grammar.guesses import Cut
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, ends_with, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.reading.passages import Passage

_OUR_OWN_LINE = Phrases("WORD COUNT COUNT", "WORD COUNT b COUNT c")


def guesses_in(line: Passage, cuts: list[Cut]) -> list[Cut]:
    """The guesses of a line, out of its `cuts` of the game's length: mostly one, or none."""
    cuts = [cut for cut in cuts if line.is_whole or not _is_prompt(cut, line)]
    complete = (cut for cut in cuts if _has_score(cut, line) or not words_of(cut.rest))
    chosen = next(complete, None)
    cuts = cuts[: cuts.index(chosen) + 1] if chosen else cuts
    if len(cuts) > 1 and cuts[0].guess == str(line.first):
        del cuts[0]  # It is the number of the line.
    # Words are several guesses only as a list. `Ann: cat 1 2` and `cat: zwo` hold one.
    if not any(ends_with(cut.label, ",", "and") for cut in cuts):
        cuts = [cut for cut in cuts if not cut.is_word or cut is (chosen or cuts[0])]
    return list({cut.guess: cut for cut in cuts}.values())


def is_all_score(line: Passage, length: int) -> bool:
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
