"""The shipped books are checked, not trusted; and their builder is run on a small game."""

import random
import signal
import subprocess
import sys
from itertools import count, islice

import pytest

from bullscows.coach.review import review
from bullscows.core.rules import LETTERS, Answer, Rules
from bullscows.simulation.strategies import Plan, play_all
from bullscows.solver import book, hints
from bullscows.solver.hints import hint_for, live_search
from bullscows.solver.position import Position
from bullscows.solver.symmetry import standard_form
from bullscows.tools.books import RECIPES
from bullscows.tools.books.proofs import ProofBook
from bullscows.tools.books.sets import proof
from bullscows.tools.books.strategies import Scout, StrategyBook
from tests.brute import answers_in, every_code, marks, random_game

PROVEN = [recipe.rules for recipe in RECIPES if isinstance(recipe, ProofBook)]
NO_LEADING_ZERO = Rules(4, leading_zero=False)
BUILD = [sys.executable, "-m", "bullscows.tools.books"]


def test_each_recipe_has_its_book_and_all_are_small():
    books = {path.stem: path.stat().st_size for path in book.FOLDER.glob("*.book")}
    assert set(books) == {recipe.name for recipe in RECIPES}
    assert sum(books.values()) < 1_000_000


@pytest.mark.slow_after_first
@pytest.mark.parametrize("rules", PROVEN, ids=book.book_name)
def test_any_two_guesses_lead_to_a_proven_hint(rules):
    chance = random.Random(1)
    for turn in range(120):
        position = Position.of(rules, random_game(rules, chance, 1 + (turn % 4 > 0)))
        # With no patience to speak of, a large position can only be proven by the book.
        patience = 1e-6 if len(position) > book.SMALL else 1
        for possible_only in (False, True):
            assert hint_for(position, possible_only=possible_only, patience=patience).proven


@pytest.mark.slow_after_first
@pytest.mark.parametrize("rules", PROVEN, ids=book.book_name)
def test_a_sample_of_entries_is_proven_again(rules):
    chance = random.Random(2)
    games = (Position.of(rules, random_game(rules, chance, 2)) for _ in range(300))
    for position in [game for game in games if book.SMALL < len(game) < 250][:8]:
        space, size = position.space, len(position)
        entry = book.look_up(space, standard_form(space, position.codes))
        parts = space.parts(position.codes, hint_for(position).guess)
        assert entry.total == proof(space, position.codes).total
        assert entry.total == size + sum(proof(space, part).total for part in parts)


@pytest.mark.parametrize("length", [3, 4])
def test_so_do_two_written_guesses_that_repeat_digits(length):
    chance, rules = random.Random(3), Rules(length)
    for _ in range(200):
        secret = chance.choice(every_code(rules))
        guesses = [
            "".join(chance.choices(rules.symbols[: chance.randint(2, 10)], k=length)) for _ in "12"
        ]
        position = Position.of(rules, [Answer(guess, *marks(secret, guess)) for guess in guesses])
        assert hint_for(position, patience=1e-6 if len(position) > book.SMALL else 1).proven


@pytest.mark.slow
@pytest.mark.parametrize("guess", ["000", "001", "010"])
def test_a_written_guess_with_repeats_is_in_the_three_digit_book(guess):
    for score in {marks(code, guess) for code in every_code(Rules(3))}:
        position = Position.of(Rules(3), answers_in(f"{guess} {score[0]} {score[1]}"))
        assert hint_for(position).expected == proof(position.space, position.codes).total / len(
            position
        )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "total", "worst"),
    # The rows of "Results" in docs/solver.md that have no book of proofs.
    [
        pytest.param(Rules(4, "1234567", repeats=True), 11_228, 6, id="seven colours"),
        pytest.param(Rules(4, "12345678", repeats=True), 20_471, 7, id="eight colours"),
        pytest.param(Rules(4, repeats=True), 55_648, 8, id="ten digits"),
        pytest.param(Rules(5, "12345678", repeats=True), 178_452, 8, id="five pegs"),
        pytest.param(Rules(5), 171_717, 8, id="five"),
        pytest.param(Rules(6), 954_937, 9, id="six"),
        pytest.param(Rules(3, LETTERS), 147_397, 12, id="letters"),
    ],
)
def test_replay_gives_the_documented_figures_and_the_books_total(rules, total, worst):
    lengths = [len(game) for game in play_all(Plan(rules, "best"))]
    assert (sum(lengths), max(lengths)) == (total, worst)
    if book.has_book(rules):
        hint = hint_for(Position.of(rules))
        assert round(hint.expected * hint.remaining) == total
        # Only the search of the smallest game came to an end, at the published optimum.
        assert hint.proven == (total == 11_228)


@pytest.mark.parametrize(("rules", "large"), [(Rules(4), 180), (NO_LEADING_ZERO, 180)])
def test_a_large_position_is_proven_after_any_number_of_legal_guesses(rules, large):
    chance = random.Random(4)
    for _ in range(60):
        secret, guess = chance.sample(every_code(rules), 2)
        # Shuffles of one guess tell the least, and so leave the most codes.
        guesses = ["".join(chance.sample(guess, 4)) for _ in range(4)]
        legal = [it for it in guesses if rules.leading_zero or it[0] != "0"]
        position = Position.of(rules, [Answer(it, *marks(secret, it)) for it in legal])
        assert len(position) <= large or hint_for(position, patience=1e-6).proven


@pytest.mark.slow
def test_a_sample_of_the_late_entries_is_what_a_patient_search_finds():
    chance = random.Random(5)
    games = (Position.of(NO_LEADING_ZERO, random_game(NO_LEADING_ZERO, chance, 3)) for _ in count())
    for position in islice((game for game in games if len(game) > 200), 8):
        space = position.space
        form = standard_form(space, position.codes)
        assert book.look_up(space, form).total == live_search(space, form.codes, patience=1e6).total


def test_a_review_of_weak_guesses_without_a_leading_zero_needs_no_long_search(monkeypatch):
    searched = []

    def watched(space, codes, *others):
        searched.append(len(codes))
        return live_search(space, codes, *others)

    monkeypatch.setattr(hints, "live_search", watched)
    answers = [Answer(guess, *marks("9051", guess)) for guess in ("1234", "1243", "1324", "2134")]
    assert all(grade.proven for grade in review(NO_LEADING_ZERO, answers))
    assert max(searched, default=0) <= 180


def in_turn(work, sets):
    return {key: work(codes) for key, codes in sets.items()}


@pytest.mark.parametrize("scout", [Scout(40, 1, 100), Scout(book.SMALL, 2, 1000)])
def test_a_strategy_comes_close_to_the_optimum(scout):
    entries = StrategyBook(Rules(4, "123456"), 40, 1_000_000, 3, scout).build(in_turn)
    assert 1446 <= max(entry.total for entry in entries.values()) < 1446 * 1.01


@pytest.mark.slow
def test_an_interrupted_build_resumes_and_writes_the_shipped_book(tmp_path):
    command, journal = [*BUILD, "3-of-10", "--folder", tmp_path], tmp_path / "3-of-10.journal"
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as build:
        while not (journal.exists() and journal.read_text().count("]") > 2):
            assert build.poll() is None
        build.send_signal(signal.SIGINT)
    done = journal.read_text().count("]")
    journal.write_text(journal.read_text() + "\n[12345, 6")

    resumed = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "total 3,575" in resumed.stdout
    assert f"{done} done" in resumed.stderr
    assert not journal.exists()
    assert (tmp_path / "3-of-10.book").read_bytes() == (book.FOLDER / "3-of-10.book").read_bytes()


@pytest.mark.slow
def test_a_build_that_needs_no_journal_ends_cleanly(tmp_path):
    name = "4-of-9-within"
    subprocess.run([*BUILD, name, "--folder", tmp_path], capture_output=True, check=True)
    assert (tmp_path / f"{name}.book").read_bytes() == (book.FOLDER / f"{name}.book").read_bytes()
