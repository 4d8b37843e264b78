"""The built-in list, which is frozen."""

import hashlib

import pytest

from bullscows import words
from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Rules
from bullscows.tools.checkout import ROOT


def english(length, repeats=False, symbols=LETTERS):
    return Rules(length, symbols, repeats, words=ENGLISH)


def every(kind):
    return [word for length in ENGLISH_LENGTHS for word in kind(english(length, repeats=True))]


@pytest.mark.parametrize(
    ("length", "repeats", "drawn"),
    [
        (3, False, "amp sea put"),
        (4, False, "fate rule glow"),
        (5, False, "piano roles night"),
        (6, False, "finger closed doubts"),
        (3, True, "top lag pot"),
        (4, True, "glue body easy"),
        (5, True, "rabid dumps storm"),
        (6, True, "hooked screws record"),
    ],
)
def test_a_seed_gives_the_same_word_in_every_release(length, repeats, drawn):
    rules = english(length, repeats)
    assert [words.draw(rules, Dice(seed)) for seed in (0, 1, 2024)] == drawn.split()


def test_so_the_everyday_words_never_change():
    assert (
        hashlib.sha256(" ".join(every(words.everyday)).encode()).hexdigest()[:16]
        == "0d59da3a62658c3d"
    )


def test_without_words_a_draw_is_the_released_one():
    assert words.draw(Rules(), Dice(7)) == Dice(7).code(Rules())


def test_everyday_words_are_a_part_of_the_list():
    everyday, known = set(every(words.everyday)), set(every(words.codes))
    assert {"cat", "dog", "love", "moon", "house", "planet"} <= everyday < known
    assert {"awl", "crane", "grey", "gray", "colour", "damn"} <= known - everyday


def test_names_abbreviations_numerals_and_slurs_are_left_out():
    known = set(every(words.codes))
    assert not known & {"john", "paris", "alice", "etc", "mph", "intel", "xiv", "xvii", "gyp"}


def test_the_other_rules_narrow_the_list():
    assert "moon" not in words.codes(english(4))
    assert words.codes(english(3, symbols="tac")) == ["act", "cat"]
    assert words.codes(english(3, repeats=True, symbols="tac")) == ["act", "cat", "tat"]


def test_a_secret_must_be_in_the_list_and_a_hidden_one_is_not_repeated():
    assert words.read_secret(english(3), "AWL") == "awl"
    assert words.read_secret(Rules(3, LETTERS), "qzx") == "qzx"
    with pytest.raises(InputError, match="'qzx' is not in the built-in word list"):
        words.read_secret(english(3), "qzx")
    with pytest.raises(InputError, match=r"^That code is not in"):
        words.read_secret(english(3), "qzx", hidden=True)


def test_the_notice_is_that_of_the_release_with_those_of_varcon():
    notice = (ROOT / "bullscows/words/COPYRIGHT").read_text()
    for holder in "2000-2018 by Kevin Atkinson", "2016 by Benjamin Titze", "1993, Geoff Kuenning":
        assert f"Copyright {holder}" in notice
