"""Notes that hold the turns of two players, who guess at different codes."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from bullscows.notation.model import Passage
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    spelled,
    starts_with,
    words_of,
)
from bullscows.notation.vocabulary import Word

_NUMBERED_PLAYER = Phrases("PLAYER SYMBOL")
_NO_NAME = (Word.ASKING, Word.NUMERAL, Word.CODE_NOUN)
_LETTER_AS_NAME = Phrases("SYMBOL :")


def check_one_player(
    answers: Sequence[Passage], lines: Sequence[Passage], skipped: Sequence[Passage]
) -> None:
    """Refuse answers with different names in their labels, or in the prompts above them."""
    _check_same_names(list(zip(answers, _names_on_answers(answers), strict=True)))
    prompts = {line.first for line in skipped if _may_name_player(line.tokens)}
    above = {line.first: before for before, line in pairwise(lines) if before.first in prompts}
    prompted = [(it, _names(above[it.first].tokens)) for it in answers if it.first in above]
    _check_same_names([(answer, names) for answer, names in prompted if names])


def _check_same_names(named: list[tuple[Passage, set[str]]]) -> None:
    for (before, their_names), (answer, names) in pairwise(named):
        if names != their_names:
            cause = f"this and {before.place} seem to be the turns of two players"
            remedy = "keep one player's lines, or else remove the names and prompts"
            raise answer.error(cause, remedy)


def _names_on_answers(answers: Sequence[Passage]) -> list[set[str]]:
    """Whose each answer is: by `I` and `you`, by a remark such as `(Ann)`, or by its label."""
    labels = [answer.readings[0].label for answer in answers]
    persons = [_person(label) for label in labels]
    if {"i", "you"} <= set(persons):
        return [{person} for person in persons]
    if all(has(label, "i") for label in labels):
        # One person tells of each turn, and the words after `I` vary: `I tried`, `I went with`.
        labels = [tuple(takewhile(lambda it: it.word != "i", label)) for label in labels]
    remarks = [spelled(words_of(answer.readings[0].remark)).strip() for answer in answers]
    if len(set(remarks)) == 2 and all(map(str.isalpha, remarks)):
        return [{remark} for remark in remarks]
    # `A:` is a name if it comes again. Else it only counts the lines.
    letters = [it[0].text if _LETTER_AS_NAME.match_all_of(it) else "" for it in labels]
    uses = Counter(letters)
    return [
        {letter} if letter and uses[letter] > 1 else _names(label)
        for letter, label in zip(letters, labels, strict=True)
    ]


def _person(label: Tokens) -> str:
    words = words_of(label)
    if starts_with(words, Word.FIRST_PERSON):
        return "i"
    return "you" if starts_with(words, Word.SECOND_PERSON) else ""


def _may_name_player(line: Tokens) -> bool:
    """Whether a line of prose is like `Ann`, `Ann's turn` or `Ann, enter guess:`."""
    is_one_word = 0 < len(line) <= 2 and line == words_of(line) and not line[-1].spaces
    return is_one_word or len(line) == 1 or ends_with(line, ":", ">") or has(line, "turn", "turns")


def _names(prompt: Tokens) -> set[str]:
    """The words of a prompt that are not those of any prompt, and any `player 2`."""
    unknown = (it for it in prompt if it.is_a(Shape.WORD) and not it.is_a(*_NO_NAME))
    numbered = (prompt[span.stop - 1] for span in _NUMBERED_PLAYER.spans_in(prompt))
    return {it.word for it in unknown if len(it.word) > 1} | {it.word for it in numbered}
