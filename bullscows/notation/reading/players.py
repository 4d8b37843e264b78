"""Labels, remarks and headings that may tell two players, or two games, apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, ends_with, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.reading.passages import Passage, Turn

_NUMBERED = Phrases("player|team|game|puzzle SYMBOL", "play again")
_LETTER = Phrases("a|b :")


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
