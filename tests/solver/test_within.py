"""The greatest chance within so many guesses, against exhaustive search."""

import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.core.rules import ENGLISH, LETTERS, Rules
from bullscows.solver import within
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.solver.weighing import weigh
from bullscows.solver.within import finishes_within, hint_within
from tests.brute import (
    answers_in,
    every_code,
    fitting,
    positions,
    random_game,
    split,
    telling,
    total_with,
)


def cracked_with(rules, codes, guess, guesses):
    parts = split([code for code in codes if code != guess], guess).values()
    return (guess in codes) + sum(most_cracked(rules, part, guesses - 1) for part in parts)


@cache
def most_cracked(rules, codes, guesses):
    if guesses <= 1:
        return guesses
    return max(cracked_with(rules, codes, guess, guesses) for guess in telling(rules, codes))


def longest_game(position, possible_only=False):
    if position.won:
        return 0
    branches = position.branches(hint_for(position, possible_only=possible_only).guess)
    return 1 + max(longest_game(branch, possible_only) for branch in branches)


@given(positions(most=2), st.integers(1, 5), st.booleans())
def test_the_chance_is_the_greatest_and_then_the_average_the_least(case, guesses, possible_only):
    rules, answers = case
    codes = fitting(rules, answers)
    hint, chance = hint_within(Position.of(rules, answers), guesses, possible_only=possible_only)
    cracked = {
        guess: cracked_with(rules, codes, guess, guesses)
        for guess in (codes if possible_only else telling(rules, codes))
    }
    most = max(cracked.values())
    assert (hint.proven, chance, cracked[hint.guess]) == (True, most / len(codes), most)
    least = min(total_with(rules, codes, guess) for guess in cracked if cracked[guess] == most)
    assert total_with(rules, codes, hint.guess) == least
    assert (hint.expected, hint.possible) == (least / len(codes), hint.guess in codes)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("guesses", [2, pytest.param(3, marks=pytest.mark.slow)])
def test_three_digits_too(seed, guesses):
    rules, chance = Rules(3, "0123456"), random.Random(seed)
    answers = random_game(rules, chance, 1)
    codes = fitting(rules, answers)
    hint, chance = hint_within(Position.of(rules, answers), guesses)
    most = most_cracked(rules, codes, guesses)
    assert (hint.proven, chance) == (True, most / len(codes))
    assert cracked_with(rules, codes, hint.guess, guesses) == most


def test_of_equal_chances_the_quicker_guess_is_given():
    answers = answers_in("9107 0 1, 1026 0 1, 4230 0 2, 4059 0 2")
    position = Position.of(Rules(4), answers)
    hint, chance = hint_within(position, 2)
    assert (chance, hint.expected) == (10 / 29, 77 / 29)
    assert hint.expected == hint_for(position).expected


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(6))
def test_no_guess_of_the_same_chance_is_quicker_at_four_digits(seed):
    rules, chance = Rules(4), random.Random(seed)
    games = (random_game(rules, chance, 3) for _ in range(100))
    answers = next(game for game in games if 15 < len(Position.of(rules, game)) < 35)
    codes, position = fitting(rules, answers), Position.of(rules, answers)
    # Two guesses crack one code of each part.
    cracked = {guess: len(split(codes, guess)) for guess in every_code(rules)}
    most = max(cracked.values())
    trials = weigh(position, [guess for guess in cracked if cracked[guess] == most])
    hint, _ = hint_within(position, 2)
    assert cracked[hint.guess] == most
    assert hint.expected == pytest.approx(min(trial.expected for trial in trials))


def usual_lengths(position):
    """The guesses that the usual hints take for each code left."""
    if position.won:
        return [0]
    branches = position.branches(hint_for(position).guess)
    return [1 + length for branch in branches for length in usual_lengths(branch)]


@pytest.mark.parametrize(
    ("rules", "turns"),
    [
        pytest.param(Rules(4), 1, marks=pytest.mark.slow),
        pytest.param(Rules(5), 2, marks=pytest.mark.slow),
        pytest.param(Rules(6), 3, marks=pytest.mark.slow),
        pytest.param(Rules(3, LETTERS), 5, marks=pytest.mark.slow),
        (Rules(4, LETTERS, words=ENGLISH), 1),
    ],
)
def test_a_chance_is_at_least_what_the_usual_hints_achieve(monkeypatch, rules, turns):
    # With no work to spend, the search cannot make up for a poor bound.
    monkeypatch.setattr(within, "_BUDGET", 0)
    position = Position.of(rules)
    for _ in range(turns):
        position = max(position.branches(hint_for(position).guess), key=len)
    while len(position) > 20:
        lengths = usual_lengths(position)
        for guesses in range(3, max(lengths) + 2):
            cracked = sum(length <= guesses for length in lengths)
            assert hint_within(position, guesses)[1] >= cracked / len(position)
        position = max(position.branches(hint_for(position).guess), key=len)


def test_the_last_guess_is_one_that_can_win():
    position = Position.of(Rules(4), answers_in("0123 0 2, 4567 1 1"))
    hint, chance = hint_within(position, 1)
    assert (hint.possible, hint.proven, chance) == (True, True, 1 / len(position))


@pytest.mark.parametrize(("guesses", "chance"), [(0, 0), (-3, 0), (7, 1), (10**9, 1)])
def test_with_the_chance_gone_or_certain_the_hint_is_the_usual_one(guesses, chance):
    position = Position.of(Rules(4), answers_in("0123 0 2, 4567 1 1"))
    assert hint_within(position, guesses) == (hint_for(position), chance)


def test_a_position_too_large_to_search_gets_the_usual_hint_and_a_lower_bound():
    position = Position.of(Rules(6))
    hint, chance = hint_within(position, 2)
    assert hint == hint_for(position)
    assert chance == len(list(position.branches(hint.guess))) / len(position)
    assert 0.9 < hint_within(position, 7)[1] < hint_within(position, 14)[1] == 1


@given(positions(), st.integers(0, 6), st.booleans())
def test_finishing_is_what_following_the_hints_shows(case, guesses, possible_only):
    position = Position.of(*case)
    finishes = finishes_within(position, guesses, possible_only=possible_only)
    assert finishes == (longest_game(position, possible_only) <= guesses)


@pytest.mark.parametrize(
    ("rules", "attempts"),
    [(Rules(3), 12), (Rules(4), 12), (Rules(5), 13), (Rules(6), 14), (Rules(3, LETTERS), 20)],
)
def test_the_presets_leave_attempts_for_the_usual_hints(rules, attempts):
    for turn in range(3):
        position = Position.of(rules, random_game(rules, random.Random(turn), turn))
        assert finishes_within(position, attempts - turn)
    assert not finishes_within(Position.of(rules), 6)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("possible_only", [False, True])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(2),
        Rules(3),
        pytest.param(Rules(2, LETTERS[:16]), marks=pytest.mark.slow),
        Rules(4, "123456", repeats=True),
    ],
)
def test_finishing_is_never_promised_falsely_in_a_whole_game(rules, possible_only):
    def longest(position):
        if position.won:
            return 0
        guess = hint_for(position, possible_only=possible_only).guess
        guesses = 1 + max(map(longest, position.branches(guess)))
        assert not finishes_within(position, guesses - 1, possible_only=possible_only)
        return guesses

    assert longest(Position.of(rules)) > 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("attempts", "record"), [pytest.param(6, 50, marks=pytest.mark.slow), (7, 0)]
)
def test_four_digits_leave_no_more_secrets_than_the_published_record(attempts, record):
    """Slovesnov's strategy leaves 50 for a seventh guess. Each stated chance must come true."""

    def missed(position, guesses):
        if position.won or len(position) <= min(guesses, 2):
            return 0
        if guesses == 0:
            return len(position)
        hint, chance = hint_within(position, guesses)
        misses = sum(missed(branch, guesses - 1) for branch in position.branches(hint.guess))
        assert chance == (len(position) - misses) / len(position)
        return misses

    assert missed(Position.of(Rules(4)), attempts) == record


RECORDS = [
    pytest.param(Rules(4, repeats=True), 7, id="ten digits"),
    pytest.param(Rules(5, "12345678", repeats=True), 7, id="five pegs"),
    pytest.param(Rules(5), 7, id="five"),
    pytest.param(Rules(6), 8, id="six"),
]


@pytest.mark.parametrize(("rules", "attempts"), RECORDS)
def test_the_opening_hint_knows_a_record_without_a_search(monkeypatch, rules, attempts):
    monkeypatch.delattr(within, "Search")
    position = Position.of(rules)
    hint, chance = hint_within(position, attempts)
    assert (chance, hint.proven) == (1, True)
    assert hint.guess == hint_for(position).guess
    assert hint_within(position, attempts + 1)[1] == 1


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "attempts"), RECORDS)
def test_replay_confirms_a_record(rules, attempts):
    def missed(position, guesses):
        # Every hint rules out a code, so as many guesses as codes are always enough.
        if position.won or len(position) <= guesses:
            return 0
        if guesses == 0:
            return len(position)
        hint, _ = hint_within(position, guesses)
        return sum(missed(branch, guesses - 1) for branch in position.branches(hint.guess))

    assert missed(Position.of(rules), attempts) == 0
