import random
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bullscows.coach.contradictions import diagnose
from bullscows.core.rules import ENGLISH, LETTERS, Answer, Rules
from bullscows.solver.position import Position
from tests.brute import SMALL_GAMES, answers_in, fitting, marks, split


@st.composite
def contradictions(draw):
    rules = draw(st.sampled_from([game for game in SMALL_GAMES if game.length > 1]))
    answers = []
    for _ in range(draw(st.integers(2, 5))):
        guess = draw(st.text(rules.symbols, min_size=rules.length, max_size=rules.length))
        bulls = draw(st.integers(0, rules.length))
        answers.append(Answer(guess, bulls, draw(st.integers(0, rules.length - bulls))))
    assume(not fitting(rules, answers))
    return rules, answers


def without(answers, numbers):
    return [answer for number, answer in enumerate(answers, 1) if number not in numbers]


@given(contradictions())
def test_a_diagnosis_is_what_brute_force_finds(case):
    rules, answers = case
    diagnosis, numbers = diagnose(rules, answers), range(1, len(answers) + 1)
    assert {suspect.number: dict(suspect.fixes) for suspect in diagnosis.suspects} == {
        number: {
            score: len(part) for score, part in split(codes, answers[number - 1].guess).items()
        }
        for number in numbers
        if (codes := fitting(rules, without(answers, [number])))
    }
    if not diagnosis.suspects:
        assert fitting(rules, without(answers, diagnosis.recheck))
        fewer = combinations(numbers, len(diagnosis.recheck) - 1)
        assert not any(fitting(rules, without(answers, some)) for some in fewer)
    assert diagnosis.exchanged == bool(fitting(rules, [(g, c, b) for g, b, c in answers]))
    with_repeats = Rules(rules.length, rules.symbols, True, rules.leading_zero)
    assert (with_repeats in diagnosis.would_fit) == bool(fitting(with_repeats, answers))


def test_a_miscounted_cow_is_likelier_than_a_false_win():
    diagnosis = diagnose(Rules(4), answers_in("0123 0 1, 4567 1 1, 4271 4 0"))
    first = diagnosis.suspects[0]
    assert (first.number, first.fixes[0].score) == (1, (0, 2))


def test_options_to_drop_or_widen_are_named():
    no_zero = diagnose(Rules(3, leading_zero=False), answers_in("012 3 0"))
    assert no_zero.would_fit == [Rules(3)]
    narrow = diagnose(Rules(3, "123456789"), answers_in("123 0 0, 456 0 0, 789 0 2"))
    assert Rules(3) in narrow.would_fit


@pytest.mark.parametrize("wrong", [2, 3, 6, 18])
def test_the_wrong_answers_among_many_are_found(wrong):
    chance, secret = random.Random(wrong), "806351"
    guesses = ["".join(chance.sample("0123456789", 6)) for _ in range(80)]
    answers = [Answer(guess, *marks(secret, guess)) for guess in guesses]
    numbers = sorted(chance.sample(range(1, 81), wrong))
    for number in numbers:
        guess, bulls, cows = answers[number - 1]
        answers[number - 1] = Answer(guess, (bulls + 1) % 3, cows % 3)
    assert diagnose(Rules(6), answers).recheck == numbers


@given(st.data(), st.booleans())
def test_other_letters_are_offered_just_where_they_fit(data, repeats):
    rules = Rules(3, "abdeost", repeats, words=ENGLISH)
    guess, number = st.text(rules.symbols, min_size=3, max_size=3), st.integers(0, 1)
    answers = data.draw(st.lists(st.builds(Answer, guess, number, number), min_size=1, max_size=4))
    free = replace(rules, words=None)
    assume(not len(Position.of(rules, answers)))
    assert (free in diagnose(rules, answers).would_fit) == bool(fitting(free, answers))


@pytest.mark.parametrize("secret", ["qzxj", "qzxjv", "qzxjvk"])
def test_other_letters_are_found_past_the_solvers_limit(secret):
    rules = Rules(len(secret), LETTERS, words=ENGLISH)
    guesses = [LETTERS[start:][: len(secret)] for start in (0, 6, 12, 18, 20)] + [secret[::-1]]
    answers = [Answer(guess, *marks(secret, guess)) for guess in guesses]
    assert diagnose(rules, answers).would_fit == [replace(rules, words=None)]
    assert diagnose(rules, [*answers, Answer(secret, len(secret) - 1, 1)]).would_fit == []


def test_a_slow_diagnosis_shows_progress(terminal):
    chance = random.Random(1)
    guesses = ["".join(chance.sample("0123456789", 10)) for _ in range(500)]
    running = terminal("solve", *(f"{guess}:5,5" for guess in guesses))
    assert running.expect("Checking the answers").type("\x03").finish().code == 130
