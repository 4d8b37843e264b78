"""Notes that hold the turns of two players, who guess at different codes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile

from bullscows.notation.model import Ask, Given, Passage, Unread
from bullscows.notation.phrases import Phrases
from bullscows.notation.questions import answered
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


def turns_by_player(
    answers: Sequence[Passage], lines: Sequence[Passage], skipped: Sequence[Passage]
) -> list[list[Passage]]:
    """The answers of each player, by the names in their labels or else in the prompts above."""
    by_label = _by_name(answers, _names_on_answers(answers))
    if len(by_label) > 1:
        return by_label
    return _by_name(answers, _names_above_answers(answers, lines, skipped))


def chosen_turns(players: list[list[Passage]], given: Given, ask: Ask | None) -> list[Passage]:
    """The turns of the players that a person keeps. With nobody to ask, a refusal."""
    remedy = "keep one player's lines, or else remove the names and prompts"
    if not ask:
        one, other, *_ = (turns[0] for turns in players)
        raise other.error(f"this and {one.place} seem to be the turns of two players", remedy)
    cause = (
        "the notes seem to hold the turns of two players. "
        "A score keeps all the turns of this one, and skip leaves them out"
    )
    kept = []
    for first, *later in players:
        unread = Unread.in_doubt(first._replace(fault=first.error(cause, remedy)))
        if confirmed := answered([unread], given, None, ask):
            kept += confirmed + later
    return kept


def _by_name(answers: Sequence[Passage], names: list[set[str]]) -> list[list[Passage]]:
    turns = defaultdict(list)
    for answer, name in zip(answers, names, strict=True):
        turns[frozenset(name)].append(answer)
    return list(turns.values())


def _names_above_answers(
    answers: Sequence[Passage], lines: Sequence[Passage], skipped: Sequence[Passage]
) -> list[set[str]]:
    """Whose each answer is by the prompt above it. A name holds until the next one."""
    prompts = {line.first for line in skipped if _may_name_player(line.tokens)}
    above = {line.first: before for before, line in pairwise(lines) if before.first in prompts}
    names = [_names(above[it.first].tokens) if it.first in above else set() for it in answers]
    first: set[str] = next(filter(None, names), set())
    return list(accumulate(names, lambda last, name: name or last, initial=first))[1:]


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
