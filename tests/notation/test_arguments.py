import shlex

import pytest

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.notation.reading.settle import Written
from tests.notation.reading import read_arguments


def read(command_line, **options):
    answers = read_arguments(shlex.split(command_line), **options).answers
    return ", ".join("{} {} {}".format(*answer) for answer in answers)


@pytest.mark.parametrize(
    ("command_line", "answers"),
    [
        ("0123:1,2 4567=0B1C", "0123 1 2, 4567 0 1"),
        ("0123 1 2 4567 0 1", "0123 1 2, 4567 0 1"),
        ("0123 1 2, 4567 0 1", "0123 1 2, 4567 0 1"),
        ("0123: 1, 2 4567 = 0,1", "0123 1 2, 4567 0 1"),
        ("0123 1A2B 4567 1B", "0123 1 2, 4567 0 1"),
        ("0123 1A 2B 4567 01", "0123 1 2, 4567 0 1"),
        ("0123:+1-2 '4567 1 cow'", "0123 1 2, 4567 0 1"),
        ("'0 1 2 3' 1 2 4,5,6,7 0 1", "0123 1 2, 4567 0 1"),
        ("0123 12", "0123 1 2"),
        ("0123 0 4567 0 1 8901 nothing", "0123 0 0, 4567 0 1, 8901 0 0"),
        ("12 1 0 34 0 1", "12 1 0, 34 0 1"),
        ("12 10 34 0 56 01", "12 1 0, 34 0 0, 56 0 1"),
        ("123 1 0 456 0 0", "123 1 0, 456 0 0"),
        ("5:0,0 3:1,0", "5 0 0, 3 1 0"),
        ("0123 1 bull 2 cows", "0123 1 2"),
        ("0123 1 bull 2 cows 4567 a cow", "0123 1 2, 4567 0 1"),
        ("'0123 1 2 4567 0 1'", "0123 1 2, 4567 0 1"),
        ("crane 0 bulls 2 cows", "crane 0 2"),
        ("'crane 0' 'bulls 2 cows'", "crane 0 0, bulls 0 2"),
        ("lamp 1 bull 2 cows rain 0 bulls 1 cow", "lamp 1 2, rain 0 1"),
        ("Guess 3: 0123 - 1 bull, 2 cows", "0123 1 2"),
        ("6 8 2 One number is correct and well placed", "682 1 0"),
        ("0123456789 10 0", "0123456789 10 0"),
        ("cow 1 0 bcc 0 1 hit 0 eat 1 1", "cow 1 0, bcc 0 1, hit 0 0, eat 1 1"),
    ],
)
def test_arguments(command_line, answers):
    assert read(command_line) == answers


@pytest.mark.parametrize(
    ("command_line", "words"),
    [
        ("0123", "Argument 1, '0123': the guess has no score"),
        ("0123 1 2 4567 1", "Arguments 4 to 5, '4567 1': cannot read"),
        ("0123 1 4567 0 1", "Arguments 1 to 2"),
        ("0123 1 bull 9 cows", "Arguments 1 to 5.*more than 4"),
        ("crane 1 bulls 9 cows", "more than 5"),
        ("crane 0 bulls 2 cows slate 1 0", "two ways; put quotes"),
        ("crane 1B2C, slate none", "two ways; put quotes"),
        ("5 0 0 3 1 0", "two ways; put quotes"),
        ("'0123 1 2 456 0 1'", "length 3, not 4"),
        ("1 bull 2 cows", "cannot read"),
        ("0123 3 3 4567 0 1", "Arguments 1 to 3.*more than 4"),
        ("0123 1 2 4567 0 5", "Arguments 4 to 6.*more than 4"),
        ("0123 1 2 456 0 1", "length 3, not 4"),
        ("0123 1B", "B can be"),
        ("0123:-1,2", "cannot read"),
        ("''", "Argument 1"),
    ],
)
def test_a_refusal_names_the_arguments(command_line, words):
    with pytest.raises(InputError, match=words):
        read(command_line)


def test_hexadecimal_guesses_that_look_like_scores():
    assert read("1a2b 1a2b 0b1c 0 1", symbols="0123456789abcdef") == "1a2b 1 2, 0b1c 0 1"


def test_sources_join_the_arguments_of_an_answer():
    assert read_arguments(["0123", "1", "2", "4567=1C"]).sources == ("0123 1 2", "4567=1C")


def test_the_number_of_answers():
    assert read_arguments([]) == Written()
    assert len(read_arguments(["0123", "1", "2"] * MAX_GUESSES).answers) == MAX_GUESSES
    with pytest.raises(InputError, match="1,000"):
        read_arguments(["0123:1,2"] * (MAX_GUESSES + 1))
