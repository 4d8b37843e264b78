import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.coach.review import review
from bullscows.core.rules import Answer, Rules
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.solver.weighing import weigh
from tests.brute import every_code, fitting, least_total, marks, positions, split, total_with


@pytest.mark.slow
@given(positions())
def test_cost_and_luck_are_what_exhaustive_search_gives(case):
    rules, answers = case
    for turn, grade in enumerate(review(rules, answers)):
        before, after = fitting(rules, answers[:turn]), fitting(rules, answers[: turn + 1])
        played = total_with(rules, before, grade.answer.guess) / len(before)
        assert (grade.before, grade.after, grade.proven) == (len(before), len(after), True)
        assert grade.cost == pytest.approx(played - least_total(rules, before) / len(before))
        assert grade.luck == pytest.approx(played - 1 - least_total(rules, after) / len(after))
        assert total_with(rules, before, grade.best) == least_total(rules, before)


@given(positions(), st.data())
def test_any_guess_is_weighed_as_exhaustive_search_weighs_it(case, data):
    rules, answers = case
    written = st.text(rules.symbols, min_size=rules.length, max_size=rules.length)
    guesses, codes = data.draw(st.lists(written, max_size=3)), fitting(rules, answers)
    for guess, trial in zip(guesses, weigh(Position.of(rules, answers), guesses), strict=True):
        total, worst = total_with(rules, codes, guess), max(map(len, split(codes, guess).values()))
        assert (trial.possible, trial.worst, trial.proven) == (guess in codes, worst, True)
        assert trial.expected == pytest.approx(total / len(codes))
        assert trial.cost == pytest.approx((total - least_total(rules, codes)) / len(codes))


def careless_game(rules, chance):
    """Two guesses at random, then any code that fits."""
    codes = every_code(rules)
    secret, answers = chance.choice(codes), []
    while not (answers and answers[-1].wins):
        guess = chance.choice(codes if len(answers) > 1 else every_code(rules))
        answers.append(Answer(guess, *marks(secret, guess)))
        codes = split(codes, guess)[answers[-1].score]
    return answers


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("length", "par"), [(3, 3575 / 720), (4, 26274 / 5040)])
@pytest.mark.parametrize("seed", range(6))
def test_guesses_used_are_par_plus_cost_less_luck(length, par, seed):
    grades = review(Rules(length), careless_game(Rules(length), random.Random(seed)))
    assert all(grade.proven and grade.cost >= 0 for grade in grades)
    assert len(grades) == pytest.approx(par + sum(grade.cost - grade.luck for grade in grades))


def test_a_long_code_gets_estimates_first_and_proofs_at_the_end():
    first, *_, last = answers = careless_game(Rules(5), random.Random(1))
    grades = review(Rules(5), [first, *answers])
    assert (grades[0].proven, grades[0].cost) == (False, pytest.approx(0))
    assert grades[1].cost == pytest.approx(1, abs=0.05), "a repeated guess is a guess lost"
    assert (grades[-1].proven, grades[-1].answer, grades[-1].after) == (True, last, 1)


@pytest.mark.slow
def test_an_idea_is_weighed_exactly_after_a_guess_with_a_barred_zero():
    position = Position.of(Rules(4, leading_zero=False), [Answer("0679", 1, 1)])
    hint = hint_for(position)
    [trial] = weigh(position, [hint.guess])
    assert trial.proven
    assert trial.expected == pytest.approx(hint.expected)
