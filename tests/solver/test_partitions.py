"""The vectorised kernels against scoring one pair at a time."""

import random

import numpy as np
import pytest

from bullscows.core.rules import LETTERS, Rules
from bullscows.solver.partitions import part_sizes
from bullscows.solver.space import Space, unpacked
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
        guess = "".join(chance.choices(rules.symbols, k=rules.length))
        scores = map(unpacked, space.scores(space.spelt(codes), guess).tolist())
        assert list(scores) == [marks(code, guess) for code in space.texts(codes)]


@pytest.mark.parametrize("rules", [Rules(7), Rules(9, "012345678"), Rules(10, "0123", True)])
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
