"""The clues of a lock puzzle: `two numbers are right, and only one of them is well placed`.

    clue    = clause, clause, ...
    clause  = amount, verdict, verdict, ...     two | are right | but misplaced
            | verdict, ":", amount              well placed: 2

To teach the reader a phrase, add a pattern to `_GRAMMAR`, or a word to its class in `vocabulary`.
A clue with any other word is not read.
"""

from collections.abc import Iterator
from enum import Enum
from itertools import dropwhile
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Token, Tokens, has, tokens_of
from bullscows.notation.grammar.vocabulary import Word

Amount = Enum("Amount", "NUMBER ZERO ONE BOTH ALL THE_REST")
Verdict = Enum("Verdict", "RIGHT WRONG WELL_PLACED MISPLACED NOT_WELL_PLACED")
Tally = Enum("Tally", "BULLS COWS TOTAL ABSENT")

_IN_THE_CODE = "IN [secret] THE_CODE"
_WELL_PLACED = ("[PLACE] [IN] [ARTICLE] RIGHT PLACE", "[IN] PLACE RIGHT", "IN PLACE")
# A clue has lost its idle words, such as `the`. Where several patterns match, the longest counts.
_GRAMMAR: dict[Amount | Verdict | None, Phrases] = {
    Amount.NUMBER: Phrases("[ALL|OTHER|another] NUMERAL|COUNT", "NUMERAL|COUNT of NUMERAL|COUNT"),
    Amount.ZERO: Phrases("ZERO [one]", "NOT one"),
    Amount.ONE: Phrases("ARTICLE", "another"),
    Amount.BOTH: Phrases("both"),
    Amount.ALL: Phrases("ALL"),
    Amount.THE_REST: Phrases("[ALL] OTHER"),
    Verdict.RIGHT: Phrases("RIGHT", _IN_THE_CODE),
    Verdict.WRONG: Phrases("WRONG", "NOT RIGHT", f"NOT {_IN_THE_CODE}"),
    Verdict.WELL_PLACED: Phrases(*_WELL_PLACED),
    Verdict.NOT_WELL_PLACED: Phrases(*(f"NOT {pattern}" for pattern in _WELL_PLACED)),
    Verdict.MISPLACED: Phrases(
        "MISPLACED",
        "[PLACE] [IN] [ARTICLE] WRONG|different PLACE",
        "[IN] PLACE WRONG",
        "IN another|OTHER PLACE",
        "out of PLACE",
    ),
    None: Phrases("NARROWING|SYMBOL_NOUN|and|with|while"),  # These only link the others.
}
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
# `The 4 is right` speaks of one symbol, and gives no count.
_SINGLING_OUT = Phrases("the|number|digit COUNT is", "2|3|4|5|6|7|8|9 is")
[_AND] = tokens_of("and")


class _Term(NamedTuple):
    """A phrase of a clue, and what it is in the grammar. One with no tokens is an unknown word."""

    role: Amount | Verdict | None
    tokens: Tokens
    first: Token


class _Clause(NamedTuple):
    amount: _Term
    verdicts: set[Verdict]


def clue_score(tokens: Tokens, length: int) -> Score | None:
    """The score that a clue gives to a guess of this length, if it settles both counts."""
    if any(unknown_words(tokens)) or _SINGLING_OUT.occur_in(tokens):
        return None
    terms = list(_terms(tokens))
    counts = _counts(_clauses(terms, may_be_form=has(tokens, ":", "=")), length)
    if counts.keys() <= {Tally.BULLS, Tally.COWS}:
        # As in `1 bull`, a count that goes unsaid is 0. But `none is well placed` leaves it open.
        score = Score(counts.get(Tally.BULLS, 0), counts.get(Tally.COWS, 0))
        return score if any(score) or len(counts) == 2 else None
    if Tally.TOTAL in counts and len(counts) == 2 and not _is_part_of_total(terms, counts):
        return None
    return _only_score_with(counts, length)


def unknown_words(tokens: Tokens) -> Iterator[Token]:
    """The words that no phrase of a clue can hold."""
    return (term.first for term in _terms(tokens) if not term.tokens)


def _terms(tokens: Tokens) -> Iterator[_Term]:
    """The longest phrase at each word. No phrase runs across a comma or a full stop."""
    parted = (_AND if token.is_a(",", ";", ".", "(") else token for token in tokens)
    words = tuple(token for token in parted if not token.is_a(Shape.MARK, Word.IDLE))
    start = 0
    while start < len(words):
        lengths = {role: phrases.length_at(words, start) for role, phrases in _GRAMMAR.items()}
        role = max(lengths, key=lambda role: lengths[role])
        yield _Term(role, words[start : start + lengths[role]], words[start])
        start += lengths[role] or 1


def _clauses(terms: list[_Term], may_be_form: bool) -> list[_Clause]:
    """Each amount with its verdicts, or nothing if they do not pair up."""
    terms = [term for term in terms if term.role]
    # A form has each amount after its verdict: `well placed: 1, misplaced: 2`.
    is_form = may_be_form and bool(terms) and terms[-1].role in (Amount.NUMBER, Amount.ZERO)
    clauses: list[_Clause] = []
    for term in reversed(terms) if is_form else terms:
        if isinstance(term.role, Amount):
            clauses.append(_Clause(term, set()))
        elif term.role and clauses:
            clauses[-1].verdicts.add(term.role)
        else:
            return []
    return clauses[::-1] if is_form else clauses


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
    sizes = {
        Amount.ZERO: 0,
        Amount.ONE: 1,
        Amount.BOTH: 2,
        Amount.ALL: whole,
        Amount.THE_REST: rest,
    }
    if isinstance(amount.role, Amount) and amount.role in sizes:
        return sizes[amount.role]
    return next(token.value for token in amount.tokens if token.is_a(Word.NUMERAL, Shape.COUNT))


def _is_part_of_total(terms: list[_Term], counts: dict[Tally, int]) -> bool:
    """`2 right, 1 misplaced` is two symbols to some and three to others; `but 1` is plain."""
    if any(term.first.is_a("another") for term in terms):
        return False
    after_total = dropwhile(lambda term: term.role is not Verdict.RIGHT, terms)
    is_narrowed = any(term.first.is_a(Word.NARROWING, Word.ALL, "both") for term in after_total)
    return is_narrowed or not counts.get(Tally.COWS)


def _only_score_with(counts: dict[Tally, int], length: int) -> Score | None:
    """The score that has all these counts, if there is exactly one."""
    fitting = []
    for total in range(length + 1):
        for bulls in range(total + 1):
            cows, absent = total - bulls, length - total
            tallies = zip(Tally, (bulls, cows, total, absent), strict=True)
            if counts.items() <= set(tallies):
                fitting.append(Score(bulls, cows))
    return fitting[0] if len(fitting) == 1 else None
