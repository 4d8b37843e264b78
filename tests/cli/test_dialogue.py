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
    for words in "no answer to undo", "'what'", "No code", "'5 5'":
        assert words in result.err


def test_a_suggestion_of_digits_and_letters_takes_a_bare_score(run):
    hints = run("solve", "-i", "--symbols", "0-2ab", "--json", input="3 0\n").json_lines
    assert hints[1]["answers"] == [{"guess": hints[0]["guess"], "bulls": 3, "cows": 0}]
    assert not hints[0]["guess"].isdigit()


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


def test_list_why_and_help_keep_one_hint_for_each_line(run):
    result = run("solve", "-i", "1234:2,2", input="list\nwhy\n?\n")
    assert result.out == run("solve", "1234:2,2").out * 4
    for words in "1243\n1324", "What is certain", "undo":
        assert words in result.err
    _, listed, why = run("solve", "-i", "1234:2,2", "--json", input="list\nwhy\n").json_lines
    assert (len(listed["codes"]), why["certain"]["symbols"]["5"]) == (6, "out")


def test_replies_follow_the_order_and_the_colours(run):
    options = "--order", "total-bulls", "--colors", "red,green,blue", "--length", 3, "--json"
    last = run("solve", "-i", *options, input="red red blue: 2 1\n").json_lines[-1]
    assert last["answers"] == [{"guess": "red,red,blue", "bulls": 1, "cows": 1}]


def test_undo_takes_back_what_an_answer_showed_of_b(run):
    assert "B can be" not in run("solve", "-i", input="1A0B\n1B\n").err
    assert "B can be" in run("solve", "-i", input="1A0B\nundo\n1B\n").err


def test_try_weighs_a_guess_and_plays_nothing(run):
    start, weighed = "0123:0,2", run("solve", "0123:0,2", "--try", "4567", "--json").json
    hint, tried, listed = run("solve", "-i", start, "--json", input="Try 4567\n?\n").json_lines
    assert (tried, listed) == (weighed, hint)
    result = run("solve", "-i", start, input="try 4 5 6 7\ntry 456\ntry\n")
    assert result.out == run("solve", start).out * 4
    for words in run("solve", start, "--try", "4567").out, "has 3 digits", "has 0 digits":
        assert words in result.err


def test_try_can_still_be_a_guess(run):
    options = "--words", "--length", 3, "--json"
    _, idea, answered = run("solve", "-i", *options, input="try cow\ntry 1 0\n").json_lines
    assert (idea["tried"][0]["guess"], idea["answers"]) == ("cow", [])
    assert answered["answers"] == [{"guess": "try", "bulls": 1, "cows": 0}]


def test_a_terminal_edits_lines_and_reviews_the_win(terminal):
    talk = terminal("solve", "-i", "0123:0,2").expect("Answer to")
    talk.type("list\n").expect("and 1,060 more").expect("Answer to")
    talk.type("4 0\x01" + "4271 \n").expect("Cracked: 4271")  # Ctrl-A goes to the line's start.
    assert "Cost" in talk.finish().out
