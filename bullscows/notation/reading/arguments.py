"""Answers on a command line. Each is one argument, or a guess and then one or two more."""

from collections.abc import Iterator, Sequence

from bullscows.core.rules import DIGITS, LETTERS
from bullscows.notation.grammar.framing import scoring_of
from bullscows.notation.grammar.guesses import cuts_of
from bullscows.notation.grammar.tokens import tokens_of, without_leading
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Given
from bullscows.notation.reading.game import decided
from bullscows.notation.reading.passages import Passage
from bullscows.notation.reading.settle import Written, answer_of, check_count, habits_of

_MOST_ARGUMENTS = 3  # for one answer: the guess, its bulls and its cows


def read_arguments(arguments: Sequence[str], given: Given) -> Written:
    check_count(len(arguments) // _MOST_ARGUMENTS)
    game, (_, turns) = decided(list(_grouped(arguments, given)), given)
    check_count(len(turns))
    habits = habits_of(turns)
    answers = tuple(answer_of(turn, game, habits) for turn in turns)
    return Written(answers, tuple(turn.passage.shown for turn in turns), habits=habits)


def are_bare_guesses(words: Sequence[str], given: Given) -> bool:
    """Whether each word is a guess at a given secret. `01 20` is two only if 20 is the secret."""
    secret = given.secret
    if not (secret and words) or any(len(_lone_guess(it, given)) != len(secret) for it in words):
        return False
    return len(secret) > 2 or _lone_guess(words[-1], given) == secret


def _grouped(arguments: Sequence[str], given: Given) -> Iterator[Passage]:
    are_bare = are_bare_guesses(arguments, given)
    start = 0
    while start < len(arguments):
        guess, *others = arguments[start : start + _MOST_ARGUMENTS]
        score = [] if are_bare else _score_after(_lone_guess(guess, given), others, given)
        tokens = tokens_of(f"{guess}: {' '.join(score)}" if score else guess)
        stop = start + 1 + len(score)
        source = " ".join(arguments[start:stop])
        yield Passage("argument", start + 1, stop, source, tokens, given.order, is_whole=True)
        start = stop


def _score_after(guess: str, others: list[str], given: Given) -> list[str]:
    """The arguments that are the score of a guess: two if they read as one, or else the next."""
    if not (guess and others):
        return []
    for parts in (others, others[:1]):
        scoring = scoring_of(tokens_of(" ".join(parts)), len(guess), given.order)
        # The `cow` of `cat 0 cow`, and the 34 of `12 0 34`, are the next guess.
        takes_a_guess = len(parts) > 1 and len(_lone_guess(parts[1], given)) == len(guess)
        fits = scoring and scoring.total <= len(guess) and not parts[-1].isalpha()
        if scoring and (fits or not takes_a_guess):
            return parts
    return [] if given.secret else others[:1]


def _lone_guess(argument: str, given: Given) -> str:
    """The guess that is all of an argument, or nothing."""
    cuts = cuts_of(tokens_of(argument), given.palette.symbols or DIGITS + LETTERS, given.palette)
    lone = (it for it in cuts if not without_leading(it.label + it.rest, Word.PUNCTUATION))
    return next((cut.guess for cut in lone), "")
