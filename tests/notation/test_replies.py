import pytest

from bullscows.core.errors import InputError
from bullscows.core.rules import DIGITS, LETTERS
from tests.notation.reading import read_reply


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        *[(line, ("0123", 1, 2)) for line in ("1 2", "12", "1B2C", "1 bull 2 cows", "+1 -2\n")],
        *[(line, ("0123", 0, 0)) for line in ("nothing", "0", "-", "0 0")],
        *[(line, ("4567", 1, 0)) for line in ("4567 1 0", "4567:1A", "4 5 6 7 1 0")],
        ("-1", ("0123", 0, 1)),
    ],
)
def test_a_score_or_another_guess(line, answer):
    assert read_reply(line, "0123", symbols=DIGITS) == answer


def test_a_word_may_be_a_guess_or_a_score():
    assert read_reply("bcc", "abc", symbols=LETTERS) == ("abc", 1, 2)
    assert read_reply("cow 1 0", "abc", symbols=LETTERS) == ("cow", 1, 0)
    assert read_reply("1 bull 2 cows", "abcd", symbols=LETTERS) == ("abcd", 1, 2)
    with pytest.raises(InputError, match="can be abc or cow"):
        read_reply("cow cow", "abc", symbols=LETTERS)


@pytest.mark.parametrize(
    ("earlier", "score"),
    [(["1A1B"], (0, 2)), (["4567 1 cow"], (2, 0)), (["4567 1S", "0 0"], (0, 2))],
)
def test_earlier_lines_settle_a_bare_b(earlier, score):
    assert read_reply("2B", "0123", symbols=DIGITS, earlier=earlier).score == score


def test_an_earlier_guess_is_not_taken_for_a_score():
    with pytest.raises(InputError, match="B can be"):
        read_reply("2B", "abc", symbols=LETTERS, earlier=["bbc 1 0"])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "bulls and cows of 0123"),
        ("4567", "bulls and cows of 0123"),
        ("3 2", "more than 4"),
        ("456 1 0", "length 3, not 4"),
        ("456x 1 0", "holds 'x'"),
        ("2B", "B can be"),
    ],
)
def test_a_refusal(line, words):
    with pytest.raises(InputError, match=words):
        read_reply(line, "0123", symbols=DIGITS)


def test_two_numbers_are_a_score_at_length_one():
    assert read_reply("1 0", "7", symbols=DIGITS) == ("7", 1, 0)
    assert read_reply("1 0 0", "7", symbols=DIGITS) == ("1", 0, 0)
