"""`solve -i`"""

import subprocess

from tests.brute import marks


def test_a_program_plays_through_two_pipes():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["bullscows", "solve", "-i"], text=True, bufsize=1, **pipes) as solver:
        guesses = []
        while guess := solver.stdout.readline().strip():
            guesses.append(guess)
            print(*marks("4271", guess), file=solver.stdin)
        assert (solver.wait(), guesses[-1]) == (0, "4271")
        assert f"4271, in {len(guesses)} guesses" in solver.stderr.read()


def test_own_guesses_and_undo(run):
    hints = run("solve", "-i", "--json", "0123:0,2", input="4567 1B1C\n\nUndo\nundo\n").json_lines
    assert [hint["remaining"] for hint in hints] == [1260, 168, 1260, 5040]
    assert hints[1] == run("solve", "--json", "0123:0,2", "4567:1,1").json


def test_a_bad_or_contradictory_line_is_explained_and_asked_for_again(run):
    result = run("solve", "-i", input="undo\nwhat\n3 1\n5 5\n0 0\n")
    assert (result.code, result.out.split()[:5]) == (0, ["0123"] * 5)
    assert result.out.split()[5:] == run("solve", "0123:0,0").out.split()
    for words in "nothing to undo", "'what'", "No code", "'5 5'":
        assert words in result.err


def test_quit(run):
    assert run("solve", "-i", input="quit\n0 0\n") == (0, "0123\n", "")


def test_json_holds_hints_alone(run):
    assert [hint["guess"] for hint in run("solve", "-i", "--json", input="3 1\n").json_lines] == [
        "0123",
        "0123",
    ]


def test_it_starts_from_the_arguments_alone(run):
    run("guess", "4567")
    assert run("solve", "-i") == (0, "0123\n", "")
    assert run("solve", "-i", "0123:3,1").code == 3


def test_on_a_terminal(terminal):
    talk = terminal("solve", "-i").expect("Answer to 0123: ")
    talk.type("what\n").expect("cannot read").expect("Answer to 0123: ")
    assert talk.text.count("Try") == 1
    talk.type("2 bulls 2 cows\n").expect("6 codes left").expect("Answer to")
    assert talk.type("\x04").finish().code == 0
