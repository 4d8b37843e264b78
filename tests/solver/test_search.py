"""The search and the hints, against exhaustive search and known optima."""

import math
import random
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.core.rules import LETTERS, Rules
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.solver.search import Search
from bullscows.solver.symmetry import useful_guesses
from tests.brute import answers_in, fitting, least_total, positions, random_game, total_with

OPTIMA = tomllib.loads(Path(__file__).with_name("optima.toml").read_text())


def searched(position, budget=math.inf):
    space, codes = position.space, position.codes
    return Search(space, codes, useful_guesses(space, codes), budget).best()


@given(positions())
def test_a_hint_is_what_exhaustive_search_finds(case):
    rules, answers = case
    codes, hint = fitting(rules, answers), hint_for(Position.of(rules, answers))
    least = least_total(rules, codes)
    assert (hint.proven, hint.remaining, hint.expected) == (True, len(codes), least / len(codes))
    assert total_with(rules, codes, hint.guess) == least
    assert hint.possible == (hint.guess in codes)
    assert hint.possible == any(total_with(rules, codes, code) == least for code in codes)


@given(positions())
def test_possible_only_gives_the_best_code_that_can_win(case):
    rules, answers = case
    codes, hint = fitting(rules, answers), hint_for(Position.of(rules, answers), possible_only=True)
    least = min(total_with(rules, codes, code) for code in codes)
    assert (hint.possible, hint.expected) == (True, least / len(codes))
    assert total_with(rules, codes, hint.guess) == least


@given(positions(most=1), st.integers(17, 25))
def test_a_search_cut_short_never_claims_too_much(case, power):
    rules, answers = case
    position, codes = Position.of(rules, answers), fitting(rules, answers)
    if choice := searched(position, budget=2**power):
        assert choice.total >= total_with(rules, codes, position.space.text(choice.guess))
        assert not choice.proven or choice.total == least_total(rules, codes)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("rules", "total"),
    [(Rules(2), 451), (Rules(3, "123456789"), 2337), (Rules(3), 3575), (Rules(4, "123456"), 1446)],
)
def test_the_search_proves_known_optima_from_nothing(rules, total):
    assert searched(Position.of(rules))[1:] == (total, True)


@pytest.mark.parametrize(("score", "total"), OPTIMA["after_opening"].items())
def test_each_answer_to_an_opening(score, total):
    hint = hint_for(Position.of(Rules(4), answers_in(f"7305 {score}")))
    assert (hint.proven, hint.expected) == (True, (total - hint.remaining) / hint.remaining)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("answers", "known"), OPTIMA["later"].items())
def test_later_positions(answers, known):
    position, (codes, total) = Position.of(Rules(4), answers_in(answers)), known
    hint = hint_for(position)
    assert (hint.proven, hint.remaining, hint.expected) == (True, codes, total / codes)
    if codes < 300:
        assert searched(position)[1:] == (total, True)


@pytest.mark.parametrize("length", [3, 4])
def test_later_positions_of_up_to_150_codes_are_proven_live(length):
    chance = random.Random(length)
    games = (random_game(Rules(length), chance, 3) for _ in range(60))
    small = [it for game in games if len(it := Position.of(Rules(length), game)) <= 150]
    assert max(map(len, small)) >= 60
    assert all(hint_for(position).proven for position in small)


def test_a_proof_that_nearly_uses_up_the_budget_stays_in_reach():
    position = Position.of(Rules(4, repeats=True), answers_in("9274 1 1, 7002 0 0"))
    assert hint_for(position) == ("1935", False, 156, 562 / 156, True)


def test_past_the_budget_a_hint_is_the_best_found():
    position = Position.of(Rules(4), answers_in("0123 0 1, 0145 0 1, 6600 0 1"))
    hurried, patient = hint_for(position, patience=0.05), hint_for(position, patience=100)
    assert (hurried.proven, patient.proven) == (False, True)
    assert patient.expected <= hurried.expected < 1.02 * patient.expected


@pytest.mark.parametrize(
    ("rules", "answers"),
    [
        (Rules(6), "012345 1 2, 617890 0 4"),
        (Rules(3, LETTERS), "cat 0 1, tom 0 0, aab 0 0"),
        (Rules(7), "0123456 2 3"),
    ],
)
def test_a_large_position_gets_a_telling_guess_and_no_proof(rules, answers):
    position = Position.of(rules, answers_in(answers))
    hint = hint_for(position)
    assert not hint.proven
    assert max(map(len, position.branches(hint.guess))) < 0.7 * len(position)
    assert hint_for(position, possible_only=True).possible
