"""In a transcript, `<` marks what is typed."""

import pytest

BANNER = """\
-----------------------------------------
------- WELCOME TO BULLS AND COWS -------
-----------------------------------------
"""
NAMES = f"""{BANNER}\
Player 1, enter your username:
< Ann
Player 2, enter your username:
< Bo
"""
OPENING = f"""{NAMES}\
Ann, enter your code:
< cat
Bo, enter your code:
< dog
"""
ONE_GUESS = f"""{OPENING}\
Ann, enter guess:
< dot
* bulls: 2
* cows: 0
Bo, enter guess:
"""


@pytest.fixture
def converse(run):
    def converse(transcript, *arguments, code=0, **options):
        lines = transcript.splitlines(keepends=True)
        typed = "".join(line[2:] for line in lines if line.startswith("< "))
        result = run(*arguments or ["versus"], input=typed, **options)
        assert result.out == "".join(line for line in lines if not line.startswith("< "))
        assert result.code == code
        return result

    return converse


def test_a_win_on_the_first_turn_gets_no_reply_and_is_not_counted(converse, run):
    assert converse(f"{OPENING}Ann, enter guess:\n< dog\nAnn wins!\n").err == ""
    assert run("stats", "--json").json == []


def test_a_longer_game_by_its_other_name(converse):
    ending = """\
< AAA
* bulls: 1
* cows: 0
Ann, enter guess:
< god
* bulls: 1
* cows: 2
Bo, enter guess:
< Cat
Bo wins!
"""
    converse(ONE_GUESS + ending, "-f", "other.toml", program="bulls_and_cows.py")


@pytest.mark.parametrize("code", ["ca", "cats", "c4t", "tat", "Cat", "c a t", ""])
def test_a_bad_code_ends_it_with_the_file_untouched(converse, game_path, code):
    refusal = "Ann, that code is not valid. Exiting."
    converse(f"{NAMES}Ann, enter your code:\n< {code}\n{refusal}\n", code=2)
    assert not game_path.exists()


def test_a_bad_guess_is_asked_for_again(converse):
    again = "".join(f"< {bad}\nBo, enter guess:\n" for bad in ("ca", "c4t", ""))
    assert len(converse(f"{ONE_GUESS}{again}< cat\nBo wins!\n").err.splitlines()) == 3


def test_a_bad_name_is_asked_for_again_and_an_odd_one_stays_text(converse, run):
    bad_names = ("", "x" * 41, "\x1b[31m", "[bold]")
    again = "".join(f"< {bad}\nPlayer 2, enter your username:\n" for bad in bad_names)
    converse(f"""{BANNER}\
Player 1, enter your username:
< [bold]
Player 2, enter your username:
{again}\
< :smile: 李
[bold], enter your code:
< cat
:smile: 李, enter your code:
< dog
[bold], enter guess:
< dog
[bold] wins!
""")
    assert "[bold] wins!" in run("show").out
    assert ":smile: 李" in run("show").out
    assert ":smile: ?" in run("show", env={"PYTHONIOENCODING": "ascii"}).out


def test_input_that_ends_before_the_game_begins(converse, game_path):
    converse(f"{NAMES}Ann, enter your code:\n", code=2)
    assert not game_path.exists()


def test_input_that_ends_later_leaves_a_game_to_continue(converse, run):
    run("versus", "--continue").assert_refused(1)
    assert "--continue" in converse(ONE_GUESS).err
    converse(f"{BANNER}Bo, enter guess:\n< cat\nBo wins!\n", "versus", "--continue")
    run("versus", "--continue").assert_refused(1)


def test_other_commands_act_for_the_player_whose_turn_it_is(converse, run):
    converse(ONE_GUESS)
    run("mark", "z")
    assert run("guess", "TAC").out == "tac 1 2\n"
    assert run("show", "--answers").out == "dot 2 0\n"
    game = run("show", "--json").json
    assert (game["turn"], game["marks"]["symbols"], game["secrets"]) == ("Ann", {}, None)
    last = run("guess", "aaa", "cat", "--json").json_lines[-1]
    assert (last["status"], last["winner"]) == ("won", "Bo")
    game = run("show", "--json").json
    assert (game["secret"], game["secrets"]) == (None, {"Ann": "cat", "Bo": "dog"})
    assert game["marks"]["symbols"] == {"z": "out"}


def test_a_guess_is_never_played_for_the_wrong_player(converse, run, terminal):
    converse(ONE_GUESS)
    screen = terminal("versus", "--continue").expect("Bo, enter guess:")
    run("guess", "aaa")
    screen.type("dog\n").expect("not played").expect("Ann, enter guess:")
    assert run("show", "--status").out == "playing\n"


def test_a_terminal_is_asked_first_and_hides_the_codes(run, terminal):
    run("new", "--secret", "4271")
    run("guess", "0123")
    screen = terminal("versus").expect("[y/N]").type("y\n").expect("WELCOME")
    screen.expect("username:").type("Ann\n").expect("username:").type("Bo\n")
    screen.expect("Ann, enter your code:").type("cat\n")
    screen.expect("Bo, enter your code:").type("dog\n")
    code, out, _ = screen.expect("enter guess:").type("dot\n\x04").finish()
    assert code == 0
    assert "dot" in out
    assert "cat" not in out
    assert "dog" not in out
    assert run("stats", "--json").json[0]["losses"] == 1


def test_a_terminal_is_asked_before_a_versus_game_is_dropped_too(converse, terminal, game_path):
    converse(ONE_GUESS)
    before = game_path.read_bytes()
    code, out, _ = terminal("versus").expect("versus game? [y/N]").type("\n").finish()
    assert (code, game_path.read_bytes()) == (1, before)
    assert "versus --continue" in out
    assert "WELCOME" not in out
    assert "[y/N]" not in terminal("versus", "--force").expect("username:").text


def test_a_terminal_is_told_what_a_valid_code_is(terminal):
    screen = terminal("versus").type("Ann\nBo\n").expect("enter your code:").type("Cat\n")
    assert screen.expect("Exiting.").expect("lower-case").finish().code == 2


def test_json_is_an_object_for_each_guess_and_no_dialogue(run):
    result = run("versus", "--json", input="Ann\nBo\ncat\ndog\ndot\nc4t\ncat\n")
    moves = [(each["player"], each["bulls"], each["winner"]) for each in result.json_lines]
    assert moves == [("Ann", 2, None), ("Bo", 3, "Bo")]
    assert result.err == "'c4t' holds '4'; use only a-z.\n"
    run("versus", "--json", input="Ann\nBo\nCat\n").assert_refused(2, "Ann", "lower-case")


def test_json_still_puts_its_questions_to_a_terminal(terminal):
    screen = terminal("versus", "--json").expect("username:").type("Ann\nBo\ncat\ndog\ndog\n")
    assert screen.expect('"winner": "Ann"').finish().code == 0


@pytest.mark.parametrize(
    ("options", "codes", "guess", "score"),
    [
        (["--length", 4], "0123\n4 2 7 1", "1234", (1, 2)),
        (["--symbols", "1-6", "--repeats"], "1111\n2266", "6262", (2, 2)),
        (["--words"], "love\nRAIN", "nnnn", (1, 0)),
    ],
)
def test_the_rule_options_make_other_games(run, options, codes, guess, score):
    result = run("versus", *options, input=f"Ann\nBo\n{codes}\n{guess}\n")
    assert result.out.endswith("* bulls: {}\n* cows: {}\nBo, enter guess:\n".format(*score))
    assert run("versus", "--continue", input=codes.split("\n")[0]).out.endswith("Bo wins!\n")


def test_a_code_must_be_a_word_in_a_word_game(run):
    result = run("versus", "--words", input="Ann\nBo\nxyzq\n")
    assert (result.code, result.out.splitlines()[-1]) == (
        2,
        "Ann, that code is not valid. Exiting.",
    )


def test_a_terminal_states_the_rule_and_recalls_earlier_guesses(terminal):
    screen = terminal("versus", "--length", 4).expect("username").type("Ann\nBo\n")
    screen.expect("A code is 4 different digits.").expect("Ann, enter your code").type("0123\n")
    screen.expect("Bo, enter your code").type("4271\n1234\n5678\n")
    screen.expect("Ann's guesses so far:\n  1234  1 bull, 2 cows\nAnn, enter guess:")
