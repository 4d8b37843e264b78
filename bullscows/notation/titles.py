"""Titles that read as answers. In a game of letters, `Game A` is the guess `game` with one bull."""

from collections.abc import Sequence

from bullscows.notation.model import Passage
from bullscows.notation.named import ROLES
from bullscows.notation.tokens import Shape, Token, has, without_leading, without_trailing, words_of
from bullscows.notation.vocabulary import Word


def count_titles(answers: Sequence[Passage]) -> int:
    """How many of the first answers are rather titles. One that can be either is refused."""
    count = 0
    while count < len(answers) - 1 and _is_title(answers[count], answers[count + 1 :]):
        count += 1
    return count


def _is_title(first: Passage, below: Sequence[Passage]) -> bool:
    name = _name_after_word(first)
    if name is None:
        return False
    if name.is_a(Shape.WORD) and not any(first.lengths & other.lengths for other in below):
        return True
    if any(_scores_alike(name, other) for other in below):
        return False
    if len(name.text) == 1 and not any(_may_score_with(name, other) for other in below):
        return True
    raise first.error("this can be a title or an answer", "put # before a title, or write 1B0C")


def _name_after_word(passage: Passage) -> Token | None:
    """The second token of a line like `Game A`, `Team Black` or `Game 12`."""
    match without_trailing(without_leading(passage.tokens, Shape.MARK), Shape.MARK):
        case [word, name] if word.text.isalpha() and name.spaces == 1:
            is_number = name.is_a(Shape.COUNT) and not name.is_a(Shape.DIGIT)
            is_name = name.text.isalpha() and name.is_a(Word.NAME, "out", "zero")
            if (is_number or is_name) and passage.first == passage.last:
                return name
    return None


def _scores_alike(name: Token, other: Passage) -> bool:
    """Whether another answer writes its score as the title would."""
    ending = words_of(other.tokens)[-1]
    if name.is_a(Shape.NUMBER):
        return len(ending.text) > 1
    if len(name.text) > 1:
        return ending.text.isalpha()
    kin = {other_name for roles in ROLES if name.word in roles for other_name in roles}
    is_tally = ending.word in kin or set(ending.word) <= kin
    return is_tally and not has(other.tokens, Shape.NUMBER)


def _may_score_with(letter: Token, other: Passage) -> bool:
    """Whether another answer has this letter in its score, or has a score with no number."""
    words = words_of(other.tokens)
    has_no_count = words[-1].is_a(Word.NAME, Word.NOTHING) and not has(words, Shape.NUMBER)
    return has_no_count or has(words[-4:], letter.word)
