"""A line of a file, with all that it can be."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bullscows.core.limits import MAX_LENGTH
from bullscows.notation.cuts import Tiers
from bullscows.notation.model import Cut, Passage
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has_only,
    tokens_of,
    without,
    without_trailing,
)
from bullscows.notation.vocabulary import Word

MOST_LINES_BELOW = 9
"""How far below a guess its score is looked for."""

Prompt: TypeAlias = tuple[str, ...]
"""The words of a label. Its number is left out, as that changes from turn to turn."""


class Kind(Enum):
    ANSWER = auto()  # 0324 1B2C
    GUESS = auto()  # Your guess: 0324
    SCORE = auto()  # 1 bull, 2 cows; or a line that may be a part of a score
    SECRET = auto()  # Hidden number: 4271
    PROSE = auto()  # Not quite!
    UNKNOWN = auto()  # xo


class Line(NamedTuple):
    kind: Kind
    passage: Passage
    """The line with its readings as a whole answer."""
    tiers: Tiers
    guess: Cut | None
    """The line as a guess with no score. An `ANSWER` like `4 3 2 1 0` may be that too."""
    is_labelled_score: bool = False
    """Whether it reads as a word with its score, but the list shows that word to be a label."""

    @property
    def tokens(self) -> Tokens:
        return self.passage.tokens

    @property
    def cuts(self) -> Iterator[Cut]:
        return (cut for tier in self.tiers for cut in tier)

    @property
    def typed(self) -> Cut | None:
        """The line as something typed at a prompt, even if it is too short for a guess."""
        if self.guess:
            return self.guess
        tokens = without_trailing(without(self.tokens, Word.QUOTE), Word.PUNCTUATION)
        label = without_trailing(tokens, Shape.NUMBER, Shape.WORD)
        entry = tokens[len(label) :]
        is_one_entry = has_only(entry, Shape.SYMBOL) or not any(it.spaces for it in entry[1:])
        if entry and is_one_entry and ends_with(label, Word.PROMPT_END, Word.PROMPT_SIGN):
            return Cut("".join(token.text for token in entry), (), label)
        return None


def prompt_of(label: Tokens) -> Prompt:
    return tuple(token.word for token in label if token.is_a(Shape.WORD))


def is_prompt_word(cut: Cut) -> bool:
    """Whether a guess is a word such as `again`, which is more likely a part of a prompt."""
    return has_only(tokens_of(cut.guess), Word.ASKING)


def recurring_prompts(cuts: list[Cut]) -> set[Prompt]:
    """The labels that stand before different guesses. A secret is one, so these ask for guesses."""
    guesses = defaultdict(set)
    for cut in cuts:
        guesses[prompt_of(cut.label)].add(cut.guess)
    return {prompt for prompt, some in guesses.items() if len(some) > 1}


def is_number(cut: Cut) -> bool:
    """Whether a guess is of digits, and too long to be a score or the number of a line."""
    return len(cut.guess) > 2 and cut.guess.isdigit()


def likeliest_guess(line: Line) -> Cut | None:
    """A line's guess, judged by that line alone: a run of digits, or else its first odd word."""
    if line.guess:
        return line.guess
    for cuts in line.tiers:
        numbers = [cut for cut in cuts if cut.guess.isdigit() and 2 < len(cut.guess) <= MAX_LENGTH]
        if numbers:
            return max(numbers, key=lambda cut: len(cut.guess))
    words = (cut for cut in line.cuts if 2 < len(cut.guess) <= MAX_LENGTH)
    return next((cut for cut in words if not is_prompt_word(cut)), None)
