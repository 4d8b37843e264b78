"""Notes that cannot be read: the questions on a terminal, and the refusal everywhere else."""

import re
from types import SimpleNamespace

import pytest

from bullscows.core.errors import InputError
from bullscows.core.style import Style
from bullscows.notation.model import Given
from bullscows.notation.reading.files import read_file

GERMAN = """531: keine Ziffer stimmt
246: zwei Ziffern stimmen, beide am falschen Platz
907: eine Ziffer stimmt, am richtigen Platz
135: keine Ziffer stimmt
"""
PEGS = "3162 xo\n3507 xx\n8145 oo\n3829 xo\n"
PEGS_READ = "3162 1 1, 3507 2 0, 8145 0 2, 3829 1 1"


def converse(text, replies, order=None, **given):
    """The answers once every reply is used, and the questions that were asked."""
    left, questions = list(replies), []

    def ask(question):
        questions.append(question)
        return left.pop(0)

    person = SimpleNamespace(ask=ask, tell=lambda copy: None)
    answers = read_file(text.encode(), Given(style=Style(order), **given), person).answers
    assert not left
    return ", ".join("{} {} {}".format(*answer) for answer in answers), questions


@pytest.mark.parametrize(
    "form",
    [
        *("{guess} {pegs}", "{turn}. {guess}: {pegs}", "{turn} {guess} - {pegs}"),
        *("{guess}\n{pegs}", "Round {turn}\nYour guess: {guess}\n{pegs}\n", "{spaced}\n{pegs}"),
        *("Versuch {turn}: {guess} -> {pegs}", "| {spaced} | {pegs} |", "{guess}\nTreffer: {pegs}"),
    ],
)
@pytest.mark.parametrize("marks", ["xo", "🐂🐄", "✓~"])
def test_each_wording_is_asked_about_once(form, marks):
    rows = [line.split() for line in PEGS.splitlines()]
    table = str.maketrans("xo", marks)
    text = "\n".join(
        form.format(turn=turn, guess=guess, spaced=" ".join(guess), pegs=pegs.translate(table))
        for turn, (guess, pegs) in enumerate(rows, 1)
    )
    answers, questions = converse(text, ["1 1", "2 0", "0 2"])
    assert answers == PEGS_READ
    assert [question.guess for question in questions] == ["3162", "3507", "8145"]


@pytest.mark.parametrize(
    ("text", "replies", "answers"),
    [
        (GERMAN, ["0 0", "0 2", "1 0"], "531 0 0, 246 0 2, 907 1 0, 135 0 0"),
        (
            "Knacke den Code\n" + GERMAN.replace(": ", "\n") + "Wie lautet der Code?",
            ["0", "2 cows", "907 1 0", "0"],
            "531 0 0, 246 0 2, 907 1 0, 135 0 0",
        ),
        ("531: nothing is right\n246: two right but wrogly placed", ["02"], "531 0 0, 246 0 2"),
        ("lamp xo\nlace xx\npalm xo", ["1 1", "2 0"], "lamp 1 1, lace 2 0, palm 1 1"),
        ("Guess: lamp\nxo\nGuess: palm\nxo", ["1 1"], "lamp 1 1, palm 1 1"),
        ("guess,result\n3162,xo\n3829,xo", ["1 1"], "3162 1 1, 3829 1 1"),
        ("guess,bulls,cows\n3162,?,1\n3507,2,0", ["1 1"], "3162 1 1, 3507 2 0"),
        ("3162 1 1\n35__: 2,0\n8145 0 2", ["3507 2 0"], "3162 1 1, 3507 2 0, 8145 0 2"),
        (PEGS, ["SKIP", "2 0", "skip"], "3507 2 0"),
        ("1234 🟩🟩🟨🟨\n5678 🟩", ["2 2", "1 0"], "1234 2 2, 5678 1 0"),
        # These have readings, but none that the list can settle on.
        ("3162 1B\n3507 2B\n8145 1B", ["1 0", "2 0"], "3162 1 0, 3507 2 0, 8145 1 0"),
        ("3162 1 1\n3507 3A3B", ["2 0"], "3162 1 1, 3507 2 0"),
        ("3162 1 1\n3507 - 1\n8145 xo", ["0 1", "1 1"], "3162 1 1, 3507 0 1, 8145 1 1"),
        ("350 2 0\n3162 1 1\n8145 0 2", ["3507 2 0"], "3507 2 0, 3162 1 1, 8145 0 2"),
        ("3162 1 1\n8145 0 2\n350 2 0", ["skip"], "3162 1 1, 8145 0 2"),
        ("291: one digit is correct", ["0 1"], "291 0 1"),
        # The label of a score is no guess, and the score is asked about with the line above.
        ("My guess is word\nResult: 1A1B", ["word 1 1"], "word 1 1"),
        (
            "Ich rate lampe\nErgebnis: 1A1B\nIch rate laden\nErgebnis: 1A1B",
            ["lampe 1 1", "laden 1 1"],
            "lampe 1 1, laden 1 1",
        ),
        (
            "I say lamp\nHint: 1 2\nI say lace\nHint: 0 1",
            ["lamp 1 2", "lace 0 1"],
            "lamp 1 2, lace 0 1",
        ),
        ("3162 1 1\nYour guess: 35O7\n2 cows", ["3507 0 2"], "3162 1 1, 3507 0 2"),
        ("Guess: 3162\nCorrect! 1 digit", ["1 0"], "3162 1 0"),
        (
            "I tried 2941, 3507 and 8163. Each got a cow.",
            ["01"] * 3,
            "2941 0 1, 3507 0 1, 8163 0 1",
        ),
        ("lamp: 1 bull\nrace: zwei Kuehe", ["0 2"], "lamp 1 0, race 0 2"),
        ("I chose lamp\n1 bull", ["lamp 1 0"], "lamp 1 0"),
        ("3162 ?\n3507 ?\n8145 tbd\n3829 tbd", ["11", "20", "02", "11"], PEGS_READ),
        ("3507 XX\n8063 xx", ["2 0", "0 2"], "3507 2 0, 8063 0 2"),
        # Words that are not the same must not share a reply.
        ("3162\n3507\n8145 0 2", ["1 1", "2 0"], "3162 1 1, 3507 2 0, 8145 0 2"),
        ("3162 x.\n3507 x..", ["1 1", "1 2"], "3162 1 1, 3507 1 2"),
        ("3162\nLeider\neins\n3507\nLeider\nzwei", ["1 0", "2 0"], "3162 1 0, 3507 2 0"),
        (
            "531: eine stimmt,\nam Platz\n246: eine stimmt,\nwoanders",
            ["10", "01"],
            "531 1 0, 246 0 1",
        ),
    ],
)
def test_the_replies_complete_the_list(text, replies, answers):
    assert converse(text, replies)[0] == answers


@pytest.mark.parametrize(
    ("reply", "objection"),
    [
        ("", "cannot read"),
        ("3 3", "more than 4"),
        ("123 1 0", "length 3"),
        ("abcd 1 0", "cannot read"),
    ],
)
def test_a_bad_reply_is_asked_again(reply, objection):
    answers, questions = converse("3162 1 1\n3507 xx", [reply, "2 0"])
    assert answers == "3162 1 1, 3507 2 0"
    assert objection in questions[1].objection.cause


def test_a_line_with_no_guess_needs_the_whole_answer():
    answers, questions = converse("31__: 1,0", ["1 0", "3162 1 0"])
    assert (answers, questions[0].guess) == ("3162 1 0", None)


def test_the_first_reply_may_correct_the_length():
    answers, _ = converse("5 3 1 2 richtig\n2 4 6 1 richtig", ["531 2 0", "246 1 0"])
    assert answers == "531 2 0, 246 1 0"


def test_a_reply_follows_the_order():
    assert converse("3162 xo", ["2 1"], order="total-bulls")[0] == "3162 1 1"


@pytest.mark.parametrize("text", ["crane GY-BY", "Red Red Green Blue: 1 black"])
def test_nothing_is_asked_where_no_reply_can_help(text):
    with pytest.raises(InputError, match=r"Wordle|colours"):
        converse(text, [])


def test_a_pipe_names_each_line_and_the_word_that_stopped_us(run):
    result = run("solve", "-", input=GERMAN)
    assert (result.code, result.out) == (2, "")
    lines = result.err.splitlines()
    for number, word in enumerate(["keine", "zwei", "eine", "keine"], 1):
        assert f"Line {number}," in lines[number - 1] and f"the word '{word}'" in lines[number - 1]


def test_a_pipe_names_doubtful_lines_with_the_unread(run):
    refusal = run("solve", "-", input="3162 1B\n3507 xo\n8145 9 9\n").err
    assert re.findall(r"Line (\d),", refusal) == ["1", "2", "3"]


def test_nothing_is_asked_where_an_option_rules_out_every_guess():
    with pytest.raises(InputError, match="length 4, not 3"):
        converse("3162 1 1\n3507 2 0", [], length=3)


@pytest.mark.parametrize("text", ["hint 1 2\nclue 0 1", "My words\nhint 1B2C\nlamp: 0 1"])
def test_a_word_for_a_score_may_still_be_a_guess(text):
    assert converse(text, [])[0].startswith("hint 1 2, ")


def test_two_players_who_each_say_i_are_still_two():
    with pytest.raises(InputError, match="two players"):
        read_file(b"Ann: I guess 3162\n1 bull\nBo: I guess 3507\n2 bulls", Given())


@pytest.mark.parametrize(
    ("replies", "answers"),
    [
        (["1 1", "skip"], "3162 1 1, 3507 2 0"),
        (["skip", "0 2"], "8145 0 2"),
        (["1 1", "0 2"], "3162 1 1, 3507 2 0, 8145 0 2"),
    ],
)
@pytest.mark.parametrize(
    "text",
    ["Ann: 3162 1 1\nAnn: 3507 2 0\nBo: 8145 0 2", "Ann\n3162 1B1C\n3507 2B0C\nBo\n8145 0B2C"],
)
def test_a_person_chooses_between_two_players(text, replies, answers):
    read, questions = converse(text, replies)
    assert read == answers
    assert [question.guess for question in questions] == ["3162", "8145"]


def test_a_pipe_names_the_first_ten(run):
    refusal = run("solve", "-", input="3162 xo\n" * 13).err
    assert "Line 10," in refusal and "Line 11," not in refusal
    assert "13 answers" in refusal


@pytest.mark.parametrize("text", ["# 3162 1 1\n# 3507 2 0\n", "# Guess: 3162\n# 1 bull\n"])
def test_an_opening_hint_for_comments_alone_comes_with_a_word(run, text):
    result = run("solve", "-", input=text)
    assert result.code == 0 and "No answers" in result.err


def test_the_secret_does_not_influence_the_hint(run):
    answers = "3162: 1 bull, 1 cow\n3507: 2 bulls, 0 cows\n"
    told = run("solve", "-", "--json", input=f"Hidden number: 3581\n{answers}")
    assert told.json == run("solve", "-", "--json", input=answers).json


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text(PEGS)
    return path


def test_a_terminal_is_asked_about_a_file(terminal, notes):
    screen = terminal("solve", notes, "--count")
    screen.expect("3162 xo").expect("skip: ").type("9 9\n")
    screen.expect("more than 4").expect("skip: ").type("1 1\n")
    screen.expect("3507 xx").expect("skip: ").type("3507 2 0\n")
    screen.expect("8145 oo").expect("skip: ").type("0 2\n")
    result = screen.finish()
    assert (result.code, result.out.split("1 bull, 1 cow.")[-1].split()[0]) == (0, "2")
    assert notes.read_text() == PEGS


def test_a_terminal_is_asked_about_a_paste(terminal):
    screen = terminal("review", "-").type("3162 xo\n3829 xo\n\x04")
    screen.expect("3162, or skip: ").type("1 1\n").expect("3829")
    assert screen.finish().code == 0


def test_the_end_of_input_gives_up(terminal, notes):
    screen = terminal("solve", notes).expect("skip: ").type("\x04")
    assert screen.expect("bullscows: Line 1").finish().code == 2


@pytest.mark.parametrize("form", ["--json", "--plain", "| cat", "</dev/null"])
def test_nobody_else_is_asked(terminal, notes, form):
    script = f"set -o pipefail; bullscows solve {notes} {form}"
    result = terminal("-c", script, program="bash").finish()
    assert result.code == 2 and "Line 4" in result.out and "skip: " not in result.out
