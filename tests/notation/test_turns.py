"""The rules of docs/answers.md, each with notes that turn on it. Readings are model-labelled."""

import pytest

from bullscows.core.errors import InputError
from tests.notation.reading import read_arguments, read_file, read_reply

TWO = "3162 1 1, 3507 2 0"


def read(text, **options):
    answers = read_file(text.encode(), **options).answers
    return ", ".join("{} {} {}".format(*answer) for answer in answers)


def warnings(text, **options):
    return " ".join(read_file(text.encode(), **options).warnings)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("2026-03-14 09:15:02 guess=3162 result=(1, 1)\n14/03/2026 3507 2 0", TWO),
        ("Pick a code (1000-9999)\n> 3162\n1 bull, 1 cow\n> 3507\nNot quite!\n2 bulls", TWO),
        ("game> 3162\ngame> 1 1\ngame> 3507\ngame> 2A0B", TWO),
        ("3162\nErgebnis: 1A1B\n3507\n2 bulls\n8 guesses left", TWO),
        ("3162 1 bull, 1 cow, 5 guesses left\n3507 2 0 (perhaps 8940 next)", TWO),
        ("482 - Two digits are right but both are in the\nwrong place", "482 0 2"),
        ("482: one digit is right and in its place\nAllow 10 minutes.", "482 1 0"),
        ("482: two digits are in the secret code but in the wrong places", "482 0 2"),
        ("Let's play a bulls and cows game.\n3162 1 1\n3507 2 0", TWO),
        ("1. lamp: Bulls: 3\nCows: 0\n2. lace: Bulls: 2\nCows: 0", "lamp 3 0, lace 2 0"),
        ("Turn 10:\n> lamp\nResult: 1B0C\nYour guess: word\n0 1", "lamp 1 0, word 0 1"),
        ("hint 1 2\nturn 0B1C\ncows 0 0", "hint 1 2, turn 0 1, cows 0 0"),
        ("Secret code: 3162\n1A1B\nSecret code: 3507\n2A0B", TWO),
    ],
)
def test_a_guess_opens_a_turn_and_the_turn_has_one_score(text, answers):
    assert read(text) == answers


def test_the_options_decide_the_game():
    clues = "4a2: One digit is right and in the right place\nbed: One digit is right, but misplaced"
    assert read(clues, symbols="0123456789abcdef") == "4a2 1 0, bed 0 1"
    assert read("1 2\n1 0", length=2) == "12 1 0"
    assert read("Sunday with Bo\nlamp: 1A1B", length=4) == "lamp 1 1"


def test_scores_with_no_guesses_are_refused(shell):
    result = shell("bullscows score 4271 1234 4567 | bullscows solve -")
    result.assert_refused(2, "score --answers", "--length 2")


@pytest.mark.parametrize(
    "text",
    [
        *("Guess: 3507\nPlay on until you win.", "Guess: 3507\nNothing is repeated and none match"),
        *("3507\nCongrats, you are getting closer!", "3507\nYou found it hard?"),
        *(
            "3507\nYou win!\n3162 1 1",
            "3507\nYou need 3 bulls and 1 cow",
            "3507\nThat is too short.",
        ),
        *("3507: not all are wrong", "3507 1 bull, zwei Kühe", "3507 1 bull 3162 2 cows"),
        *("Nothing is correct: 738", "lamp, race and moth: 1 cow"),
        "3162 1 1\nThe number was 3581.\nPlay again? y\n3507 2 0",
        *("lamp 1 0\n3507 2 0", "31__: 1,0", "31..: 1,0", "3162 1 1\n35O7\n2 cows"),
        *("1,234,1,2\n5,678,0,1", "guess,bulls,cows\n1,234,1,2", "#1 3162 1 1\n#2 3507 2 0"),
        *("lamp\nErgebnis: 1A1B", "Game A\nword 1A1B", "lamp\nxo\nI chose race\n1 bull"),
        *(
            "3162 1B1C (Ann)\n3507 2B0C (Bo)\n8940 0B1C (Cy)",
            "Answer: 3162\n1A1B\nAnswer: 3507\nxo",
        ),
    ],
)
def test_what_may_hold_an_answer_is_never_passed_over(text):
    with pytest.raises(InputError, match="Line"):
        read(text)


@pytest.mark.parametrize("form", ["{}\n3162 1 1\n3507 2 0", "3162\n1A1B\n3507\n2A0B\n{}"])
@pytest.mark.parametrize(
    "line",
    [
        *("Hidden number: 3581", "Secret: [3, 5, 8, 1]", "Solution: 3581 (4 bulls)"),
        *("Game over! The number was 3581.", "Answer: 3581\nYou win!", "The code is\n3581"),
    ],
)
def test_a_line_that_tells_the_secret_is_no_answer(form, line):
    assert read(form.format(line)) == TWO
    assert "it tells the secret" in warnings(form.format(line))


@pytest.mark.parametrize(
    "refused", ["35\nThat is too short.", "3362\nDigits must be unique.", "12a4\nInvalid input"]
)
def test_a_guess_that_the_program_turned_down(refused):
    text = f"Your guess: 3162\n1A1B\nYour guess: {refused}\nYour guess: 3507\n2A0B"
    assert read(text) == TWO
    assert "turned down" in warnings(text)


@pytest.mark.parametrize(
    "line",
    [
        "Congratulations!",
        "You win!",
        "You found it",
        "You guessed right!",
        "Correct! You guessed it in 5 tries.",
    ],
)
def test_a_win_under_the_last_guess(line):
    assert read(f"3162 1 1\nYour guess: 3581\n{line}") == "3162 1 1, 3581 4 0"


@pytest.mark.parametrize(
    "text",
    [
        'note,guess,bulls,cows\n"the #1 pick",3162,1,1\nthe #2 pick,3507,2,0',
        'guess,bulls,cows,note\n3162,1,1,"perhaps next\n8940,0,0"\n3507,2,0,',
        'guess,bulls,cows,note\n3162,1,1,"said “well, well”"\n3507,2,0,',
        'Bulls and Cows 2026\nguess,bulls,cows\n3162,1,1 # so, far\n# well, "so\n3507,2,0',
    ],
)
def test_csv_gets_the_raw_text(text):
    assert read(text) == TWO


def test_an_open_quote_swallows_no_row():
    with pytest.raises(InputError, match=r"Line 2.*quotes"):
        read('guess,bulls,cows,note\n3162,1,1,"oops\n3507,2,0,')


def test_bytes_that_are_no_text_matter_only_in_an_answer():
    table = "guess,bulls,cows,note\n3162,1,1,café\n".encode("cp1252")
    assert read_file(table).answers == (("3162", 1, 1),)
    with pytest.raises(InputError, match="not UTF-8"):
        read_file("lamp 1 0\ncafé 1 0".encode("cp1252"))


@pytest.mark.parametrize(
    "header",
    ["Guess,Misplaced,Correct", "Guess Near Exact", "# guess, near, exact", "Tipp;Fast;Genau"],
)
def test_unknown_headings_are_refused_above_bare_numbers(header):
    with pytest.raises(InputError, match=r"Line 1.*which number is the bulls.*--order"):
        read(f"{header}\n1234,1,2")
    assert read(f"{header}\n1234,1B2C") == "1234 1 2"
    assert read(f"{header}\n1234,2,1", order="cows-bulls") == "1234 1 2"


@pytest.mark.parametrize("remark", ["cows first", "bulls after cows", "order: cows and bulls"])
@pytest.mark.parametrize("form", ["# {}\n1234 1 2", "{}\n1234 1 2", "1234 1 2 # {}"])
def test_a_remark_on_the_order_is_a_doubt_only_for_bare_numbers(form, remark):
    text = form.format(remark)
    with pytest.raises(InputError, match=r"Line 1.*--order"):
        read(text)
    assert read(text, order="cows-bulls") == "1234 2 1"
    assert read(text.replace("1 2", "1B2C")) == "1234 1 2"


@pytest.mark.parametrize("marks", ["GY-BY", "G Y - B Y", "🟩🟨⬛⬛🟨"])
def test_a_game_that_marks_each_letter_is_not_ours(marks):
    for reading in (
        lambda: read(f"crane {marks}\nslate ⬛⬛⬛⬛⬛"),
        lambda: read_arguments(["crane", marks]),
        lambda: read_reply(marks, "crane"),
    ):
        with pytest.raises(InputError, match="Wordle"):
            reading()
