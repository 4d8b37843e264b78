"""Turns that read well, and yet may mean something else."""

import re
from collections.abc import Sequence

from bullscows.notation.grammar.guesses import is_plain_label
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.scores import BULLS_THEN_COWS, ROLES
from bullscows.notation.grammar.tokens import Shape, Tokens, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import NotationError
from bullscows.notation.reading.passages import Passage, Turn

ORDERS = "bulls-cows, cows-bulls, total-bulls or bulls-total"
_BORDER = re.compile(r"[\t;|]|,(?! )")  # A title may have commas too, but with spaces.
_THOUSANDS = re.compile(r"\d[ \xa0\u202f]\d{3}")
_RULES = Phrases("# rules : - -")  # It may name colours.
_USUAL_OR_NO_ORDER = Phrases("bulls first", "bulls [first] [,] then cows", "ARTICLE LONG_NAME")
_TAG = Phrases("SYMBOL|NUMBER|NAME")


def with_other_count_in_doubt(turn: Turn) -> Turn:
    """`1 bull` beside `Kühe: 2`: a number in unknown words may be the count that went unsaid."""
    scoring = turn.scoring
    if not (scoring and scoring.written and scoring.names_one_count):
        return turn
    room = len(turn.guess) - scoring.total
    lines = [line for line in turn.others if _may_count(line.tokens, room)]
    if not lines and not _may_count(scoring.remark, room):
        return turn
    cause = "the score names one count, and the words beside it may hold the other"
    return turn.taking(lines).doubted(cause, "write both, as in 1B2C")


def _may_count(tokens: Tokens, room: int) -> bool:
    """Whether the words hold a number that would fit, and that is not one of turns."""
    numbers = [token.value for token in tokens if token.is_a(Shape.COUNT, Word.NUMERAL)]
    fits = has(tokens, "another") or any(0 < number <= room for number in numbers)
    return fits and not has(tokens, Word.TURN)


def with_number_in_doubt(turn: Turn, number: int) -> Turn:
    """The 5 of `5 678` is the number of the fifth turn, but elsewhere it may count thousands."""
    if len(turn.guess) == 3 and _THOUSANDS.match(turn.passage.source.removeprefix(f"{number} ")):
        return turn.doubted("the space may be inside the guess", "remove it, or write '5) 678'")
    return turn


def with_first_word_in_doubt(turns: list[Turn], prose: Sequence[Passage]) -> list[Turn]:
    """In a game of letters, the first guess may be a title, or the label of a score."""
    first, *later = turns
    if not (first.cut and first.cut.is_word and first.scoring and not first.label):
        return turns
    has_tag = [_TAG.match_all_of(turn.rest) for turn in turns]
    if has_tag[0] and first.scoring.total and later and not any(has_tag[1:]):
        return [first.doubted("this may be a title or an answer", "put # before a title"), *later]
    is_under_prose = prose and prose[0].first < first.passage.first
    if is_under_prose and starts_with(first.rest, ":") and len({it.guess for it in turns}) == 1:
        cause = "its first word may be a guess or a label"
        return [turn.doubted(cause, "write it like 'lamp 1A1B'") for turn in turns]
    return turns


def with_letters_in_doubt(turns: list[Turn]) -> list[Turn]:
    """Letters of no one spelling are the writer's own: beside `FS`, `SS` is not two strikes."""
    letters = list(map(_loose_letters, turns))
    if any(set().union(*letters) <= roles.keys() for roles in ROLES):
        return turns
    doubt = "the letters of these scores are of no one spelling", "write it like '0123 1B2C'"
    pairs = zip(turns, letters, strict=True)
    return [turn.doubted(*doubt) if turn.scoring and its else turn for turn, its in pairs]


def _loose_letters(turn: Turn) -> set[str]:
    """The one letter of a score, or the two of one that cannot be read."""
    letters = {letter for it in turn.rest if it.is_a(Shape.WORD) for letter in it.word}
    return letters if len(letters) == (1 if turn.scoring else 2) else set()


def order_doubt(asides: Sequence[Passage], bare: Sequence[Turn]) -> NotationError | None:
    """The first words that may give bare numbers another order, if there are any."""
    texts = [(line, line.tokens) for line in asides if not _RULES.length_at(line.tokens)]
    texts += [(it.passage, it.label + it.scoring.remark) for it in bare if it.scoring]
    for line, tokens in texts:
        others = _USUAL_OR_NO_ORDER.removed_from(BULLS_THEN_COWS.removed_from(tokens))
        names_count = has(others, Word.LONG_NAME, "total")
        if names_count or (line.first < bare[0].passage.first and _has_unknown_headings(line)):
            cause = "this leaves it open which number is the bulls and which the cows"
            return line.error(cause, "add a header like 'guess, bulls, cows'", order=ORDERS)
    return None


def _has_unknown_headings(line: Passage) -> bool:
    words = words_of(line.tokens)
    if has(words, Shape.NUMBER, Shape.FIGURE, "the", "is") or BULLS_THEN_COWS.occur_in(line.tokens):
        return False
    if len({word.word for word in words if word.is_a(Word.VAGUE_HEADING, "b", "c")}) > 1:
        return True
    cells = _BORDER.split(line.source.strip(" \t#,;|"))
    names_guess = has(words[-3:-2], Word.GUESS_HEADING, Word.GUESS_OR_TURN_HEADING)
    are_headings = (len(words) < 5 and names_guess) or (len(words) == 3 and line.source.istitle())
    is_spaced = are_headings and not (is_plain_label(words) or has(line.tokens, "game", ".", "!"))
    return (len(cells) > 2 or is_spaced) and not has(words, Word.SCORE_HEADING)
