"""Notes that may mean two things, through the real command. Readings are model-labelled."""

import pytest

FIRST, SECOND = "2941 0 2\n3507 1 1\n", "8163 0 2\n4720 0 2\n"
COLOURS = ("--colors", "red,blue,black,green")


def table(heading, cells):
    rows = zip(cells, (FIRST + SECOND).replace(" ", ",").split(), strict=True)
    return "\n".join([f"{heading},Guess,Bulls,Cows", *map(",".join, rows)])


def transcript(*between):
    turns = [f"Guess: {line}\n".replace(" 0 ", "\n0 ") for line in ("2941 0 2", "8163 0 1")]
    return "".join([turns[0], *between, turns[1], "Guess: 3507\n1 1\n"])


@pytest.fixture
def saved(run):
    """The answers that a new paper game takes from some notes."""

    def saved(text, *options):
        result = run("new", "--paper", "-", *options, input=text)
        assert result.code == 0, result.err
        return run("show", "--answers").out.splitlines()

    return saved


@pytest.mark.parametrize(
    "text",
    [
        f"My guesses\n{FIRST}\nYour guesses\n{SECOND}",
        f"# Game 1\n{FIRST}# Game 2\n{SECOND}",
        f"# My guesses\n{FIRST}# Your guesses\n{SECOND}",
        f"## Ann\n{FIRST}## Bo\n{SECOND}",
        f"First game\n{FIRST}Second game\n{SECOND}",
        f"Round 1\n{FIRST}Round 2\n{SECOND}",
        f"{FIRST}Then we swapped.\n{SECOND}",
        "Erstes Spiel\n2941 0 2\nZweites Spiel\n8163 0 2",
        "My guesses:\n2941 0 2\nYour guesses:\n8163 0 2",
        "Ann's turn.\n2941 0 2\nBo's turn.\n8163 0 2\nAnn's turn.\n3507 1 1",
        "1. 2941 0 2\n2. 3507 1 1\n1. 8163 0 2\n2. 4720 0 2",
        "1 2941 0 2\n1 3507 1 1\n2 8163 0 2\n2 4720 0 2",
        *(table("Game", "1122"), table("Match", "1122"), table("Attempt", "1212")),
        "Turn,Guess,Bulls,Cows\n1,2941,0,2\nBo,,,\n2,8163,0,2",
        *(transcript("Play again? y\n"), transcript("The number was 1790.\n")),
        *(transcript("You lose! Let's play again.\n"), transcript("I chose a new number.\n")),
        *("P1: 2941 0 2\nP2: 8163 0 1", "J: 2941 0 2\nM: 8163 0 1\nJ: 3507 1 1"),
        "Me\nGuess: 2941 0 2\nGuess: 8163 0 1\nYou\nGuess: 3507 1 1",
        f"Guess Bulls Cows\n{FIRST}\nGuess Bulls Cows\n{SECOND}",
        "Welcome!\n" + transcript("Welcome!\n"),
    ],
)
def test_a_divided_list_is_refused(run, text):
    run("solve", "-", input=text).assert_refused(2, "two games or two players")


@pytest.mark.parametrize(
    "text",
    [
        "2941 0 2\n\n8163 0 1\n---\n# later\n3507 1 1",
        "Sunday\n2941 0 2\n8163 0 1\n3507 1 1\nto be continued",
        "Versuch 1\n2941 0 2\nVersuch 2\n8163 0 1\nVersuch 3\n3507 1 1",
        "I chose.\n> 2941\n0 2\nYou have 2 tries\n> 8163\n0 1\nYou have 1 try\n3507 11",
        "# bulls first\n2941 0 2\n8163 0 1\n3507 1 1 # so 5 is a cow",
        "A bull is a right digit in the right place.\n2941 0 2\n8163 0 1\n3507 1 1",
        "1. 2941 0 2\n1. 8163 0 1\n1. 3507 1 1",
        "Bulls and Cows\n# rules: --no-repeats\n2941 0 2\n8163 0 1\n3507 1 1",
        "Cows and Bulls\n2941 0B2C\n8163 1 cow\n3507 1B1C (1 bull, 1 cow)",
        "Cows and Bulls\nGuess,Cows,Bulls\n2941,2,0\n8163,1,0\n3507,1,1",
        'Guess\tBulls\tCows\tNote\n2941\t0\t2\t"lucky" start\n8163\t0\t1\n3507\t1\t1',
        *(transcript(), transcript("Not bad!\n")),
        *(transcript("Only 3 tries left!\n"), transcript("Please enter a 4-digit number.\n")),
        "A: 2941 0 2\nB: 8163 0 1\nC: 3507 1 1",
    ],
)
def test_one_game_is_read(saved, text):
    assert saved(text) == ["2941 0 2", "8163 0 1", "3507 1 1"]


@pytest.mark.parametrize(
    "above",
    [
        *("# cows first", "Cows and Bulls", "Picas y Fijas", "Cows and Bulls\nGuess Result"),
        *("Guess Digits Places", "try digits places", "Tipp Fast Genau", "# misplaced, exact"),
        *("# C B", "# cows then bulls", "# bulls second"),
    ],
)
def test_an_option_settles_the_order(run, saved, above):
    text = f"{above}\n2941 2 0\n"
    run("solve", "-", input=text).assert_refused(2, "Line 1", "--order")
    assert saved(text, "--order", "cows-bulls")[-1] == "2941 0 2"


def test_the_colours_of_a_rules_line_are_no_counts(saved):
    assert saved("# rules: --colors white,black,red\nred red white 1 0")[-1] == "red,red,white 1 0"


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ('Guess,Bulls,Cows,Note\n2941,0,2,at home\n3507,1,1,"\n8163,0,1,"', (), "ditto"),
        ('Day;Guess;Bulls;Cows\nMonday;2941;0;2\n";3507;1;1\n";8163;0;1', (), "ditto"),
        ("2941 0B1C\n3507 0B2C (should be 1B1C)", (), "another score"),
        ("2941 0 1 [was 1 1]", (), "another score"),
        ("lamp 11\nword 01", ("--words",), "word 01"),
        ("lamp 1 1\nturn 10", (), "turn 10"),
        ("2941 FS\n3507 SS", (), "3507"),
        ("2941 1C1X\n3507 2C", (), "3507"),
        ("3355 1 1", (), "--repeats"),
        ("35??: 2 cows 1 bull", (), "guess"),
        ("35**: 1 bull 2 cows", (), "guess"),
        ("?507: 2 cows 1 bull", (), "guess"),
        ("3 0 0\n3 1 0", (), "30 or 3"),
        ("1 2 3 0 0\n1 2 3 0 1", (), "1230 or 123"),
        ("Team Black\nword 1 0", (), "a title"),
        ("1 234 1 0\n5 678 0 1", (), "space"),
        ("b,r,g,r 1 2", COLOURS, "guess"),
        ("redd red green blue 1 2", COLOURS, "guess"),
    ],
)
def test_a_line_in_doubt_is_refused(run, text, options, words):
    result = run("solve", "-", *options, input=text)
    assert (result.code, result.out) == (2, "")
    assert words in result.err


@pytest.mark.parametrize(
    "score", ["0B2C (should be 1B1C)", "02 (should be 11)", "BC (was BB)", "0 2 (1 1 maybe)"]
)
def test_a_typed_remark_with_another_score_is_refused(run, score):
    run("solve", f"3507 {score}").assert_refused(2, "another score")


@pytest.mark.parametrize("score", ["0 2 (12 left)", "02 (turn 10)", "0 2 (10:05)", "CC (Bob)"])
def test_other_remarks_are_passed_over(saved, score):
    assert saved(f"3507 {score}") == ["3507 0 2"]


def test_the_number_of_a_line_is_no_guess(saved):
    assert saved("1. is 0 0") == ["is 0 0"]


@pytest.fixture
def notes(tmp_path):
    def notes(text):
        (tmp_path / "notes.txt").write_text(text)
        return "notes.txt"

    return notes


@pytest.mark.parametrize("reply", ["cows-bulls", "C"])
def test_the_reply_about_the_order_is_saved(run, terminal, notes, reply):
    screen = terminal("new", "--paper", notes("# cows first\n2941 2 0\n8163 xo\n"))
    screen.expect("# cows first").expect("bulls-total? ").type("\n")
    screen.expect("bulls-total? ").type(f"{reply}\n")
    screen.expect("Cows and bulls of 8163").type("1 0\n")
    assert screen.finish().code == 0
    run("guess", "3507", "2", "1")
    assert run("show", "--answers").out.splitlines() == ["2941 0 2", "8163 0 1", "3507 1 2"]


def test_no_reply_about_the_order_gives_up(terminal, notes):
    screen = terminal("solve", notes("Cows and Bulls\n2941 2 0\n"))
    assert screen.expect("bulls-total? ").type("\x04").expect("--order").finish().code == 2


@pytest.mark.parametrize(
    "text",
    [f"My guesses\n{FIRST}Your guesses\n{SECOND}", table("Game", "1122"), table("Turn", "1212")],
)
def test_a_person_keeps_one_part_of_a_list(run, terminal, notes, text):
    screen = terminal("new", "--paper", notes(text))
    screen.expect("2941, or skip: ").type("0 2\n").expect("8163, or skip: ").type("skip\n")
    assert screen.finish().code == 0
    assert run("show", "--answers").out == FIRST


def test_letters_of_two_spellings_are_the_writers_own(run):
    result = run("solve", "-", input="2941 FF\n3507 SS\n")
    assert result.code == 2 and "2941" in result.err and "3507" in result.err


def test_a_title_of_four_words_is_no_row_of_headings(saved):
    assert saved(f"Crack This Little Lock\n{FIRST}") == FIRST.splitlines()
