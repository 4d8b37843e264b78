"""Each level keeps to its rule. Their figures are tested through `simulate`."""

import random

import pytest

from bullscows.core.rules import Answer, Rules
from bullscows.solver.hints import hint_for
from bullscows.solver.opponents import Opponent, computer_guess
from bullscows.solver.position import Position
from tests.brute import every_code, fitting, marks, random_game, split

RULES = Rules(4)


def duel(level, seed):
    """Each of the computer's guesses, with the answers that it had then."""
    secret, answers = random.Random(seed).choice(every_code(RULES)), []
    while not (answers and answers[-1].wins):
        guess = computer_guess(Rules(), level, answers, seed)
        yield guess, answers
        answers = [*answers, Answer(guess, *marks(secret, guess))]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(4))
def test_easy_fits_three_answers_and_never_repeats_itself(seed):
    for guess, answers in duel("easy", seed):
        assert guess in fitting(RULES, answers[-3:])
        assert guess not in [answer.guess for answer in answers]


@pytest.mark.parametrize("seed", range(4))
def test_normal_fits_every_answer(seed):
    assert all(guess in fitting(RULES, answers) for guess, answers in duel("normal", seed))


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(4))
def test_hard_picks_a_possible_code_with_the_least_worst_case(seed):
    for guess, answers in list(duel("hard", seed))[2:]:
        codes = fitting(RULES, answers)
        worst = {code: max(map(len, split(codes, code).values())) for code in codes}
        assert worst[guess] == min(worst.values())


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(3))
def test_crazy_leaves_the_fewest_on_average_then_prefers_possible_then_lowest(seed):
    answers = random_game(RULES, random.Random(seed), 4)
    codes, position = fitting(RULES, answers), Position.of(RULES, answers)

    def rank(guess):
        return sum(len(part) ** 2 for part in split(codes, guess).values()), guess not in codes

    assert Opponent(position.space, "crazy", None)(position) == min(every_code(RULES), key=rank)


@pytest.mark.parametrize("level", ["hard", "crazy"])
def test_each_seed_has_its_own_relabelling(level):
    assert len({computer_guess(Rules(), level, [], seed) for seed in range(8)}) > 6


def test_short_of_time_hard_still_fits_and_crazy_plays_the_hint():
    rules = Rules(4, "123456", repeats=True)
    answers = [Answer("1122", 1, 0)]
    position = Position.of(rules, answers)
    work = 10 * len(position) * rules.length
    assert Opponent(position.space, "hard", 1, work)(position) in fitting(rules, answers)
    assert Opponent(position.space, "crazy", 1, work)(position) == hint_for(position).guess
