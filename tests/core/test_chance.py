"""Seeds are promised to give the same games in every release, so these values never change."""

from collections import Counter

import pytest

from bullscows.core.chance import Dice
from bullscows.core.rules import LETTERS, Rules


def test_the_generator_is_splitmix64():
    dice = Dice(0)
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("seed", "stream", "rules", "code"),
    [
        (0, 0, Rules(), "5096"),
        (1, 0, Rules(), "5870"),
        (1, 1, Rules(), "8642"),
        (-1, 0, Rules(), "6719"),
        (2024, 0, Rules(6), "198637"),
        (7, 0, Rules(3, LETTERS), "leu"),
        (7, 0, Rules(5, "01", repeats=True, leading_zero=False), "10010"),
    ],
)
def test_pinned_codes(seed, stream, rules, code):
    assert Dice(seed, stream).code(rules) == code


def test_every_legal_code_is_about_as_likely_as_the_next():
    rules = Rules(2, "012", leading_zero=False)
    drawn = Counter(Dice(seed).code(rules) for seed in range(2000))
    assert set(drawn) == {"10", "12", "20", "21"}
    assert all(430 < times < 570 for times in drawn.values())
