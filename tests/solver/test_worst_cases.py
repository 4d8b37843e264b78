"""The fewest guesses that crack every code, proven by the search for `--within`."""

from functools import cache

import pytest
from hypothesis import given

from bullscows.core.rules import Rules
from bullscows.solver.budget import OutOfBudgetError
from bullscows.solver.position import Position
from bullscows.solver.search import Search
from bullscows.solver.symmetry import unmirrored, useful_guesses
from tests.brute import SMALL_GAMES, answers_in, every_code, fitting, positions, split, telling

TINY_GAMES = [rules for rules in SMALL_GAMES if len(every_code(rules)) < 40]


def cracks(position, guesses):
    space, codes = position.space, position.codes
    search = Search(space, codes, useful_guesses(space, codes), by_shares=False)
    return search.cracks_all(guesses)


def kinds_of_guess(position):
    """One guess for all those that the position's symmetries make of it."""
    space, codes = position.space, position.codes
    guesses = useful_guesses(space, codes)
    return space.texts(guesses[unmirrored(space, codes, guesses)])


def worst_answers(position):
    """The position after each kind of guess, if it gets the answer that leaves the most codes."""
    return [max(position.branches(guess), key=len) for guess in kinds_of_guess(position)]


@cache
def fewest_guesses(rules, codes):
    """Every guess at every turn: no bounds and no symmetry."""
    if len(codes) == 1:
        return 1
    splits = (split([it for it in codes if it != guess], guess) for guess in telling(rules, codes))
    return 1 + min(max(fewest_guesses(rules, part) for part in parts.values()) for parts in splits)


def assert_needs(position, guesses):
    enough = [cracks(position, allowed) for allowed in range(1, guesses + 1)]
    assert enough == [False] * (guesses - 1) + [True]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("rules", TINY_GAMES)
def test_a_small_game_needs_what_brute_force_finds(rules):
    assert_needs(Position.of(rules), fewest_guesses(rules, every_code(rules)))


@given(positions(TINY_GAMES))
def test_a_position_needs_what_brute_force_finds(case):
    rules, answers = case
    assert_needs(Position.of(rules, answers), fewest_guesses(rules, fitting(rules, answers)))


@pytest.mark.parametrize(
    ("rules", "guesses"),
    [
        pytest.param(Rules(4, "123456", repeats=True), 5, id="Mastermind"),
        pytest.param(Rules(4), 7, id="four digits", marks=pytest.mark.slow),
    ],
)
def test_a_game_needs_the_published_number_of_guesses(rules, guesses):
    assert_needs(Position.of(rules), guesses)


def test_a_no_tries_every_guess():
    """Over 40 guesses look hopeful here, so a narrower search would raise its error."""
    assert not cracks(Position.of(Rules(3)), 5)


@pytest.mark.parametrize("width", [3, 40])
def test_a_narrowed_search_can_say_yes_but_never_no(monkeypatch, width):
    begin = Search._begin_pass
    monkeypatch.setattr(Search, "_begin_pass", lambda search, aim, _: begin(search, aim, width))
    assert cracks(Position.of(Rules(3)), 6)
    with pytest.raises(OutOfBudgetError):
        cracks(Position.of(Rules(3)), 5)


@pytest.mark.slow
def test_five_digits_cannot_be_cracked_in_six_guesses():
    """That seven are enough is shown by replay, in test_within.py."""
    assert kinds_of_guess(Position.of(Rules(5))) == ["01234"]
    after_two = worst_answers(Position.of(Rules(5), answers_in("01234 0 2")))
    assert len(after_two) == 36
    assert not any(cracks(position, 4) for position in after_two)
