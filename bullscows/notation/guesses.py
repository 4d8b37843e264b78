"""The ways to write a guess: `0324`, `1,234`, `0 3 2 4` and `red red blue`."""

import string
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import Code
from bullscows.notation.model import Cut, Given
from bullscows.notation.tokens import (
    Shape,
    Token,
    Tokens,
    has,
    has_only,
    skip,
    spelled,
    starts_with,
    without_trailing,
)
from bullscows.notation.vocabulary import Word

_SYMBOL_GAP = " \t,;|/.-"


def opening_guesses(tokens: Tokens, given: Given) -> list[Cut]:
    """Each guess that the tokens can start with."""
    if given.palette.names:
        return list(_colour_names(tokens, given))
    cuts = [*_unbroken(tokens), *_in_thousands(tokens), *_spaced(tokens)]
    return [cut for cut in cuts if not ends_in_blanks(cut.guess, cut.rest)]


def thousands_length(tokens: Tokens) -> int:
    """How many tokens an opening number like `1,234`, `1.234` or `1 234` has, or else 0."""
    if not starts_with(tokens, Shape.NUMBER) or len(tokens[0].text) > 3:
        return 0
    end = 1
    while True:
        gap, after = _gap_at(tokens, end)
        is_group = after < len(tokens) and tokens[after].is_a(Shape.NUMBER)
        if not (is_group and gap in (",", ".", " ") and len(tokens[after].text) == 3):
            return end if end > 1 else 0
        end = after + 1


def _unbroken(tokens: Tokens) -> Iterator[Cut]:
    """`0324`, `lamp` or `1a2b`"""
    if tokens and _is_ascii_word(tokens[0]):
        end = 1
        while end < len(tokens) and _is_ascii_word(tokens[end]) and not tokens[end].spaces:
            end += 1
        yield Cut(spelled(tokens[:end]).strip(), tokens[end:])


def _in_thousands(tokens: Tokens) -> Iterator[Cut]:
    """A spreadsheet's `1,234`, which would otherwise pass for line 1 and the guess 234."""
    if end := thousands_length(tokens):
        number, rest = tokens[:end], tokens[end:]
        was_quoted = "," in spelled(number) and bool(rest) and rest[0].spaces > 0
        if not rest or rest[0].is_a(Word.WALL) or was_quoted:
            yield Cut("".join(it.text for it in number if it.is_a(Shape.NUMBER)), rest)


def _spaced(tokens: Tokens) -> Iterator[Cut]:
    """`0 3 2 4`. The last few of the evenly spaced symbols may belong to the score."""
    ends = _ends_of_even_symbols(tokens)
    if len(ends) < 2:
        return
    symbols = "".join(tokens[end - 1].text for end in ends)
    gap, _ = _gap_at(tokens, 1)
    last_gap, _ = _gap_at(tokens, ends[-1])
    # The 1 of `4 3 2 1-0` clings to the score, and that of `4 3 2 1 - 0` to the guess.
    last_clings_to_score = gap.isspace() and last_gap in (",", "-", "/", ".")
    is_wider = len(last_gap.expandtabs()) > len(gap.expandtabs()) and "," not in last_gap
    last_clings_to_guess = is_wider and not has_only(tokens[ends[-1] :], Word.PUNCTUATION)
    longest = len(symbols) - 1 if last_clings_to_score else len(symbols)
    for size in range(2, min(longest, MAX_LENGTH + 1) + 1):
        rest = tokens[ends[size - 1] :]
        is_torn = last_clings_to_guess and size < len(symbols)
        # `5 1 0` is how the game itself prints an answer at length 1.
        is_length_one = size == 2 and spelled(without_trailing(rest, Word.PUNCTUATION)) == gap + "0"
        yield Cut(symbols[:size], rest, unlikely=is_torn or is_length_one)


def _ends_of_even_symbols(tokens: Tokens) -> list[int]:
    """The index after each single symbol of the opening run, while the gaps are all alike."""
    first_gap, _ = _gap_at(tokens, 1)
    if not first_gap or first_gap.strip(_SYMBOL_GAP):
        return []
    ends: list[int] = []
    at = 0
    # Three more than the longest guess show that a run is too long, whatever its score.
    while at < len(tokens) and tokens[at].is_a(Shape.SYMBOL) and len(ends) <= MAX_LENGTH + 3:
        gap, after = _gap_at(tokens, at + 1)
        if not gap and after < len(tokens):
            break  # It is the start of something longer, like the 1 of `1b`.
        ends.append(at + 1)
        if gap != first_gap:
            break
        at = after
    return ends


def _gap_at(tokens: Tokens, start: int) -> tuple[str, int]:
    """The spaces and marks from `start` up to the next word or number, and the index of that."""
    end = skip(tokens, start, Shape.MARK, "●", "○")
    spaces = tokens[end].spaces if end < len(tokens) else 0
    return spelled(tokens[start:end]) + " " * spaces, end


def ends_in_blanks(guess: Code, rest: Tokens) -> bool:
    """Whether a guess is unfinished, like `31__`, `31--` or `316..:`."""
    if not rest or rest[0].spaces:
        return False
    blanks = skip(rest, 0, Word.BLANK)
    if blanks < 2:
        return rest[0].text == "_"
    # After a longer guess, dots and dashes may only lead to its score: `0123...1,2`.
    return len(guess) < 3 or has(rest[:blanks], "_") or starts_with(rest[blanks:], ":")


def starts_with_blanks(tokens: Tokens) -> bool:
    """Whether a line opens with an unfinished guess, like `--31:`."""
    blanks = skip(tokens, 0, Word.BLANK)
    match tokens[blanks : blanks + 2]:
        case [number, colon] if number.is_a(Shape.NUMBER) and colon.text == ":":
            return blanks > 1 and not number.spaces and len(number.text) < 3
    return False


def _colour_names(tokens: Tokens, given: Given) -> Iterator[Cut]:
    """Names of colours up to a change of gap, since `black` may be a peg of the score."""
    names = list(islice(_name_spans(tokens), given.length or MAX_LENGTH + 1))
    if not names:
        return
    gaps: set[str] = set()
    end = names[0].stop
    is_colour = bool(given.palette.matches(spelled(tokens[names[0]]).strip()))
    for name in names[1:] if is_colour else ():
        gap = spelled(tokens[end : name.start]).strip(" ")
        if gap or not gaps:
            gaps.add(gap)
        is_even = len(gaps) == 1 and ":" not in gap and "=" not in gap
        if not (is_even and given.palette.matches(spelled(tokens[name]).strip())):
            break
        end = name.stop
    with suppress(InputError):
        if guess := given.palette.read(spelled(tokens[:end])):
            yield Cut(guess, tokens[end:])


def _name_spans(tokens: Tokens) -> Iterator[slice]:
    """Where each name may be: a run of touching tokens with no ASCII punctuation."""
    start = None
    for index, token in enumerate(tokens):
        is_punctuation = token.text in string.punctuation + "\t"
        if start is not None and (is_punctuation or token.spaces):
            yield slice(start, index)
            start = None
        if start is None and not is_punctuation:
            start = index
    if start is not None:
        yield slice(start, len(tokens))


def _is_ascii_word(token: Token) -> bool:
    return token.text.isascii() and token.text.isalnum()
