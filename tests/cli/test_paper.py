"""The paper game, through the commands."""

import shlex
import subprocess
import sys

import pytest

from tests.brute import marks


def last_command(result):
    return shlex.split(result.err.splitlines()[-1])[1:]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("options", "secret"),
    [
        ([], "4271"),
        (["--symbols", "a-h"], "face"),
        (["--words"], "lamp"),
        (["--colors", "6"], "red,red,blue,pink"),
    ],
)
def test_a_whole_game_against_a_friends_code(run, options, secret):
    game = run("new", "--paper", "--json", *options).json
    assert (game["mode"], game["secret"], game["status"]) == ("paper", None, "playing")
    spelled = (lambda code: tuple(code.split(","))) if "," in secret else str
    while (hint := run("solve")).code == 0:
        guess = hint.out.strip()
        bulls, cows = marks(spelled(secret), spelled(guess))
        assert run("guess", f"{guess}:{bulls},{cows}").out == f"{guess} {bulls} {cows}\n"
    assert run("show", "--json").json["secret"] == secret
    assert run("history", 1, "--json").json == run("show", "--json").json
    assert run("review").code == run("history", "--grade").code == 0
    assert run("stats", "--json").json == []


@pytest.mark.parametrize("answer", [["0123:0,2"], ["0123", "0B2C"], ["0123", "0", "2"]])
def test_an_answer_starts_one_if_there_is_no_game(run, answer):
    assert run("guess", *answer).out == "0123 0 2\n"
    assert run("solve", "--count").out == "1260\n"


def test_answers_come_from_a_pipe_a_line_each_or_as_notes(run):
    assert run("guess", input="0123 0 2\n4567: a bull and a cow\n").out == "0123 0 2\n4567 1 1\n"
    notes = "# rules: --repeats\nGuess: 112\n1 bull\n"
    game = run("new", "--paper", "-", "--json", input=notes).json
    assert (game["rules"]["length"], game["rules"]["repeats"], game["attempts_used"]) == (
        3,
        True,
        1,
    )


def test_colours_need_no_commas(run):
    run("new", "--paper", "--colors", 6)
    assert run("guess", "red", "red", "blue", "pink", "1", "2").out == "red,red,blue,pink 1 2\n"
    assert run("guess", "red", "red", "red", "pink:1,1").out == "red,red,red,pink 1 1\n"


def test_other_modes_lead_here(run):
    run("undo").assert_refused(1, "new --paper")
    run("new", "--secret", "4271")
    for command in ["guess", "0123:0,2"], ["undo"], ["hint", "0123:0,2"], ["solve", "-i", "--game"]:
        run(*command).assert_refused(2, "new --paper")
    run("guess", "682:1,0").assert_refused(2, "new --paper")
    run("resign")
    run("guess", "0123:0,2").assert_refused(2, "new --paper")
    run("new", "0123:0,2").assert_refused(2, "--paper")


def test_a_guess_with_no_score_is_asked_about_on_a_terminal_alone(run, terminal):
    run("new", "--paper")
    run("guess", "0123").assert_refused(2, "no score")
    screen = terminal("guess", "0123").expect("cows of 0123").type("0 2\n")
    shown = screen.finish().out
    assert all(
        words in shown for words in ("1,260 codes left", "bullscows solve", "bullscows hint")
    )
    assert run("solve").out.strip() not in shown


def test_a_slip_is_kept_and_the_diagnosis_ends_with_its_mend(run):
    run("guess", "0123:0,0", "4567:1,1")
    slip = run("guess", "4589:0,0")
    assert (slip.code, slip.out) == (3, "4589 0 0\n")
    assert run("mark", "4", "--out").code == run("show").code == 0
    for command in ["solve"], ["hint"], ["mark", "--check"], ["solve", "--steps"]:
        assert last_command(run(*command)) == last_command(slip)
    mended = run(*last_command(slip))
    assert mended.code == 0 and "Changed answer" in mended.err
    guesses = [line.split()[0] for line in run("show", "--answers").out.splitlines()]
    assert guesses == ["0123", "4567", "4589"]


def test_a_win_shows_which_score_was_wrong(run):
    run("guess", "0123:1,2", "4567:1,1")
    win = run("guess", "4271:4,0")
    assert win.code == 3 and "answer 1, 0123" in win.err
    assert run("solve", "--steps").code == 3
    assert last_command(win) == ["guess", "0123:0,2"]
    assert run(*last_command(win), "--json").json["status"] == "won"


def test_wrong_rules_are_mended_without_typing_an_answer_again(run, shell):
    slip = run("guess", "1234:0,0", "5678:0,1", "7890:1,2")
    [command] = [line for line in slip.err.splitlines() if "new --paper --repeats" in line]
    assert shell(command).code == 0
    assert run("solve", "--json").json["answers"][2] == {"guess": "7890", "bulls": 1, "cows": 2}


def test_undo(run):
    run("new", "--paper")
    run("undo").assert_refused(1, "no answer")
    run("guess", "0123:0,2", "4576:1,1", "4271:4,0")
    run("undo", "4576")
    run("guess", "4271:4,0").assert_refused(1, "new --paper")
    assert [game["guesses"] for game in run("history", "--json").json] == [2]
    game = run("undo", "--json").json
    assert (game["status"], game["secret"], len(game["moves"])) == ("playing", None, 1)
    assert run("history", "--json").json == []


def test_attempts_steer_the_hint_and_only_undo_reopens_a_lost_game(run, game_path):
    run("new", "--paper", "--attempts", 2, "0123:0,2")
    assert run("solve", "--json").json["within"] == 1
    assert run("guess", "4271:3,0", "--json").json["status"] == "lost"
    lost = game_path.read_bytes()
    for words in "0123:1,1", "4271:4,0", "what":
        run("guess", words).assert_refused(1, "undo")
    assert game_path.read_bytes() == lost
    run("undo")
    assert run("guess", "4271:4,0", "--json").json["status"] == "won"
    assert [game["status"] for game in run("history", "--json").json] == ["won"]


def test_what_needs_a_known_code_is_refused(run):
    run("guess", "0123:0,0", "0124:0,2")
    assert run("resign", "--json").json["secret"] is None
    run("show", "--share").assert_refused(2, "paper game")
    run("new", "--retry", 1).assert_refused(2, "paper game")
    assert run("history", "--grade", "--json").json[0]["cost"] is None
    assert run("review").code == 3


def test_the_dialogue_saves_each_reply_and_takes_its_own_mend(run):
    run("guess", "0123:0,0")
    talk = run("solve", "-i", "--game", input="4567 1 1\n4589 0 0\n")
    assert run("show", "--answers").out == "0123 0 0\n4567 1 1\n4589 0 0\n"
    mend = talk.err.splitlines()[-1]
    replies = f"4567 1 1\n4589 0 0\n{mend}\n"
    *_, last = run("solve", "-i", "--json", "0123:0,0", input=replies).json_lines
    assert len(last["answers"]) == 3 and last["remaining"]


def test_a_solo_move_does_not_load_the_reader():
    script = "from bullscows.cli.app import invoke; import sys; invoke(['guess', '0123']); "
    script += "sys.exit(any(name.startswith('bullscows.notation') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_the_dialogue_opens_on_a_slip_and_mends_it(run):
    run("guess", "0123:0,0", "4567:1,1", "4589:0,0")
    assert run("solve", "-i", "--game").code == 3
    assert run("solve", "-i", "--game", input="0123 0 2\n").out == run("solve").out != ""


def test_wider_rules_keep_the_marks(run, shell):
    run("guess", "0123:0,2")
    run("mark", "9", "--out")
    assert shell("bullscows show --answers | bullscows new --paper --repeats -").err == ""
    assert run("show", "--json").json["marks"]["symbols"] == {"9": "out"}


def test_answers_after_the_win_are_left_out_aloud(run):
    result = run("guess", "4271:4,0", "1507:0,2")
    assert (result.code, result.out) == (0, "4271 4 0\n") and "1 answer left" in result.err


def test_a_win_that_breaks_the_rules_blames_the_rules(run):
    run("new", "--paper", "--no-repeats")
    assert "new --paper --repeats" in run("guess", "0123:3,0", "1123:4,0").err
