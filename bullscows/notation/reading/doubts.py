"""Turns that read well, and yet may mean something else."""

import re
from collections.abc import Sequence

from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import NotationError
from bullscows.notation.reading.passages import Passage, Turn

_ORDERS = "cows-bulls, total-bulls, bulls-total or bulls-cows"
_USUAL_ORDER = Phrases("bull|bulls|black [and|MARK] cow|cows|white")
_BORDER = re.compile(r"[\t;|]|,(?! )")  # A title may have commas too, but with spaces.
_RULES = Phrases("# rules : - -")  # It may name colours.
_TAG = Phrases("SYMBOL|NUMBER")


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


def order_warning(asides: Sequence[Passage], bare: Sequence[Turn]) -> NotationError | None:
    """Words that may give bare numbers another order. Under unknown headings they are refused."""
    asides = [line for line in asides if not _RULES.length_at(line.tokens)]
    for line in asides:
        if line.first < bare[0].passage.first and _has_unknown_headings(line):
            cause = "these headings do not say which number is the bulls and which the cows"
            raise line.error(cause, "write them like 'guess, bulls, cows'", order=_ORDERS)
    texts = [(line, line.tokens) for line in asides]
    texts += [(it.passage, it.label + it.scoring.remark) for it in bare if it.scoring]
    for line, tokens in texts:
        if has(_USUAL_ORDER.removed_from(tokens), Word.LONG_NAME, "total"):
            cause = "whatever this says, two bare numbers are read as bulls and then cows"
            return line.error(cause, "if they are not, name the counts", order=_ORDERS)
    return None


def _has_unknown_headings(line: Passage) -> bool:
    words = words_of(line.tokens)
    if has(words, Shape.NUMBER, Shape.FIGURE, "the") or _USUAL_ORDER.occur_in(line.tokens):
        return False
    cells = _BORDER.split(line.source.strip(" \t#,;|"))
    vague = {word.word for word in words if word.is_a(Word.VAGUE_HEADING, Word.LONG_NAME)}
    if has(words, "guess") and len(vague) > 1:
        return True
    is_spaced = starts_with(words, "guess") and len(words) == 3 and not has(words, Word.PROMPTING)
    return (len(cells) > 2 or is_spaced) and not has(words, Word.SCORE_HEADING)
