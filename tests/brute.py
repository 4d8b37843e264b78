"""Plain, slow answers that share no code with the solver, and small games to ask them about."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from hypothesis import strategies as st

import bullscows
from bullscows.core.rules import ENGLISH, Answer, Rules


@cache
def marks(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    return bulls, (Counter(secret) & Counter(guess)).total() - bulls


@cache
def every_code(rules):
    codes = map("".join, product(sorted(rules.symbols), repeat=rules.length))
    if rules.words:
        shipped = Path(bullscows.__file__).with_name("words").glob("*.txt")
        paths = shipped if rules.words == ENGLISH else [Path(rules.words.source)]
        lines = {line for path in paths for line in path.read_text().split()}
        spelled = (line for line in lines if set(line) <= set(rules.symbols))
        codes = sorted(line for line in spelled if len(line) == rules.length)
    return tuple(
        code
        for code in codes
        if (rules.repeats or len(set(code)) == len(code)) and (rules.leading_zero or code[0] != "0")
    )


def fitting(rules, answers):
    return tuple(
        code
        for code in every_code(rules)
        if all(marks(code, guess) == (bulls, cows) for guess, bulls, cows in answers)
    )


def split(codes, guess):
    parts = defaultdict(list)
    for code in codes:
        parts[marks(code, guess)].append(code)
    return {score: tuple(part) for score, part in parts.items()}


def total_with(rules, codes, guess):
    parts = split([code for code in codes if code != guess], guess)
    return len(codes) + sum(least_total(rules, part) for part in parts.values())


def telling(rules, codes):
    return [g for g in every_code(rules) if g in codes or len(split(codes, g)) > 1]


@cache
def least_total(rules, codes):
    """Every guess at every turn: no bounds and no symmetry."""
    if len(codes) == 1:
        return 1
    return min(total_with(rules, codes, guess) for guess in telling(rules, codes))


SMALL_GAMES = [
    Rules(length, symbols, repeats, leading_zero)
    for length, symbols, repeats in [
        (1, "0123", False),
        (2, "01", False),
        (2, "012345", False),
        (2, "01234", True),
        (3, "0123", False),
        (3, "01234", False),
        (3, "012", True),
        (4, "0123", False),
        (4, "01", True),
        (5, "01", True),
    ]
    for leading_zero in (True, False)
] + [Rules(3, "rgby")]


@st.composite
def positions(draw, games=SMALL_GAMES, most=3):
    """Rules, and true answers to guesses that may break them."""
    rules = draw(st.sampled_from(games))
    secret = draw(st.sampled_from(every_code(rules)))
    written = st.text(rules.symbols, min_size=rules.length, max_size=rules.length)
    guesses = draw(st.lists(written.filter(lambda guess: guess != secret), max_size=most))
    return rules, [Answer(guess, *marks(secret, guess)) for guess in guesses]


def answers_in(text):
    """`"0123 1 2, 4567 0 1"` as answers."""
    triples = (answer.split() for answer in text.split(",") if answer)
    return [Answer(guess, int(bulls), int(cows)) for guess, bulls, cows in triples]


def random_game(rules, chance, length):
    """The answers to so many guesses drawn at random, none of which wins."""
    secret, *guesses = chance.sample(every_code(rules), length + 1)
    return [Answer(guess, *marks(secret, guess)) for guess in guesses]
