"""A marked word is named only when every word left is marked."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from bullscows import words
from bullscows.coach.review import review
from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Answer, Rules
from bullscows.solver.hints import hint_for
from bullscows.solver.opponents import computer_guess
from bullscows.solver.position import Position
from bullscows.solver.within import hint_within
from tests.brute import every_code, fitting, marks, split

MARKED = set(Path(words.__file__).with_name("marked.txt").read_text().split())
# Few letters, which spell many marked words: small enough for exhaustive search.
NARROW = [
    Rules(3, "aghoe", words=ENGLISH),
    Rules(3, "dostg", words=ENGLISH),
    Rules(4, "dopek", True, words=ENGLISH),
    Rules(4, "bumst", True, words=ENGLISH),
    Rules(5, "adeprs", words=ENGLISH),
]


def on_offer(rules, codes):
    allowed = set(codes) if MARKED.issuperset(codes) else set()
    guesses = [word for word in every_code(rules) if word not in MARKED or word in allowed]
    return [guess for guess in guesses if guess in codes or len(split(codes, guess)) > 1]


def parts_after(codes, guess):
    return split([code for code in codes if code != guess], guess).values()


def total_with(rules, codes, guess):
    return len(codes) + sum(least_total(rules, part) for part in parts_after(codes, guess))


@cache
def least_total(rules, codes):
    return min(total_with(rules, codes, guess) for guess in on_offer(rules, codes))


def cracked_with(rules, codes, guess, guesses):
    parts = parts_after(codes, guess)
    return (guess in codes) + sum(most_cracked(rules, part, guesses - 1) for part in parts)


@cache
def most_cracked(rules, codes, guesses):
    offered = on_offer(rules, codes) if guesses else []
    return max((cracked_with(rules, codes, guess, guesses) for guess in offered), default=0)


def games_for_marked_secrets(rules, count, turns):
    chance, known = random.Random(1), every_code(rules)
    for _ in range(count):
        secret = chance.choice(sorted(MARKED.intersection(known)))
        guesses = set(chance.sample(known, chance.randint(*turns))) - {secret}
        yield secret, [Answer(guess, *marks(secret, guess)) for guess in sorted(guesses)]


def test_the_marks_are_words_of_the_list():
    games = (Rules(length, LETTERS, True, words=ENGLISH) for length in ENGLISH_LENGTHS)
    assert set().union(*map(words.marked, games)) == MARKED
    assert {"rape", "raped", "raping", "penis", "murder", "idiot", "morons"} <= MARKED


@pytest.mark.parametrize("rules", NARROW, ids=lambda rules: rules.symbols)
def test_hints_and_chances_are_the_best_of_the_words_on_offer(rules):
    for _, answers in games_for_marked_secrets(rules, 25, (1, 2)):
        codes, position = fitting(rules, answers), Position.of(rules, answers)
        for possible_only in (False, True):
            offered = [it for it in on_offer(rules, codes) if it in codes or not possible_only]
            totals = {guess: total_with(rules, codes, guess) for guess in offered}
            hint = hint_for(position, possible_only=possible_only)
            assert hint.proven
            assert totals[hint.guess] == min(totals.values()) == round(hint.expected * len(codes))
            for guesses in (1, 2, 3):
                cracked = {guess: cracked_with(rules, codes, guess, guesses) for guess in offered}
                hint, chance = hint_within(position, guesses, possible_only=possible_only)
                assert hint.proven
                assert cracked[hint.guess] == max(cracked.values()) == round(chance * len(codes))


def test_a_marked_word_that_beats_the_hint_costs_nothing():
    losses = []
    for rules in NARROW:
        for secret, answers in games_for_marked_secrets(rules, 25, (1, 2)):
            codes = fitting(rules, answers)
            grade = review(rules, [*answers, Answer(secret, rules.length, 0)])[-1]
            losses.append(total_with(rules, codes, secret) - least_total(rules, codes))
            assert grade.cost == max(0, losses[-1]) / len(codes)
            assert grade.best in on_offer(rules, codes)
    assert min(losses) < 0


def test_a_position_too_large_to_search_names_no_marked_word():
    rules = Rules(5, LETTERS, words=ENGLISH)
    for _, answers in games_for_marked_secrets(rules, 40, (1, 1)):
        position = Position.of(rules, answers)
        hint = hint_for(position, possible_only=True, patience=1e-9)
        assert hint.guess not in MARKED or MARKED.issuperset(fitting(rules, answers))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_the_computer_plays_a_marked_word_only_when_every_word_left_is_marked(level):
    rules = Rules(4, LETTERS, words=ENGLISH)
    for seed, (secret, _) in enumerate(games_for_marked_secrets(rules, 6, (0, 0))):
        answers = []
        while not (answers and answers[-1].wins):
            guess = computer_guess(rules, level, answers, seed)
            assert guess not in MARKED or MARKED.issuperset(fitting(rules, answers))
            answers.append(Answer(guess, *marks(secret, guess)))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_nor_does_it_in_a_simulation(run, level):
    options = ["--words", "--length", 3, "--symbols", "aeghostu", "--strategy", level]
    games = [line.split() for line in run("simulate", *options, "--games").out.splitlines()]
    assert {game[-1] in MARKED for game in games if MARKED.intersection(game)} == {True}


@pytest.mark.parametrize(
    "command", ["solve", "solve --possible", "solve --within 2", "review --explain"]
)
def test_the_commands_name_no_marked_word(run, command):
    out = run(*command.split(), "--words", "stare:0,3", "cared:2,2").out
    assert out and not MARKED.intersection(re.findall("[a-z]+", out))


def test_only_the_list_shows_a_marked_word_among_the_words_left(run, terminal):
    answers = ["--words", "taped:4,0"]
    assert "raped" in run("solve", *answers, "--list").out.split()
    screen = terminal("solve", *answers).expect("Try")
    assert "caped" in screen.text and "raped" not in screen.text


@pytest.mark.parametrize("option", ["--steps", "--explain"])
def test_the_last_resort_lists_no_marked_word_beside_others(run, option):
    answers = ["--words", "rake:3,0", "rage:3,0", "race:3,0", "rate:3,0"]
    assert run("solve", *answers, "--list").out.split() == ["rape", "rave", "raze"]
    told = " ".join(run("solve", *answers, option).out.split())
    assert "That leaves 3 words. A check of them all" in told and "rape" not in told


def test_nor_does_a_nudge(run):
    run("new", "--words", "--secret", "rave")
    run("guess", "rake", "rage", "race", "rate")
    told = "".join(run("hint").out for _ in range(14))
    assert "That leaves 3 words. A check of them all" in told and "rape" not in told


def test_the_last_word_left_is_named_whatever_it_is(run):
    assert run("solve", "--words", "idiom:4,0", "--repeats").out == "idiot\n"
