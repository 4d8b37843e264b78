"""Every kind of code in every mode, and what is special to colours and to other duels."""

import re
from typing import NamedTuple

import pytest
from rich.cells import cell_len

from bullscows.core.rules import Answer, Rules
from tests.brute import fitting, marks


class Kind(NamedTuple):
    """The options, and three codes as they are printed."""

    options: str
    ours: str
    theirs: str
    miss: str


KINDS = {
    "digits": Kind("--length 3", "123", "427", "247"),
    "letters": Kind("--symbols a-f --repeats", "face", "deed", "feed"),
    "words": Kind("--words", "love", "rain", "iron"),
    "own words": Kind("--word-list pets.txt --length 3", "cat", "dog", "cod"),
    "colours": Kind("--colors 6", "red,red,blue,pink", "pink,red,green,red", "red,red,red,pink"),
    "own colours": Kind("--colors Blue,black,赤 --length 2", "赤,赤", "Blue,赤", "赤,black"),
}
MASTERMIND = "--colors", "6"
# What the four pegs of a code are kept as.
INNER_CODE = re.compile(r"\b[a-f]{4}\b")


@pytest.fixture(params=KINDS)
def kind(request, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ncod\ndog\nhen\n")
    return KINDS[request.param]


def scored(secret, guess):
    return marks(*(tuple(code.split(",")) if "," in code else code for code in (secret, guess)))


def line(secret, guess):
    return "{} {} {}".format(guess, *scored(secret, guess))


def assert_kept(run, secrets, guess):
    """The finished game is told alike by `show` and by `history`."""
    game = run("show", "--json").json
    assert (game["secrets"], game["moves"][0]["guess"]) == (secrets, guess)
    assert run("history", "1", "--json").json == game
    picture = run("history", "1").out
    assert all(code in picture for code in (guess, *secrets.values()))
    assert run("review", "--json").code == 0


@pytest.mark.slow_after_first
def test_solo(run, kind):
    options, _, theirs, miss = kind
    run("new", *options.split(), "--secret", theirs)
    assert run("guess", miss).out == f"{line(theirs, miss)}\n"
    assert run("show", "--answers").out.endswith(f"{line(theirs, miss)}\n")
    assert run("guess", run("solve", "--game").out.strip(), "--json").code == 0
    run("guess", theirs)
    assert run("show", "--json").json["secret"] == theirs
    assert_kept(run, {"computer": theirs}, miss)
    assert run("new", "--retry", "1").code == 0


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_duel(run, kind, level):
    options, ours, theirs, miss = kind
    run("duel", ours, *options.split(), "-d", level, "--seed", "1", "--computer-secret", theirs)
    rounds = run("guess", *[miss] * 60, "--json").json_lines
    for reply in (played["computer"] for played in rounds):
        assert (reply["bulls"], reply["cows"]) == scored(ours, reply["guess"])
    last = rounds[-1]
    assert (last["computer"]["guess"], last["secret"], last["status"]) == (ours, theirs, "lost")
    if level == "normal":
        assert_kept(run, {"you": ours, "computer": theirs}, miss)


@pytest.mark.slow_after_first
def test_versus(run, kind):
    options, ours, theirs, miss = kind
    typed = "\n".join(["Ann", "Bo", ours, theirs, miss, ours])
    out = run("versus", *options.split(), input=typed).out
    assert "* bulls: {}\n* cows: {}\n".format(*scored(theirs, miss)) in out
    assert out.endswith("Bo wins!\n")
    assert_kept(run, {"Ann": ours, "Bo": theirs}, miss)


@pytest.mark.slow_after_first
def test_simulate(run, kind):
    games = run("simulate", *kind.options.split(), "--strategy", "normal", "--games").out
    assert {kind.ours, kind.theirs} <= {game.split()[-1] for game in games.splitlines()}


def test_a_number_of_colours_takes_the_first_names(run):
    rules = run("new", "--colors", "8", "--json").json["rules"]
    assert " ".join(rules["colors"]) == "red green blue yellow orange pink cyan white"
    assert rules["repeats"]
    assert "colors" not in run("new", "--json").json["rules"]
    assert run("score", "--colors", "3", "rgb", "red,blue,green").out == "1 2\n"


def test_no_message_shows_the_symbols_behind_the_colours(shell):
    script = """
        bullscows new --colors 6 --secret p,p,o,r; bullscows guess rrgb rrrr rrrr ppor
        bullscows new --retry 1 --seed 1; bullscows guess yyoo
        bullscows duel --colors 6 rrbp --seed 1; bullscows guess rgby; bullscows resign
    """
    _, out, err = shell(script)
    assert "The code was pink,pink,orange,red." in err
    assert "and red,red,red,red cost" in err
    assert "and yours was red,red,blue,pink." in err
    assert not INNER_CODE.search(out + err)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("guess r,g,b", "'r,g,b' has 3 pegs; this game needs 4"),
        ("guess rrgb", "'rrgb' repeats red; use each colour once"),
        ("guess abcd", "'abcd' is not a colour; use only red, green"),
        ("mark a --out", "'a' is not a colour"),
        ("mark --out", "'bullscows mark red green --out'"),
        ("new --colors 3 --no-repeats", "3 colours cannot fill 4 places"),
        ("new --colors 9", "2 to 8"),
        ("duel --colors 6 --words", "--colors and --words"),
    ],
)
def test_refusals_speak_of_colours(run, arguments, words):
    run("new", *MASTERMIND, "--no-repeats")
    run(*arguments.split()).assert_refused(2, words)


@pytest.mark.parametrize("command", ["new --secret -", "duel"])
def test_a_refusal_repeats_no_word_of_a_hidden_code(run, command):
    refusal = run(*command.split(), *MASTERMIND, input="red red blue pnik\n")
    refusal.assert_refused(2, "is not a colour")
    assert "pnik" not in refusal.err


def test_colours_are_marked_by_name(run):
    run("new", *MASTERMIND, "--secret", "ppor")
    assert run("mark", "red", "b", "--out", "--json").json["symbols"] == {
        "red": "out",
        "blue": "out",
    }
    assert run("mark", "pink,pink", "-p", "1", "--json").json["places"][0] == {"pink": "out"}
    run("guess", "bbbb")
    assert "red\t-\tout" in run("mark", "--check").out


def test_a_bot_plays_by_name(run):
    exit_on_win = r"case $answer in *,*\ 2\ 0) exit; esac"
    script = f"for guess in r,r r,g g,r g,g; do echo $guess; read answer; {exit_on_win}; done"
    options = "--colors", "2", "--length", "2", "--bot", f"sh -c '{script}'"
    longest = ["red,red", "red,green", "green,red", "green,green"]
    assert run("simulate", *options, "--json").json["longest"][0] == longest
    suggested = run("simulate", *options).err.splitlines()[2].split()
    assert run(*suggested[1:]).out.splitlines()[-1].startswith("green,green\t2\t0")
    run("simulate", *MASTERMIND, "--bot", "yes abcd").assert_refused(2, "was red,red,red,red")


@pytest.mark.parametrize("columns", [40, 80])
def test_a_duel_in_colours_fits_the_terminal(run, terminal, columns):
    run("duel", *MASTERMIND, "yyoo", "--seed", "1", "--computer-secret", "ooyy")
    run("guess", "oyoy")
    out = terminal("show", columns=columns, env={"NO_COLOR": "1"}).finish().out
    lines = re.sub(r"\x1b\[[\d;]*m", "", out).splitlines()
    guess = "orange,yellow,orange,yellow" if columns == 80 else "oyoy"
    assert any(re.search(rf"1  {guess} +2 +2", line) for line in lines)
    assert max(map(cell_len, lines)) <= columns


@pytest.mark.parametrize("columns", [80, 40])
@pytest.mark.parametrize("command", ["review yyoo:1,0 rrgb:0,2", "solve yyoo:1,0 --explain"])
def test_an_answer_in_colours_keeps_to_one_line(terminal, command, columns):
    out = terminal(*command.split(), *MASTERMIND, columns=columns).finish().out
    lines = re.sub(r"\x1b\[[\d;]*m", "", out).splitlines()
    guess = "yellow,yellow,orange,orange" if columns == 80 else "yyoo"
    assert any(re.search(rf"1  {guess} +1 +0", line) for line in lines)


def test_a_duel_by_other_rules_is_in_the_history_but_not_in_the_statistics(run, terminal):
    run("duel", "1234", "--length", "4", "--seed", "1", "--computer-secret", "4271")
    run("guess", "4271")
    before = run("stats", "--json").json
    run("duel", "123", "--length", "3", "--seed", "1")
    run("resign")
    assert run("stats", "--json").json == before
    assert [record["wins"] for record in before] == [1]
    assert len(run("history", "--json").json) == 2
    assert re.search(r"Recent +1\n", terminal("stats").finish().out)


def test_the_codes_left_to_the_computer_are_counted_under_large_rules(run):
    run("duel", "12345", "--length", "5", "--seed", "1")
    reply = run("guess", "01234", "--json").json["computer"]
    left = len(fitting(Rules(5), [Answer(**reply)]))
    assert run("show", "--json").json["opponent_remaining"] == left
    assert f"The computer has {left:,} codes left." in run("show").out


def test_a_duel_past_the_limit_is_refused_at_the_start(run, game_path, tmp_path):
    run("duel", "--length", "8").assert_refused(2, "duel is 1,000,000")
    (many := tmp_path / "many.txt").write_text("\n".join(map(str, range(100_000, 300_001))))
    options = "--word-list", many, "--symbols", "0-9", "--length", "6", "--repeats"
    run("duel", *options).assert_refused(2, "200,001 codes", "duel is 200,000")
    assert not game_path.exists()


def test_a_duel_needs_a_secret_from_its_list_and_a_list_that_stays(run, shell, tmp_path):
    run("duel", "--words", "qwer").assert_refused(2, "not in the built-in word list")
    shell("bullscows duel --word-list <(echo love) love").assert_refused(2, "save the list")
    (pets := tmp_path / "pets.txt").write_text("cat\ndog\n")
    run("duel", "cat", "--word-list", pets, "--length", "3")
    pets.unlink()
    run("guess", "dog").assert_refused(2, "The computer cannot reply")
    assert run("show", "--json").json["moves"] == []
    assert run("resign").code == 0


@pytest.mark.parametrize("command", ["new --secret", "challenge", "duel"])
@pytest.mark.parametrize("code", ["love", "red,red,blue,pink"])
def test_a_code_of_another_kind_is_told_which_option_it_needs(run, command, code):
    run(*command.split(), code).assert_refused(2, "give --words, --colors or --symbols")
