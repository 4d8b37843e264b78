"""Clues as the program writes them. Each one must read back as the answer that it came from."""

import random

import pytest

from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules, Score
from bullscows.views.clues import clue_line, clue_text
from tests.notation.reading import read_file

SENTENCES = {
    (0, 0): "Nothing is right",
    (1, 0): "One digit is right and in the right place",
    (2, 0): "Two digits are right and in the right places",
    (0, 1): "One digit is right, but in the wrong place",
    (0, 2): "Two digits are right, but both are in the wrong places",
    (0, 3): "Three digits are right, but all are in the wrong places",
    (1, 2): "Three digits are right: one in the right place and two in the wrong places",
}


@pytest.mark.parametrize("score", SENTENCES)
def test_a_clue_is_plain_english(score):
    assert clue_text(Rules(), Score(*score)) == SENTENCES[score]


@pytest.mark.parametrize(("symbols", "noun"), [("abcdef", "letter"), ("123abc", "symbol")])
def test_a_clue_names_the_symbols_of_its_game(symbols, noun):
    assert clue_text(Rules(3, symbols), Score(1, 0)).startswith(f"One {noun} is right")


@pytest.mark.slow_after_first
@pytest.mark.parametrize("symbols", [DIGITS, LETTERS, DIGITS + "abcdef"])
@pytest.mark.parametrize("length", range(1, 11))
def test_every_clue_reads_back(length, symbols):
    rules, chance = Rules(length, symbols), random.Random(length)
    answers = tuple(
        Answer("".join(chance.sample(symbols, length)), bulls, cows)
        for bulls in range(length + 1)
        for cows in range(length + 1 - bulls)
    )
    lines = [clue_line(rules, answer) for answer in answers]
    options = {} if symbols in (DIGITS, LETTERS) else {"symbols": symbols}
    together = read_file("\n".join(lines).encode(), **options)
    assert (together.answers, together.warnings) == (answers, ())
    for line, answer in zip(lines, answers, strict=True):
        assert read_file(line.encode(), **options).answers == (answer,)
