"""The way of large games, held to brute force on small ones and to arithmetic on large ones."""

import math
import sys
from collections import Counter
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bullscows
from bullscows.coach.contradictions import diagnose
from bullscows.coach.problems import problem_of
from bullscows.core.chance import Dice
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules, fault
from bullscows.reasoning.knowledge import all_about
from bullscows.solver import fitting as finder
from bullscows.solver import ranking
from bullscows.solver.fitting import position_for
from bullscows.solver.hints import hint_for, with_guesses
from bullscows.solver.within import hint_within
from tests.brute import every_code, fitting, least_total, marks, positions, total_with
from tests.solver.test_within import cracked_with, most_cracked

ALL_SYMBOLS = DIGITS + LETTERS


def as_if_large():
    return mock.patch.object(finder, "space_size", lambda rules: 10**9)


@st.composite
def slips(draw):
    """A position in which one score may be wrong."""
    rules, answers = draw(positions(most=20))
    guess, other = (draw(st.sampled_from(every_code(rules))) for _ in range(2))
    return rules, [*answers, Answer(guess, *marks(other, guess))]


def true_answers(rules, count):
    dice = Dice(count)
    secret, *guesses = (dice.code(rules) for _ in range(count + 1))
    return secret, [Answer(guess, *marks(secret, guess)) for guess in guesses]


@given(positions() | slips(), st.sampled_from([64, 1 << 20]))
def test_it_finds_the_codes_that_brute_force_does(case, at_once):
    with as_if_large(), mock.patch.object(finder, "_BYTES_AT_ONCE", at_once):
        assert tuple(position_for(*case).listed()) == fitting(*case)


@given(positions(), st.booleans(), st.sampled_from([1, 64]))
def test_a_proof_holds_against_guesses_that_were_never_bred(case, possible_only, kept):
    rules, codes = case[0], fitting(*case)
    with as_if_large(), mock.patch.object(ranking, "_PARENTS", kept):
        hint = hint_for(with_guesses(position_for(*case)), possible_only=possible_only)
    assert (hint.remaining, hint.possible) == (len(codes), hint.guess in codes)
    assert hint.guess in (codes if possible_only else every_code(rules))
    total = total_with(rules, codes, hint.guess)
    assert round(hint.expected * len(codes)) >= total
    assert total == least_total(rules, codes) or not hint.proven


@given(positions(most=2), st.integers(1, 4))
def test_a_chance_can_be_had_and_is_proven_only_if_it_is_the_greatest(case, guesses):
    rules, codes = case[0], fitting(*case)
    with as_if_large():
        hint, chance = hint_within(position_for(*case), guesses)  # Only the codes are guesses.
    cracked = round(chance * len(codes))
    assert cracked <= cracked_with(rules, codes, hint.guess, guesses)
    assert cracked == most_cracked(rules, codes, guesses) or not hint.proven


@given(slips())
def test_the_suspects_are_those_of_a_small_game(case):
    if not fitting(*case):
        with as_if_large():
            suspects = diagnose(*case).suspects
        assert suspects == diagnose(*case).suspects


@given(positions())
def test_what_is_told_from_a_sample_is_true_of_every_code(case):
    with as_if_large(), mock.patch.object(finder, "_BYTES_AT_ONCE", 16):
        told = set(problem_of(position_for(*case, most=0)).certain)
    assert all(told <= set(all_about(case[0], code)) for code in fitting(*case))


@pytest.mark.parametrize("cows", [1, 4, 7])
def test_an_estimate_is_near_the_count(cows):
    """The shared symbols and the others are chosen, and then arranged with no bull."""
    orders = sum((-1) ** n * math.comb(cows, n) * math.factorial(10 - n) for n in range(cows + 1))
    count = math.comb(10, cows) * math.comb(26, 10 - cows) * orders
    position = position_for(Rules(10, ALL_SYMBOLS), [Answer(DIGITS, 0, cows)])
    assert position.estimate == pytest.approx(count, rel=0.1)


def test_a_sample_is_even():
    position = position_for(Rules(10, repeats=True), [])
    for place in position.space.codes:
        shares = [count / len(position) for count in Counter(place.tolist()).values()]
        assert shares == pytest.approx([0.1] * 10, rel=0.1)


def test_nearly_as_many_as_the_limit_are_all_found():
    position = position_for(Rules(10, ALL_SYMBOLS), [Answer(LETTERS[:10], 0, 10)])
    assert (len(position), position.estimate) == (1_334_961, None)  # The derangements of ten.
    position = position_for(Rules(8, repeats=True), [Answer("00112233", 0, 0)])
    assert (len(position), position.estimate) == (6**8, None)
    position = position_for(Rules(6, LETTERS), [Answer("abcdef", 0, 0), Answer("ghijkk", 0, 0)])
    assert (len(position), position.estimate) == (math.perm(15, 6), None)


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("count", [15, 30, 1000])
def test_under_the_largest_rules_the_secret_is_found_and_so_is_a_slip(repeats, count):
    rules = Rules(10, ALL_SYMBOLS, repeats)
    secret, answers = true_answers(rules, count)
    assert secret in bullscows.remaining(answers, rules)
    guess, bulls, cows = answers[0]
    slipped = [Answer(guess, bulls + 2, cows + 1), *answers[1:]]
    assert bullscows.remaining(slipped, rules) == []
    suspects = {it.number: dict(it.fixes) for it in diagnose(rules, slipped).suspects}
    assert (bulls, cows) in suspects[1]


@pytest.mark.parametrize("rules", [Rules(8, repeats=True, leading_zero=False), Rules(6, LETTERS)])
def test_the_library_cracks_a_code_with_legal_guesses(rules):
    secret, answers = Dice(1).code(rules), []
    assert bullscows.hint(answers, rules)[2:] == (None, None, False)
    with pytest.raises(bullscows.InputError, match="about"):
        bullscows.remaining(answers, rules)
    while (guess := bullscows.hint(answers, rules).guess) != secret:
        assert not fault(rules, guess)
        assert len(answers) < 12
        answers.append(Answer(guess, *marks(secret, guess)))


def test_the_check_for_a_slip_shows_its_progress(run, terminal):
    run("new", "--paper", "--length", "7", "--repeats")
    # With no quiet start, the bar shows however fast the machine is.
    at_once = "from bullscows.cli import main, progress; progress._QUIET_SECONDS = 0; main()"
    screen = terminal("-c", at_once, "guess", "0011223:1,2", program=sys.executable)
    assert screen.expect("Thinking").finish().code == 0
