"""Lines from games that mark each letter of a guess, as Wordle does. Such games are not ours."""

from bullscows.core.rules import Code
from bullscows.notation.tokens import Tokens, has, has_only, starts_with, without, words_of
from bullscows.notation.vocabulary import Word

_GREEN, _YELLOW, _GREY = range(3)
_BY_WORD = {"green": _GREEN, "yellow": _YELLOW, "orange": _YELLOW}
_BY_WORD |= dict.fromkeys(("grey", "gray", "black", "red"), _GREY)
_BY_CHARACTER = (
    dict.fromkeys("g🟩🟧", _GREEN)
    | dict.fromkeys("y🟨🟦", _YELLOW)
    | dict.fromkeys("bwx-_.●○🟥", _GREY)
)
_SHORTEST_ROW = 4


def marks(score: Tokens, guess: Code) -> list[int]:
    """A colour for each symbol of the guess, if the score is just that and is not all grey."""
    score = without(score, Word.QUOTE, Word.OPENING, Word.CLOSING, Word.CELL_BORDER, ":", "=")
    # A dash may be a grey mark, or only part the guess from its marks.
    for tokens in (score, score[1:]) if starts_with(score, "-") else (score,):
        colours = _colours(tokens)
        if len(colours) == len(guess) and set(colours) != {_GREY}:
            return colours
    return []


def is_row_of_squares(tokens: Tokens) -> bool:
    """Whether a line is a row of the grid that players post, which shows no letters."""
    is_row = len(tokens) >= _SHORTEST_ROW and has_only(tokens, Word.SQUARE, "●", "○")
    return is_row and has(tokens, Word.SQUARE)


def is_word_with_digits(tokens: Tokens) -> bool:
    """Whether a line is like `crane 20100`, with a 0, 1 or 2 for each letter."""
    match words_of(tokens):
        case [word, digits] if word.text.isalpha() and not word.is_a(Word.ASKING, Word.CODE_NOUN):
            return len(word.text) == len(digits.text) > 3 and set(digits.text) <= set("012")
    return False


def tell_places(colours: list[int]) -> bool:
    """Whether the marks are out of the order in which a player would lay down pegs."""
    return colours != sorted(colours)


def _colours(tokens: Tokens) -> list[int]:
    """The colour of each mark, or nothing if one token is no mark."""
    colours = []
    for token in tokens:
        if token.text in _BY_WORD:
            colours.append(_BY_WORD[token.text])
        elif set(token.text) <= _BY_CHARACTER.keys():
            colours += [_BY_CHARACTER[character] for character in token.text]
        else:
            return []
    return colours
