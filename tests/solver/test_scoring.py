"""Every way of scoring, against brute force and against the others."""

import random
from collections import defaultdict

import numpy as np
import pytest

from bullscows.core.rules import ENGLISH, LETTERS, Rules, score
from bullscows.simulation.easy import CodeSets
from bullscows.solver.partitions import part_sizes
from bullscows.solver.position import Position
from bullscows.solver.space import Space, pair_scores, space_of, unpacked
from bullscows.solver.table import ScoreTable, rows_of
from tests.brute import SMALL_GAMES, every_code, marks, split

LARGE_GAMES = [
    Rules(6),
    Rules(3, LETTERS),
    Rules(4, leading_zero=False),
    Rules(8, "01234567"),
    Rules(10, "012", repeats=True),
]


@pytest.mark.parametrize("rules", SMALL_GAMES)
def test_a_space_holds_every_code_in_order(rules):
    space = Space(rules)
    assert tuple(space.texts(np.arange(space.size))) == every_code(rules)
    assert space.ids(space.codes).tolist() == list(range(space.size))


def sample(space, count, seed):
    return np.array(sorted(random.Random(seed).sample(range(space.size), min(count, space.size))))


@pytest.mark.parametrize("rules", SMALL_GAMES + LARGE_GAMES)
def test_any_written_guess_is_scored_right(rules):
    space, chance = Space(rules), random.Random(1)
    codes = sample(space, 50, seed=2)
    for _ in range(10):
        guess = "".join(chance.choices(rules.symbols + "?", k=rules.length))
        scores = map(unpacked, space.scores(space.spelt(codes), guess).tolist())
        assert list(scores) == [marks(code, guess) for code in space.texts(codes)]


@pytest.mark.parametrize("rules", SMALL_GAMES + LARGE_GAMES)
def test_each_code_is_scored_against_a_guess_of_its_own(rules):
    space = Space(rules)
    codes, guesses = sample(space, 50, seed=7), sample(space, 50, seed=8)[::-1]
    scores = pair_scores(space.spelt(codes), space.spelt(guesses))
    expected = map(marks, space.texts(codes), space.texts(guesses))
    assert list(map(unpacked, scores.tolist())) == list(expected)


def split_by_rules(space, guess):
    parts = defaultdict(set)
    for code in every_code(space.rules):
        parts[score(code, guess)].add(code)
    return parts


def split_by_arrays(space, guess):
    branches = Position.of(space.rules).branches(guess)
    return {branch.answers[-1].score: set(space.texts(branch.codes)) for branch in branches}


def split_by_easys_bit_sets(space, guess):
    sets, parts = CodeSets(space), defaultdict(set)
    for bulls, cows in map(unpacked, space.outcomes):
        flags = np.unpackbits(sets.fitting(guess, bulls, cows).view(np.uint8), bitorder="little")
        for code in space.texts(np.flatnonzero(flags)):
            parts[bulls, cows].add(code)
    return parts


@pytest.mark.parametrize(
    "rules", [*SMALL_GAMES, Rules(3), Rules(4, "012345", True), Rules(3, LETTERS, words=ENGLISH)]
)
def test_every_way_of_scoring_splits_the_codes_alike(rules):
    space = space_of(rules)
    codes = np.arange(space.size)
    table = ScoreTable(space, codes, codes)
    for column in sample(space, 4, seed=9):
        guess, columns = space.text(column), np.array([column])
        parts = {key: set(part) for key, part in split(every_code(rules), guess).items()}
        assert split_by_rules(space, guess) == parts
        assert split_by_arrays(space, guess) == parts
        assert split_by_easys_bit_sets(space, guess) == parts

        sizes = [len(parts.get(unpacked(outcome), ())) for outcome in space.outcomes]
        assert part_sizes(space, codes, columns)[:, 0].tolist() == sizes
        assert table.sizes(table.rows, columns)[:, 0].tolist() == sizes


@pytest.mark.parametrize(
    "rules",
    [
        Rules(7),
        Rules(9, "012345678"),
        pytest.param(Rules(10, "0123", True), marks=pytest.mark.slow),
    ],
)
def test_many_guesses_are_counted_as_few_are(rules):
    space = Space(rules)
    codes, few = sample(space, 130, seed=5), sample(space, 300, seed=6)
    many = part_sizes(space, codes, np.arange(space.size))
    assert np.array_equal(many[:, few], part_sizes(space, codes, few))


@pytest.mark.parametrize("count", [1, 64, 130])
@pytest.mark.parametrize("rules", SMALL_GAMES[::3] + LARGE_GAMES)
def test_sizes_spreads_and_splits(rules, count):
    space = Space(rules)
    codes = sample(space, count, seed=3)
    guesses = np.union1d(codes, sample(space, 9000, seed=4))
    table, sizes = ScoreTable(space, codes, guesses), part_sizes(space, codes, guesses)
    columns = np.append(np.linspace(0, len(guesses) - 1, 12, dtype=int), table.own_columns[0])
    spreads, texts = table.spreads(table.rows), space.texts(codes)
    for some in (columns, columns[:0], np.arange(len(guesses))):
        assert np.array_equal(table.sizes(table.rows, some), sizes[:, some])
    for column, _, subsets in table.splits(table.rows, columns):
        guess = space.text(guesses[column])
        parts = split(texts, guess)
        assert sizes[:, column].tolist() == [
            len(parts.get(unpacked(o), ())) for o in space.outcomes
        ]
        assert spreads[column] == len(parts) + (guess in texts)
        listed = {tuple(space.texts(codes[rows_of(subset)])) for subset in subsets}
        assert listed == {part for part in parts.values() if len(part) > 2}
