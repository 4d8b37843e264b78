"""Labels, remarks, numbers and headings that may tell two players, or two games, apart."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

from bullscows.notation.grammar.guesses import is_plain_label
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, ends_with, has, starts_with, words_of
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.reading.passages import Passage, Turn

_NUMBERED = Phrases("player|p|team|game|puzzle SYMBOL")
_COMMENT = re.compile(r"\s*#(?!#)")
_OWNER = Phrases("me|my|you|your [TURN]")


def by_player(numbered: dict[int, Turn], prose: Sequence[Passage]) -> list[list[int]]:
    """The numbers of each player's turns, by the first sign that tells two apart; else nothing."""
    turns = list(numbered.values())
    if len(turns) < 2:
        return []
    starts = [turn.passage.first for turn in turns]
    gaps: list[list[Tokens]] = [[] for _ in range(len(turns) + 1)]
    for line in prose:
        at = bisect(starts, line.first)
        if not at or line.first > turns[at - 1].passage.last:
            gaps[at].append(line.tokens)
    above = list(zip(turns, gaps, strict=False))
    is_transcript = all(gap or has(turn.label, Shape.WORD) for turn, gap in above[1:])
    # A prompt may stand on a line of its own.
    labels = [words_of(it.label) or sum(filter(is_plain_label, gap[-1:]), ()) for it, gap in above]
    remarks = [turn.scoring.remark for turn in turns if turn.scoring]
    speaks_to_you = any(starts_with(label, "you", "your") for label in labels)
    signs: list[Sequence[object]] = [
        [(turn.passage.player, _names(turn.label)) for turn in turns],
        _by_initials(turns),
        [_names(it) for it in remarks if len(it) == 3 and starts_with(it, Word.OPENING)],
        _by_headings(gaps, is_transcript),
        [speaks_to_you and starts_with(label, "i", "me", "my") for label in labels],
        _by_numbering(turns),
    ]
    players = defaultdict(list)
    names = next((it for it in signs if len(it) == len(turns) and len(set(it)) > 1), ())
    for at, name in zip(numbered, names, strict=False):
        players[name].append(at)
    return list(players.values())


def headings_among(asides: Sequence[Passage]) -> list[Passage]:
    """Headers, `## Ann`, and comments of two words that share one, as `# Game 1` and `# Game 2`."""
    wordings = [[token.word for token in words_of(line.tokens)] for line in asides]
    uses = Counter(word for words in wordings if len(words) == 2 for word in words)
    return [
        line
        for line, words in zip(asides, wordings, strict=True)
        if not _COMMENT.match(line.source)
        or (len(words) == 2 and any(uses[it] > 1 for it in words))
    ]


def _by_initials(turns: list[Turn]) -> list[str]:
    """The letter before each guess, if one comes twice. Else the letters count the turns."""
    labels = (words_of(turn.label) for turn in turns)
    letters = [it[0].word for it in labels if len(it) == 1 and it[0].is_a(Shape.WORD)]
    is_initial = all(len(letter) == 1 for letter in letters)
    return letters if is_initial and len(set(letters)) < len(letters) else []


def _by_headings(gaps: list[list[Tokens]], is_transcript: bool) -> Sequence[object]:
    """Each turn's part of the list. A line between turns divides it, unless it is between all."""
    if is_transcript:
        gaps = [[line for line in gap if not _is_talk(line, gaps[0])] for gap in gaps]
    head, *between, tail = (set(map(_wording, gap)) for gap in gaps)
    prompts = set.intersection(*between) if between[1:] else head | tail
    headings = [frozenset(gap - prompts) for gap in between]
    if all(headings):  # Players who take turns come again.
        return [frozenset().union(*headings) & head, *headings]
    return list(accumulate(map(bool, headings), initial=0))


def _is_talk(line: Tokens, head: list[Tokens]) -> bool:
    """Whether a line is like `Next guess:` or `Not bad!`. A new game would repeat the welcome."""
    if any(token.is_a(Shape.NUMBER) and len(token.text) > 2 for token in line):
        return False  # It tells a secret, so a game has ended.
    if is_plain_label(line):
        return not _OWNER.match_all_of(line)
    may_open_game = has(line, "turn", "game", "play", "player", "new") or line in head
    is_numbered = ends_with(words_of(line), Shape.NUMBER)
    return ends_with(line, ".", "!") and not (may_open_game or is_numbered)


def _wording(line: Tokens) -> frozenset[str]:
    """The words that stay when a prompt counts the turns."""
    words = {it.word for it in words_of(line) if not it.is_a(Shape.NUMBER, Word.TURN)}
    return _names(line) | words


def _by_numbering(turns: list[Turn]) -> Sequence[object]:
    """Each turn's game, if numbers come twice. Unless they start again, each turn stands alone."""
    labels = (turn.passage.number + turn.label for turn in turns)
    numbers = [tuple(it.value for it in label if it.is_a(Shape.NUMBER)) for label in labels]
    if not (all(numbers) and 1 < len(set(numbers)) < len(numbers)):
        return ()
    games = list(accumulate((after < before for before, after in pairwise(numbers)), initial=0))
    return games if any(games) else range(len(turns))


def _names(label: Tokens) -> frozenset[str]:
    """The words of a label that no ordinary prompt has, and the 2 of `player 2`."""
    words = (token for token in label if token.is_a(Shape.WORD))
    unknown = {it.word for it in words if not it.is_a(Shape.SYMBOL, Word.NUMERAL, *PROMPT_WORDS)}
    numbers = {label[span.stop - 1].word for span in _NUMBERED.spans_in(label)}
    return frozenset(unknown | numbers)
