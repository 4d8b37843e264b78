"""Turns that read well, and yet may mean something else."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, ends_with, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.model import NotationError
from bullscows.notation.reading.passages import Passage, Turn

_ORDERS = "cows-bulls, total-bulls, bulls-total or bulls-cows"
_USUAL_ORDER = Phrases("bull|bulls|black [and|MARK] cow|cows|white")
_BORDER = re.compile(r"[\t;|]|,(?! )")  # A title may have commas too, but with spaces.
_TAG = Phrases("SYMBOL|NUMBER")

_NUMBERED = Phrases("player|team|game|puzzle SYMBOL")
_LETTER = Phrases("a|b :")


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


def by_player(numbered: dict[int, Turn], prose: Sequence[Passage]) -> list[list[int]]:
    """The numbers of each player's turns, by the first sign that tells two apart; else nothing."""
    turns = list(numbered.values())
    labels = [words_of(turn.label) for turn in turns]
    remarks = [turn.scoring.remark for turn in turns if turn.scoring]
    speaks_to_you = any(starts_with(label, "you", "your") for label in labels)
    signs: list[Sequence[object]] = [
        [(turn.passage.player, _names(turn.label)) for turn in turns],
        [speaks_to_you and starts_with(label, "i", "me", "my") for label in labels],
        [it.label[0].word for it in turns if len(turns) > 2 and _LETTER.match_all_of(it.label)],
        [_names(it) for it in remarks if len(it) == 3 and starts_with(it, Word.OPENING)],
        list(_names_above(turns, prose)),
    ]
    players = defaultdict(list)
    names = next((it for it in signs if len(it) == len(turns) and len(set(it)) > 1), ())
    for at, name in zip(numbered, names, strict=False):
        players[name].append(at)
    return list(players.values())


def _names_above(turns: Sequence[Turn], prose: Sequence[Passage]) -> Iterator[frozenset[str]]:
    """`Ann`, `Game 2` or `Ann's turn` on a line of its own. A name holds until the next one."""
    headings = [line for line in reversed(prose) if _is_heading(line.tokens)]
    name: frozenset[str] = frozenset()
    for turn in turns:
        while headings and headings[-1].first < turn.passage.first:
            name = _names(headings.pop().tokens) or name
        yield name


def _is_heading(line: Tokens) -> bool:
    is_prompt = ends_with(line, ":", ">") and starts_with(line[1:], ",", ":")
    return len(line) == 1 or is_prompt or has(line[1:2], "turn") or _NUMBERED.occur_in(line)


def _names(label: Tokens) -> frozenset[str]:
    """The words of a label that no ordinary prompt has, and the 2 of `player 2`."""
    words = (token for token in label if token.is_a(Shape.WORD))
    unknown = {it.word for it in words if not it.is_a(Shape.SYMBOL, Word.NUMERAL, *PROMPT_WORDS)}
    numbers = {label[span.stop - 1].word for span in _NUMBERED.spans_in(label)}
    return frozenset(unknown | numbers)
