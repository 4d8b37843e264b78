"""The clues of a lock puzzle: `two numbers are right, and only one of them is well placed`.

    clue    = clause, clause, ...
    clause  = amount, verdict, verdict, ...     two | are right | but misplaced
            | verdict, ":", amount              well placed: 2

`_GRAMMAR` lists the phrases of each amount and verdict. To teach the reader a new phrase, add a
pattern there, or a word to its class in `vocabulary`. A clue with any other word is not read.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import Shape, Token, Tokens, has, tokens_of
from bullscows.notation.vocabulary import Word


class Amount(Enum):
    """How many symbols a clause speaks of."""

    NUMBER = auto()
    ZERO = auto()
    ONE = auto()
    BOTH = auto()
    ALL = auto()
    THE_REST = auto()


class Verdict(Enum):
    """What a clause says of its symbols."""

    RIGHT = auto()
    WRONG = auto()
    WELL_PLACED = auto()
    MISPLACED = auto()
    NOT_WELL_PLACED = auto()
    NOT = auto()  # As in `one is well placed and one is not`.


class Glue(Enum):
    """What stands between the amounts and verdicts."""

    LINK = auto()
    NO_OTHERS = auto()  # It adds nothing, but only at the end of a clue.


def _phrases(*patterns: str) -> Phrases:
    """Patterns without their idle words, such as `the` or `is`, which a clue loses too."""
    idle = Word.IDLE.members
    steps = ([step for step in pattern.split() if step not in idle] for pattern in patterns)
    return Phrases(*map(" ".join, steps))


_WELL_PLACED = (
    "[IN] [ARTICLE] RIGHT PLACE",  # in the right place, well placed
    "PLACE IN [ARTICLE] RIGHT PLACE",  # placed in the right spot
    "[IN] PLACE RIGHT",  # placed correctly
    "IN PLACE",  # in its place
)
# The patterns are explained in `phrases`. Where several match, the longest counts.
_GRAMMAR: dict[Amount | Verdict | Glue, Phrases] = {
    Amount.NUMBER: _phrases(
        "[ANOTHER|OTHER] NUMERAL|COUNT",  # two, the other two
        "ALL [NARROWING] [NARROWING] NUMERAL|COUNT",  # all three
        "NUMERAL|COUNT [out] of NUMERAL|COUNT",  # one of the two
    ),
    Amount.ZERO: _phrases("ZERO [one]", "ZERO of NUMERAL|COUNT", "NOT one|1|ARTICLE"),
    Amount.ONE: _phrases("ARTICLE", "[ARTICLE] ANOTHER", "one more"),
    Amount.BOTH: _phrases("both"),
    Amount.ALL: _phrases("ALL"),
    Amount.THE_REST: _phrases("OTHER", "ALL [NARROWING] OTHER"),
    Verdict.RIGHT: _phrases("RIGHT", "IN THE_CODE"),
    Verdict.WRONG: _phrases("WRONG", "NOT RIGHT", "NOT IN THE_CODE"),
    Verdict.WELL_PLACED: _phrases(*_WELL_PLACED),
    Verdict.NOT_WELL_PLACED: _phrases(*(f"NOT {pattern}" for pattern in _WELL_PLACED)),
    Verdict.MISPLACED: _phrases(
        "MISPLACED",
        "[IN] [ARTICLE] WRONG|different PLACE",  # in the wrong place, badly placed
        "PLACE IN [ARTICLE] WRONG|different PLACE",  # placed in a wrong spot
        "[IN] PLACE WRONG",  # its position is wrong
        "[IN] PLACE NOT RIGHT",
        "IN ANOTHER|OTHER PLACE",
        "IN WRONG",
        "out of PLACE",
        "somewhere else",
    ),
    Verdict.NOT: _phrases("NOT"),
    Glue.LINK: _phrases(
        "NARROWING|JOINING|SYMBOL_NOUN|,",
        "at|in all",
        "in any case|event|way",
        "at any rate",
        "in fact",
        "of course",
        "all the same",
        "this time",
        "im afraid",
        "i am|m afraid",
        "to be honest",
        "by the way",
        "mind you",
        "period",
        "as it happens",
    ),
    Glue.NO_OTHERS: _phrases(
        "ZERO OTHER [SYMBOL_NOUN] RIGHT", "ZERO OTHER [SYMBOL_NOUN] IN THE_CODE"
    ),
}
# `The 4 is right` and `in the second place` speak of one symbol or one place, and give no count.
_SINGLING_OUT = Phrases(
    "the|number|digit DIGIT is", "2|3|4|5|6|7|8|9 is", "the second", "second|third PLACE"
)
# After these, the next amount may come on top of the total.
_ADDING = Phrases("ANOTHER", "one more")
_COMMA = tokens_of(",")[0]


class Tally(Enum):
    """What a clause counts."""

    BULLS = auto()
    COWS = auto()
    TOTAL = auto()
    ABSENT = auto()


_TALLIES = {
    frozenset([Verdict.WELL_PLACED]): Tally.BULLS,
    frozenset([Verdict.RIGHT, Verdict.WELL_PLACED]): Tally.BULLS,
    frozenset([Verdict.MISPLACED]): Tally.COWS,
    frozenset([Verdict.RIGHT, Verdict.MISPLACED]): Tally.COWS,
    frozenset([Verdict.NOT_WELL_PLACED]): Tally.COWS,
    frozenset([Verdict.RIGHT, Verdict.NOT_WELL_PLACED]): Tally.COWS,
    frozenset([Verdict.RIGHT]): Tally.TOTAL,
    frozenset([Verdict.WRONG]): Tally.ABSENT,
}


class _Term(NamedTuple):
    """A phrase of a clue, and what it is in the grammar."""

    role: Amount | Verdict | Glue
    tokens: Tokens


class _Clause(NamedTuple):
    amount: _Term
    verdicts: set[Verdict]


def clue_score(tokens: Tokens, length: int) -> Score | None:
    """The score that a clue gives to a guess of this length, if it settles both counts."""
    terms = _terms(_telling_words(tokens))
    if not terms or _SINGLING_OUT.occur_in(tokens):
        return None
    clauses = _clauses(terms, may_be_form=has(tokens, ":", "="))
    counts = _counts(clauses, length)
    if not counts:
        return None
    if counts.keys() <= {Tally.BULLS, Tally.COWS}:
        return _score_without_total(counts)
    if Tally.TOTAL in counts and len(counts) == 2 and not _is_part_of_total(terms, counts):
        return None
    return _only_score_with(counts, length)


def unknown_words(tokens: Tokens) -> Iterator[Token]:
    """The words that no phrase of a clue can hold."""
    words = _telling_words(tokens)
    start = 0
    while start < len(words):
        term = _term_at(words, start)
        if not term and not words[start].is_a(Word.IN, Word.PLACE, Word.THE_CODE):
            yield words[start]
        start += len(term.tokens) if term else 1


def _telling_words(tokens: Tokens) -> Tokens:
    """The words that matter, with a comma for each mark that no phrase runs across."""
    words = []
    for token in tokens:
        if token.is_a(",", ";", ".", "(") or (token.text == "-" and token.spaces):
            words.append(_COMMA)
        elif not token.is_a(Shape.MARK, Word.IDLE):
            words.append(token)
    return tuple(words)


def _terms(words: Tokens) -> list[_Term]:
    """The words as phrases of the grammar, or nothing if a word is left over."""
    terms = []
    start = 0
    while start < len(words):
        term = _term_at(words, start)
        if not term:
            return []
        terms.append(term)
        start += len(term.tokens)
    return terms


def _term_at(words: Tokens, start: int) -> _Term | None:
    """The longest phrase that starts at a word."""
    longest, best = 0, None
    for role, phrases in _GRAMMAR.items():
        if (length := phrases.length_at(words, start)) > longest:
            longest, best = length, _Term(role, words[start : start + length])
    return best


def _clauses(terms: list[_Term], may_be_form: bool) -> list[_Clause]:
    """Each amount with its verdicts, or nothing if they do not pair up."""
    terms = [term for term in terms if term.role is not Glue.LINK]
    if terms and terms[-1].role is Glue.NO_OTHERS:
        terms.pop()
    # A form has each amount after its verdict: `well placed: 1, misplaced: 2`.
    is_form = may_be_form and bool(terms) and terms[-1].role in (Amount.NUMBER, Amount.ZERO)
    clauses: list[_Clause] = []
    for term in reversed(terms) if is_form else terms:
        if isinstance(term.role, Amount):
            clauses.append(_Clause(term, set()))
        elif isinstance(term.role, Verdict) and clauses:
            clauses[-1].verdicts.add(term.role)
        else:
            return []
    return clauses[::-1] if is_form else _with_last_completed(clauses)


def _with_last_completed(clauses: list[_Clause]) -> list[_Clause]:
    """The clauses with the `not` of `one is well placed and one is not` spelled out."""
    match clauses:
        case [*_, before, last] if last.verdicts == {Verdict.NOT}:
            if Verdict.WELL_PLACED in before.verdicts:
                return [*clauses[:-1], _Clause(last.amount, {Verdict.NOT_WELL_PLACED})]
    return clauses


def _counts(clauses: list[_Clause], length: int) -> dict[Tally, int]:
    """The number of symbols in each tally, or nothing if a clause is unclear or says one twice."""
    counts: dict[Tally, int] = {}
    for clause in clauses:
        tally = _TALLIES.get(frozenset(clause.verdicts))
        if tally is None or tally in counts:
            return {}
        if tally is Tally.TOTAL and counts:
            return {}  # `One is well placed and one is right` may mean one symbol or two.
        if counts and tally is Tally.ABSENT and clause.amount.role is Amount.THE_REST:
            continue  # `The others are wrong` is what the clauses before have left.
        if Tally.TOTAL not in counts and _needs_total(clause):
            return {}
        if clause.amount.role is Amount.BOTH and counts.get(Tally.TOTAL, 2) != 2:
            return {}
        whole = length if tally is Tally.ABSENT else counts.get(Tally.TOTAL, length)
        rest = whole - counts.get(Tally.BULLS, 0) - counts.get(Tally.COWS, 0)
        counts[tally] = _size(clause.amount, whole, rest)
    return counts


def _needs_total(clause: _Clause) -> bool:
    """Whether a clause, alone, leaves it open that its symbols are in the code at all."""
    if clause.amount.role is Amount.ALL and clause.verdicts == {Verdict.MISPLACED}:
        return True
    return clause.amount.role is Amount.THE_REST or clause.verdicts == {Verdict.NOT_WELL_PLACED}


def _size(amount: _Term, whole: int, rest: int) -> int:
    """The number that an amount stands for."""
    match amount.role:
        case Amount.ZERO:
            return 0
        case Amount.ONE:
            return 1
        case Amount.BOTH:
            return 2
        case Amount.ALL:
            return whole
        case Amount.THE_REST:
            return rest
    return next(token.value for token in amount.tokens if token.is_a(Word.NUMERAL, Shape.COUNT))


def _score_without_total(counts: dict[Tally, int]) -> Score | None:
    """As in `1 bull`, a count that goes unsaid is 0. But `none is well placed` leaves it open."""
    score = Score(counts.get(Tally.BULLS, 0), counts.get(Tally.COWS, 0))
    return score if any(score) or len(counts) == 2 else None


def _is_part_of_total(terms: list[_Term], counts: dict[Tally, int]) -> bool:
    """Whether the second count is clearly within the total.

    `2 right, 1 misplaced` is two symbols to some and three to others; `but 1 of them` is plain.
    """
    if any(_ADDING.occur_in(term.tokens) for term in terms):
        return False
    if not counts.get(Tally.COWS):
        return True
    after_total = terms[[term.role for term in terms].index(Verdict.RIGHT) :]
    return any(
        has(term.tokens, Word.NARROWING) or term.role in (Amount.ALL, Amount.BOTH)
        for term in after_total
        if not isinstance(term.role, Verdict)
    )


def _only_score_with(counts: dict[Tally, int], length: int) -> Score | None:
    """The score that has all these counts, if there is exactly one."""
    fitting = []
    for total in range(length + 1):
        for bulls in range(total + 1):
            tallies = {
                Tally.BULLS: bulls,
                Tally.COWS: total - bulls,
                Tally.TOTAL: total,
                Tally.ABSENT: length - total,
            }
            if counts.items() <= tallies.items():
                fitting.append(Score(bulls, total - bulls))
    return fitting[0] if len(fitting) == 1 else None
