import random
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given

from bullscows.core.rules import LETTERS, Answer, Rules
from bullscows.solver.position import Position
from bullscows.solver.symmetry import standard_form, unmirrored, useful_guesses
from tests.brute import answers_in, every_code, fitting, positions, random_game, total_with


def key_of(rules, answers):
    position = Position.of(rules, answers)
    return standard_form(position.space, position.codes).key


@pytest.mark.parametrize(
    "rules",
    [Rules(4), Rules(5), Rules(3, LETTERS), Rules(4, leading_zero=False), Rules(4, "0123", True)],
)
def test_relabelled_and_reordered_answers_share_a_key(rules):
    chance, fixed = random.Random(1), int(not rules.leading_zero)
    for turn in range(30):
        answers = random_game(rules, chance, 1 + turn % 3)
        places = [0] * fixed + chance.sample(range(fixed, rules.length), rules.length - fixed)
        free = rules.symbols[fixed:]
        renamed = str.maketrans(free, "".join(chance.sample(free, len(free))))
        relabelled = [
            Answer("".join(guess[place] for place in places).translate(renamed), bulls, cows)
            for guess, bulls, cows in reversed(answers)
        ]
        assert key_of(rules, relabelled) == key_of(rules, answers)


def test_zero_is_no_ordinary_digit_when_it_cannot_lead():
    rules = Rules(4, leading_zero=False)
    assert key_of(rules, answers_in("1023 0 1")) != key_of(rules, answers_in("1423 0 1"))


def test_there_are_nineteen_new_second_guesses_at_four_digits():
    position = Position.of(Rules(4), answers_in("0123 1 1"))
    assert len(unmirrored(position.space, position.codes, np.arange(5040))) == 1 + 19


def test_symbols_that_only_look_alike_are_no_symmetry():
    """In a ring of three and a ring of four, every symbol has the same signature."""
    codes, symbols = {"01", "12", "20", "34", "45", "56", "63"}, "0123456"
    space = Position.of(Rules(2, symbols)).space
    guesses = np.arange(space.size)
    texts = space.texts(guesses)
    ids = np.flatnonzero([text in codes for text in texts])
    kept = space.texts(unmirrored(space, ids, guesses))

    mirrored = set()
    for order in permutations(symbols):
        renamed = str.maketrans(symbols, "".join(order))
        for way in 1, -1:
            if {code.translate(renamed)[::way] for code in codes} == codes:
                mirrored |= {guess.translate(renamed)[::way] for guess in kept}
    assert mirrored == set(texts)
    assert len(kept) < len(texts)


@given(positions())
def test_no_reduction_loses_a_total(case):
    rules, answers = case
    position, codes = Position.of(rules, answers), fitting(rules, answers)
    space = position.space

    def totals(guesses):
        return {(total_with(rules, codes, guess), guess in codes) for guess in guesses}

    useful = useful_guesses(space, position.codes, position.untried)
    kept = useful[unmirrored(space, position.codes, useful)]
    assert totals(space.texts(kept)) == totals(every_code(rules))
