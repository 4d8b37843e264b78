"""Building the books: which there are, and how much work goes into each."""

from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Rules
from bullscows.tools.books.proofs import ProofBook
from bullscows.tools.books.strategies import Scout, StrategyBook
from bullscows.tools.books.within import WithinBook

_WORD_GAMES = [
    Rules(length, LETTERS, repeats, words=ENGLISH, everyday=everyday)
    for everyday in (False, True)
    for repeats in (False, True)
    for length in ENGLISH_LENGTHS
]

RECIPES: list[ProofBook | StrategyBook | WithinBook] = [
    ProofBook(Rules(2), written=2),
    ProofBook(Rules(3), written=2),
    ProofBook(Rules(3, "123456789"), written=2),
    ProofBook(Rules(3, leading_zero=False), written=2),
    ProofBook(Rules(4, "123456"), written=2),
    ProofBook(Rules(4, "123456", repeats=True)),
    ProofBook(Rules(4), written=2, large=180),
    ProofBook(Rules(4, "123456789"), written=1, large=180),
    ProofBook(Rules(4, leading_zero=False), large=180),
    StrategyBook(Rules(4, "1234567", repeats=True), searched=2401, work=20_000_000, lean=True),
    StrategyBook(
        Rules(4, repeats=True),
        searched=3100,
        work=30_000_000,
        tried=3,
        scout=Scout(3100, 1, 10_000),
        lean=True,
    ),
    StrategyBook(
        Rules(5, "12345678", repeats=True),
        searched=1500,
        work=20_000_000,
        tried=24,
        scout=Scout(1500, 1, 40_000),
        lean=True,
    ),
    StrategyBook(Rules(5), searched=1500, work=20_000_000, tried=16, scout=Scout(1500, 1, 40_000)),
    StrategyBook(Rules(6), searched=1000, work=11_000_000, tried=6, scout=Scout(1000, 1, 5000)),
    StrategyBook(
        Rules(3, LETTERS), searched=12, work=0, tried=12, scout=Scout(12, 4, 20_000), worst=12
    ),
    *(
        StrategyBook(
            rules,
            searched=150 if rules.length == 3 else 200,
            work=20_000_000,
            tried=40,
            # Three letters take the most guesses, so the narrowest search misjudges them most.
            scout=Scout(100, 5, 10_000) if rules.length == 3 else Scout(10_000, 1, 10_000),
        )
        for rules in _WORD_GAMES
    ),
    # These are built from the usual hints, and so after the books above.
    WithinBook(Rules(4), attempts=(6, 7)),
    WithinBook(Rules(4, "123456789")),
    WithinBook(Rules(4, leading_zero=False)),
    WithinBook(Rules(4, "1234567", repeats=True)),
    WithinBook(Rules(4, repeats=True), repaired=7),
    WithinBook(Rules(5, "12345678", repeats=True), repaired=7),
    WithinBook(Rules(5), repaired=7),
    WithinBook(Rules(6), repaired=8),
    WithinBook(Rules(3, LETTERS)),
    *map(WithinBook, _WORD_GAMES),
]
