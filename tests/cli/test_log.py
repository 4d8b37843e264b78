"""`solve -i --log`"""

import resource
import subprocess

import pytest


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log.txt"


def test_the_log_is_kept_resumed_and_reviewed(run, log):
    run("solve", "-i", "--log", log, input="0 2\n9876 0 0\nundo\n5 5\n")
    assert log.read_text() == "0123 0B2C\n"
    again = "--log", log, "--order", "cows-bulls", "0123:2,0", "--json"
    hints = run("solve", "-i", *again, input="4567 1 1\n4271 0 4\n").json_lines
    assert [hint["remaining"] for hint in hints] == [1260, 168]
    assert run("review", log).out == run("review", "0123:0,2", "4567:1,1", "4271:4,0").out
    run("solve", "-i", "--log", log).assert_refused(1, "win")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("options", "reply"),
    [
        (["--length", "2", "--no-leading-zero"], "10 0 1"),
        (["--repeats"], "1123 1 1"),
        (["--length", "3", "--symbols", "0-9a-f"], "123 1 1"),
        (["--colors", "black,white,red", "--length", "2", "--no-repeats"], "b,w: 0 1"),
        (["--words"], "hint 1 0"),
        (["--length", "1"], "0 0 0"),
        (["--word-list", "Ann's #1.txt"], "hint 1 0"),
    ],
)
def test_a_log_keeps_its_rules(run, log, options, reply):
    log.with_name("Ann's #1.txt").write_text("lamp\nhope\nmilk\n")
    *_, last = run("solve", "-i", "--log", log, "--json", *options, input=reply).json_lines
    saved = log.read_text()
    assert len(last["answers"]) == 1
    assert run("solve", "-i", "--log", log, "--json").json == last
    assert run("solve", log, "--json").json == last
    assert run("solve", "-i", "--log", log, "--json", *options).json == last
    assert log.read_text() == saved


def test_corrections_and_undo_reach_the_answers_of_an_earlier_run(run, log):
    run("solve", "-i", "--log", log, input="0123 0 0\n4567 0 0\n")
    run("solve", "-i", "--log", log, input="0123 0 2\n4567 1 1\n8901 0 1\nundo\n")
    assert log.read_text() == "0123 0B2C\n4567 1B1C\n"


@pytest.mark.parametrize(
    "saved",
    [b"0123 0B2C\n# rules: --repeats\n", "# rules: --repeats\r\n0123 0B2C".encode("utf-16")],
)
def test_the_logs_of_released_dialogues_go_on(run, log, saved):
    log.write_bytes(saved)
    run("solve", "-i", "--log", log, input="4567 1 1\n")
    assert log.read_text() == "# rules: --repeats\n0123 0B2C\n4567 1B1C\n"


@pytest.mark.parametrize(
    "text",
    [
        "0123 0 2\n",
        "0123 0B2C # sure\n",
        "#4567 1B1C\n0123 0B2C\n",
        "# With Ann\n0123 0B2C\n",
        "# rules: --repeats # as at school\n0123 0B2C\n",
        "Guess,Bulls,Cows\n0123,0,2\n",
    ],
)
def test_somebodys_notes_are_left_alone_and_sent_to_the_paper_game(run, log, text):
    log.write_text(text)
    run("solve", "-i", "--log", log, input="0 0\n").assert_refused(2, "new --paper FILE")
    assert log.read_text() == text
    assert run("new", "--paper", log, "--json").json["moves"][0]["cows"] == 2


def test_the_game_file_is_no_log_and_is_left_alone_beside_one(run, game_path, log):
    run("new", "--paper")
    saved = game_path.read_bytes()
    assert run("solve", "-i", "--log", game_path, input="0 0\n").code == 2
    assert run("solve", "-i", "--log", log, "-f", game_path, input="0 0\n").code == 0
    assert game_path.read_bytes() == saved


def test_a_log_needs_a_folder_and_a_dialogue(run, log):
    run("solve", "-i", "--log", "no/such/folder").assert_refused(4, "log")
    run("solve", "--log", log).assert_refused(2, "-i")


def test_a_failed_write_leaves_the_log_whole(run, log):
    log.write_text("0123 0B2C\n")
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (17, 17))}
    assert run("solve", "-i", "--log", log, input="4567 1 0\n", **limit).code == 4
    assert log.read_text() == "0123 0B2C\n"


def test_an_edit_made_during_the_dialogue_is_never_overwritten(log):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["bullscows", "solve", "-i", "--log", log], text=True, **pipes) as solver:
        solver.stdout.readline()
        log.write_text("my own words\n")
        assert "changed" in solver.communicate("0 2\n")[1]
    assert (solver.returncode, log.read_text()) == (4, "my own words\n")


def test_old_arguments_do_not_undo_a_correction(run, log):
    run("solve", "-i", "--log", log, "0123:0,2", input="0123 0 1\n")
    assert "the log counts" in run("solve", "-i", "--log", log, "0123:0,2").err
    assert log.read_text() == "0123 0B1C\n"
