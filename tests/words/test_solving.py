"""Hints, reviews and simulations of word games."""

import random
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bullscows import words
from bullscows.core.rules import ENGLISH, LETTERS, Answer, Rules
from bullscows.solver import book
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from tests.brute import every_code, fitting, least_total, marks, total_with

# Near rhymes, and words with letters that tell them apart: the best guess often cannot win.
RHYMES = "bat cat fat hat mat pat rat sat vat bet met pet set vet hub cub ham map spa arc chm"


@pytest.fixture
def own(tmp_path):
    def own(lines, length, repeats=False):
        # The brute force remembers its answers by the rules, so each list has a file of its own.
        path = tmp_path / f"{words.digest(lines)}.txt"
        path.write_text("\n".join(lines))
        return Rules(length, LETTERS, repeats, words=words.open_list(path))

    return own


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(), st.sampled_from(["rhymes", "repeats", "nearly all"]), st.integers(0, 2))
def test_a_hint_is_what_exhaustive_search_finds(own, seed, kind, turns):
    chance = random.Random(seed)
    if kind == "rhymes":
        rules = own(chance.sample(RHYMES.split(), 13), 3)
    elif kind == "repeats":
        rules = own(["".join(chance.choices("abcde", k=4)) for _ in range(14)], 4, repeats=True)
    else:
        # The codes left are often symmetric here, though the guesses on offer are not.
        rules = own(chance.sample(list(map("".join, permutations("abcde", 2))), 15), 2)
    secret, letters = chance.choice(every_code(rules)), "".join(every_code(rules)) + "z"
    guesses = {"".join(chance.choices(letters, k=rules.length)) for _ in range(turns)} - {secret}
    answers = [Answer(guess, *marks(secret, guess)) for guess in sorted(guesses)]
    codes, position = fitting(rules, answers), Position.of(rules, answers)

    hint, least = hint_for(position), least_total(rules, codes)
    assert (hint.proven, hint.remaining, hint.expected) == (True, len(codes), least / len(codes))
    assert hint.guess in every_code(rules) and total_with(rules, codes, hint.guess) == least
    winning = min(total_with(rules, codes, code) for code in codes)
    assert hint.possible == (winning == least)
    assert hint_for(position, possible_only=True).expected == winning / len(codes)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("guess", ["cat", "love", "crane", "planet", "zzzz", "aeiou"])
@pytest.mark.parametrize("repeats", [False, True])
def test_solve_takes_the_length_from_any_letters_and_suggests_a_word(run, guess, repeats):
    rules = Rules(len(guess), LETTERS, repeats, words=ENGLISH)
    result = run("solve", f"{guess}:0,0", "--words", "--json", *["--repeats"] * repeats).json
    assert result["remaining"] == len(fitting(rules, [Answer(guess, 0, 0)]))
    assert result["guess"] in every_code(rules)


@pytest.mark.parametrize("arguments", [["--length", "7"], ["ox:0,1"]])
def test_other_lengths_need_a_list_of_ones_own(run, arguments):
    run("solve", "--words", *arguments).assert_refused(2, "3 to 6", "--word-list")


def test_long_words_are_no_harder(run, own):
    rules = own(["background", "blacksmith", "complaints"], 10)
    result = run("solve", "--word-list", rules.words.source, "abcdefghij:1,4", "--list")
    assert result.out == "background\n"


def test_a_terminal_says_that_the_codes_are_words(run):
    assert "4 different letters (an English word)" in run("solve", "--words", "--explain").out


def test_simulate_reaches_the_least_total_of_a_small_list(run, own):
    rules = own(RHYMES.split()[:15], 3)
    result = run("simulate", "--word-list", rules.words.source, "--length", 3, "--json")
    assert result.json["total"] == least_total(rules, every_code(rules))


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_each_level_plays_words_to_the_end(run, level):
    games = run("simulate", "--words", "--length", 3, "--strategy", level, "--games").out
    known = every_code(Rules(3, LETTERS, words=ENGLISH))
    assert tuple(game.split()[-1] for game in games.splitlines()) == known
    assert set(games.split()) == set(known)


def test_review_costs_are_those_of_exhaustive_search(run, own):
    rules = own(RHYMES.split()[:15], 3)
    answers = [Answer(guess, *marks("vat", guess)) for guess in ("zzt", "cat", "vat")]
    written = [f"{guess}:{bulls},{cows}" for guess, bulls, cows in answers]
    moves = run("review", *written, "--word-list", rules.words.source, "--json").json["moves"]
    assert len(moves) == 3
    for turn, move in enumerate(moves):
        codes = fitting(rules, answers[:turn])
        lost = total_with(rules, codes, answers[turn].guess) - least_total(rules, codes)
        assert move["cost"] == pytest.approx(lost / len(codes), abs=1e-4)


def test_review_grades_a_game_of_five_letters(run):
    written = [
        f"{guess}:{b},{c}" for guess in ("crane", "house") for b, c in [marks("house", guess)]
    ]
    moves = run("review", *written, "--words", "--json").json["moves"]
    known = every_code(Rules(5, LETTERS, words=ENGLISH))
    assert (moves[0]["before"], moves[1]["after"]) == (len(known), 1)
    assert all(move["best"] in known and move["cost"] >= 0 for move in moves)


def test_a_book_serves_only_the_words_that_it_was_built_for(own):
    english = Rules(3, LETTERS, words=ENGLISH)
    assert book.has_book(english)
    assert not book.has_book(Rules(3, LETTERS[1:], words=ENGLISH))
    # The same words, but none of them marked.
    assert not book.has_book(own(every_code(english), 3))


# The least totals of the rules in tests/benchmarks/one_step.py.
@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("length", "repeats", "one_step"),
    [
        (3, False, 2840),
        (4, False, 9492),
        (5, False, 14_022),
        pytest.param(6, False, 15_032, marks=pytest.mark.slow),
        pytest.param(3, True, 3236, marks=pytest.mark.slow),
        pytest.param(4, True, 12_025, marks=pytest.mark.slow),
        pytest.param(5, True, 22_037, marks=pytest.mark.slow),
        pytest.param(6, True, 33_723, marks=pytest.mark.slow),
    ],
)
def test_replay_gives_the_books_total_and_beats_every_one_step_rule(run, length, repeats, one_step):
    options = ["--words", "--length", length, *["--repeats"] * repeats]
    games = [line.split() for line in run("simulate", *options, "--games").out.splitlines()]
    known = every_code(Rules(length, LETTERS, repeats, words=ENGLISH))
    assert tuple(game[-1] for game in games) == known
    # Each guess is a word, and follows from the earlier answers alone.
    played = {}
    for game in games:
        for turn, guess in enumerate(game):
            seen = tuple(marks(game[-1], earlier) for earlier in game[:turn])
            assert played.setdefault(seen, guess) == guess
    assert set(played.values()) == set(known)
    # A marked word is played only against marked secrets.
    marked = words.marked(Rules(length, LETTERS, repeats, words=ENGLISH))
    assert all(game[-1] in marked for game in games if marked.intersection(game))
    hint = run("solve", *options, "--json").json
    assert sum(map(len, games)) == round(hint["expected"] * len(known)) < one_step
