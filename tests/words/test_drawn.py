"""Where the computer drew the word, the codes left are the everyday words."""

from dataclasses import replace
from pathlib import Path

import pytest

from bullscows import words
from bullscows.core.rules import ENGLISH, LETTERS, Answer, Rules
from bullscows.simulation.strategies import Plan, play_all
from bullscows.solver import book
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from tests.brute import answers_in, fitting
from tests.words.test_classroom import MARKED, least_total, on_offer, total_with

EVERYDAY = set(Path(words.__file__).with_name("everyday.txt").read_text().split())
FOUR = Rules(4, LETTERS, words=ENGLISH)
# Few letters: small enough for exhaustive search.
NARROW = Rules(4, "aelpst", words=ENGLISH)
NEW_NARROW = ["new", "--words", "--symbols", NARROW.symbols]


def drawable(rules, answers):
    return tuple(word for word in fitting(rules, answers) if word in EVERYDAY)


def play(run, *guesses):
    """The answers to some guesses, without the computer's replies."""
    lines = (run("guess", guess).out.splitlines()[0].split() for guess in guesses)
    return [Answer(guess, int(bulls), int(cows)) for *_, guess, bulls, cows in lines]


def listed(run):
    return tuple(run("solve", "--game", "--list").out.split())


@pytest.mark.parametrize("command", [["new"], ["duel", "balk"]])
def test_the_codes_left_are_the_everyday_words_that_fit(run, game_path, command):
    game = run(*command, "--words", "--seed", 1, "--json").json
    assert game["rules"]["words"] == "english"
    answers = play(run, "tile")
    assert listed(run) == drawable(FOUR, answers) != fitting(FOUR, answers)
    assert run("solve", "--game", "--words", "--json").json["remaining"] == len(listed(run))
    assert "everyday" not in game_path.read_text()


def test_a_chosen_word_keeps_the_whole_list_even_if_it_is_an_everyday_one(run):
    run("new", "--words", "--secret", "rain")
    assert listed(run) == fitting(FOUR, [])


def test_so_does_a_token_and_a_file_that_cannot_tell(run, game_path):
    run("new", "--words")
    game_path.write_text(game_path.read_text().replace("drawn = true\n", ""))
    assert listed(run) == fitting(FOUR, [])
    run("new", "--words")
    run("resign")
    run("new", "--challenge", run("show", "--share", "--json").json["token"])
    assert listed(run) == fitting(FOUR, [])


@pytest.mark.slow
def test_the_computer_cracks_a_word_that_it_would_never_draw(run):
    run("duel", "balk", "--words", "--difficulty", "crazy", "--seed", 1)
    assert run("solve", "--game", "--json").json["opponent_remaining"] == len(fitting(FOUR, []))
    for letter in "abcdefgh":
        run("guess", letter * 4)
    assert run("show", "--json").json["status"] == "lost"
    for player, codes in ("you", drawable(FOUR, [])), ("computer", fitting(FOUR, [])):
        moves = run("review", "--game", "--player", player, "--json").json["moves"]
        assert moves[0]["before"] == len(codes)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(3))
def test_hints_and_grades_are_those_of_exhaustive_search(run, seed):
    run(*NEW_NARROW, "--seed", seed)
    answers, costs = [], []
    for guess in ("aaee", "stst"):
        codes = drawable(NARROW, answers)
        hint, least = run("solve", "--game", "--json").json, least_total(NARROW, codes)
        assert hint["proven"] and round(hint["expected"] * len(codes)) == least
        assert total_with(NARROW, codes, hint["guess"]) == least
        costs.append((total_with(NARROW, codes, guess) - least) / len(codes))
        answers += play(run, guess)
    run("resign")
    moves = run("review", "--game", "--explain", "--json").json["moves"]
    assert [move["cost"] for move in moves] == pytest.approx(costs, abs=1e-3)
    [graded] = run("history", "--grade", "--json").json
    assert graded["cost"] == pytest.approx(sum(costs), abs=1e-3)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("written", "everyday"), [("ask 1 0, art 1 0", True), ("jet 2 0, tip 0 1", False)]
)
def test_any_word_may_be_the_hint_and_an_everyday_one_among_equals(written, everyday):
    rules, answers = Rules(3, LETTERS, words=ENGLISH), answers_in(written)
    codes = drawable(rules, answers)
    totals = {guess: total_with(rules, codes, guess) for guess in on_offer(rules, codes)}
    ties = {guess for guess in totals if totals[guess] == min(totals.values())}
    assert ties - EVERYDAY and bool(ties & EVERYDAY) == everyday
    hint = hint_for(Position.of(replace(rules, everyday=True), answers))
    assert hint.guess in ties and (hint.guess in EVERYDAY) == everyday


def test_marks_and_nudges_rest_on_the_everyday_words(run):
    run(*NEW_NARROW, "--seed", 1)
    assert any(word[0] == "a" for word in fitting(NARROW, []))
    assert not any(word[0] == "a" for word in drawable(NARROW, []))
    run("mark", "a", "--in", "--place", 1)
    assert run("mark", "--check", "--json").json["wrong"]
    assert run("hint", "--json").json["kind"] == "mark"


def test_no_answer_is_blamed_for_what_every_everyday_word_shows(run):
    run(*NEW_NARROW, "--seed", 1)
    play(run, "tttt")
    run("mark", "a", "--in", "--place", 1)
    nudge = run("hint", "--json").json
    assert nudge["answers"] == [] and "No everyday word agrees" in nudge["text"]


def test_a_retry_draws_an_everyday_word_and_says_so(run):
    run("new", "--words", "--seed", 1)
    play(run, "zzzz")
    run("resign")
    for seed in range(5):
        run("new", "--retry", 1, "--seed", seed)
        assert listed(run) == drawable(FOUR, [])
        assert run("resign", "--json").json["secret"] in EVERYDAY


def test_a_file_that_wrongly_says_drawn_gets_a_refusal(run, game_path):
    run("new", "--words", "--secret", "balk")
    game_path.write_text(game_path.read_text().replace("practice = true", "drawn = true"))
    play(run, "balx", "xalk", "bxlk")
    assert run("solve", "--game").code == 3


# The totals of the hints for a list of the everyday words alone, from tests/benchmarks/words.py.
@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("length", "repeats", "alone"),
    [
        (3, False, 1144),
        (4, False, 3345),
        (5, False, 3771),
        (6, False, 2942),
        pytest.param(3, True, 1259, marks=pytest.mark.slow),
        pytest.param(4, True, 4133, marks=pytest.mark.slow),
        pytest.param(5, True, 5650, marks=pytest.mark.slow),
        pytest.param(6, True, 6471, marks=pytest.mark.slow),
    ],
)
def test_replay_gives_the_books_total_and_beats_a_list_of_the_secrets(length, repeats, alone):
    rules = Rules(length, LETTERS, repeats, words=ENGLISH)
    drawn = replace(rules, everyday=True)
    games = play_all(Plan(drawn, "best"))
    assert tuple(game[-1] for game in games) == drawable(rules, [])
    assert all(game[-1] in MARKED for game in games if MARKED.intersection(game))
    # With no patience to speak of, only a book can know the average.
    opening = hint_for(Position.of(drawn), patience=1e-9)
    assert sum(map(len, games)) == round(opening.expected * len(games)) < alone
    assert book.has_within_book(drawn)
