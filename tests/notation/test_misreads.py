"""Notepads that resemble others with a different meaning."""

import pytest

from bullscows.core.errors import InputError
from bullscows.core.rules import DIGITS
from tests.notation.reading import read_arguments, read_file, read_reply


def read(text, **options):
    answers = read_file(text.encode(), **options).answers
    return ", ".join("{} {} {}".format(*answer) for answer in answers)


@pytest.mark.parametrize(
    "header",
    [
        *("Guess,Misplaced,Correct", "Guess,Wrong place,Right place", "Guess\tNear\tExact"),
        *("Guess,Kühe,Bullen", "Guess,Correct digits,Correct positions"),
        *("Guess Near Exact", "# guess, near, exact", "| # | Number | X | O |", "Tipp,Fast,Genau"),
        *("Guess,Near/Exact", "Guess,Score (near/exact)", "Guess Kühe Bullen"),
        "My guess Near Exact",
    ],
)
def test_unknown_headings_are_refused_above_bare_numbers(header):
    with pytest.raises(InputError, match=r"Line 1.*which number is the bulls.*guess, cows, bulls"):
        read(f"{header}\n1234,1,2")
    assert read(f"{header}\n1234,1B2C") == "1234 1 2"


@pytest.mark.parametrize("header", ["Guess,Bulls,Correct,Result", "Guess,Near,Exact,Score"])
@pytest.mark.parametrize("nothing", ["0", "-", "none"])
def test_an_empty_result_does_not_overrule_unknown_counts(header, nothing):
    with pytest.raises(InputError, match=r"Line 1.*which number is the bulls"):
        read(f"{header}\n0123,1,3,{nothing}")
    assert read(f"{header}\n0123,0,0,0B0C") == "0123 0 0"
    assert read(f"{header}\n0123,0,0,{nothing}\n4567,1,3,1B2C") == "0123 0 0, 4567 1 2"
    assert read(f"Guess,Result\n0123,{nothing}") == "0123 0 0"


@pytest.mark.parametrize(
    "title",
    [
        *("My guesses", "Guess the number", "Guesses so far", "Number guessing game"),
        *("My guesses, Monday, with Ann", "Tipp,Bulls,Cows", "My first game of cows and bulls"),
        *("Bulls first, cows second", "first bulls, then cows", "cows after bulls"),
    ],
)
def test_an_ordinary_title_is_skipped(title):
    notepad = read_file(f"{title}\n1234,1,2".encode())
    assert notepad.answers == (("1234", 1, 2),)
    assert "Skipped line 1" in notepad.warnings[0]


@pytest.mark.parametrize(
    "remark",
    [
        *("cows first", "format: cows, then bulls", "cows before bulls", "bulls after cows"),
        *("the first number is the cows", "order: cows and bulls", "whites first", "bulls last"),
        "сначала коровы",
    ],
)
@pytest.mark.parametrize(
    "form", ["# {}\n1234 1 2", "{}\n1234 1 2", "1234 1 2 # {}", "guess,result\n# {}\n1234,1 2"]
)
def test_a_remark_that_puts_cows_first_changes_nothing_and_gets_a_warning(form, remark):
    text = form.format(remark)
    assert read(text) == "1234 1 2"
    assert "--order" in read_file(text.encode()).warnings[-1]
    assert read(text, order="cows-bulls") == "1234 2 1"
    assert "--order" not in str(read_file(text.encode(), order="cows-bulls").warnings)


@pytest.mark.parametrize(
    ("text", "answers", "skipped"),
    [
        ("Game A\nword 1 0", "word 1 0", True),
        ("Plan b\ncat 1B1C", "cat 1 1", True),
        ("Plan b\nwith Ann\ncat bc", "cat 1 1", True),
        ("cat bc\ndog 1 0", "cat 1 1, dog 1 0", False),
        ("dog nothing\ncat 1 0", "dog 0 0, cat 1 0", False),
        ("cat b\ndog c\npig 1B1C", "cat 1 0, dog 0 1, pig 1 1", False),
        ("cat bull\ndog 2 cows", "cat 1 0, dog 0 2", False),
        ("Guess,Bulls and cows\n1234,1 2", "1234 1 2", False),
        ("cat 12\ndog 01", "cat 1 2, dog 0 1", False),
        ("1,234,1,2\n2,678,0,1", "234 1 2, 678 0 1", False),
        ("1 1234 1 2\n# 2 3456 0 0\n3 5678 0 1", "1234 1 2, 5678 0 1", False),
        ("1) 234 1 2\n5) 678 0 1", "234 1 2, 678 0 1", False),
        ("#1 cat 1 0\ndog 0 1", "dog 0 1", True),
        ("# cows first\nguess,cows,bulls\n1234,2,1", "1234 1 2", False),
        ("1234 0 1 # first cow!\n5678 1 0 # plan b, a long shot", "1234 0 1, 5678 1 0", True),
        ("Try 1: 1234 1 2\nTry 2: 5678 0 1", "1234 1 2, 5678 0 1", False),
        ("1234 a bull and a cow\n5678 a cow", "1234 1 1, 5678 0 1", False),
        ("1234,1.0,2.0\n5678;0,0;1,0", "1234 1 2, 5678 0 1", False),
    ],
)
def test_a_list(text, answers, skipped):
    assert read(text) == answers
    assert bool(read_file(text.encode()).warnings) == skipped


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Game A\nword 1A1B", "Line 1.*a title or an answer"),
        ("Team Black\nword 1 0", "Line 1.*a title or an answer"),
        ("Game 12\nword 1 0", "Line 1.*a title or an answer"),
        ("1,234,1,2\n5,678,0,1", "Line 2.*do not count up; write '5678'"),
        ("1 234 1 2\n5 678 0 1", "do not count up"),
        ("1.234 1 2\n5.678 0 1", "do not count up"),
        ("1,234,1,2\n567,0,1", "do not count up"),
        ("5 678 0 1", "do not count up"),
        ("1 2345 1 2\n5 6789 0 1", "do not count up"),
        ("guess,bulls,cows\n1,234,1,2\n5,678,0,1", "do not count up"),
        ("#1 1234 1 2\n#2 5678 0 1", "Line 1.*leaves no answers"),
        ("# 1: cat 1 0", "leaves no answers"),
        ("1234,1,2\nguess,bulls,cows", "put the header first"),
        ("guess,bulls,cows\n5678,,", "Line 2.*blank"),
        ("Guess,Near,Exact,Score\n1234,1,2,30", "which number is the bulls"),
        ("1234,,2.0", "cannot read"),
    ],
)
def test_a_refusal(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_line_numbers_in_arguments_must_count_up():
    with pytest.raises(InputError, match="do not count up"):
        read_arguments(["1 234 1 2", "5 678 0 1"])


def test_two_numbers_are_a_score_at_length_one():
    assert read_reply("1 0", "7", symbols=DIGITS) == ("7", 1, 0)
    assert read_reply("0 0", "7", symbols=DIGITS) == ("7", 0, 0)
    assert read_reply("1 0 0", "7", symbols=DIGITS) == ("1", 0, 0)


@pytest.mark.parametrize(
    ("line", "options"), [("123 1 0", "--length 3"), ("abc 1 0", "--length 3 --symbols a-z")]
)
def test_a_reply_from_another_game_names_the_options(line, options):
    with pytest.raises(InputError, match=f"start again with {options}") as refusal:
        read_reply(line, "0123", symbols=DIGITS)
    assert "spreadsheet" not in str(refusal.value)
    with pytest.raises(InputError, match=f"give {options}"):
        read(line, length=4, symbols=DIGITS)


@pytest.mark.parametrize("title", ["", "My game\n", "My guesses\n"])
@pytest.mark.parametrize("score", ["bcc", "1B2C", "1 2", "fermi pico pico"])
def test_a_numbered_guess_may_be_the_name_of_a_count(title, score):
    assert read(f"{title}1 bull\n{score}\n2 cows\n{score}") == "bull 1 2, cows 1 2"
