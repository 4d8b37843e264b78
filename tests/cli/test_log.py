"""`solve -i --log`"""

import json
import resource
import subprocess

import pytest


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log.txt"


@pytest.fixture
def talk(log):
    """A running dialogue that has logged 0123:0,2. `talk(line)` gives the answers after a reply."""
    command = ["bullscows", "solve", "-i", "--json", "--log", log, "0123:0,2"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as solver:

        def talk(line):
            print(line, file=solver.stdin)
            return [tuple(it.values()) for it in json.loads(solver.stdout.readline())["answers"]]

        talk.suggested = json.loads(solver.stdout.readline())["guess"]
        talk.finish = lambda line="": solver.communicate(line)[1]
        yield talk


def test_the_log_is_kept_resumed_and_reviewed(run, log):
    run("solve", "-i", "--log", log, input="0 2\n9999 0 0\nundo\n5 5\n")
    assert log.read_text() == "0123 0B2C\n"
    again = "--log", log, "--order", "cows-bulls", "0123:2,0", "--json"
    hints = run("solve", "-i", *again, input="4567 1 1\n4271 0 4\n").json_lines
    assert [hint["remaining"] for hint in hints] == [1260, 168]
    assert run("review", log).out == run("review", "0123:0,2", "4567:1,1", "4271:4,0").out
    run("solve", "-i", "--log", log).assert_refused(1, "win")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("0123 0 2 (was unsure)\n", "4567 1B0C\n"),
        ("With Ann\n0123 0A2B # lucky\n\n# the end\n", "4567 1B0C\n"),
        ("Your guess: 0123\nBulls: 0\nCows: 2\n", "4567 1B0C\n"),
        ("1. 0123: 0,2\r\n", "4567 1B0C\r\n"),
        ('Guess,Bulls,Cows,Note\r\n0123,0,2,"hm, unsure"\r\n', "4567,1,0,\r\n"),
        ("Note;Cows;Bulls;Guess\nfirst;2;0;0123\n;;;\n", ";0;1;4567\n"),
        ("Turn\tGuess\tResult\tNote\n1\t0123\t0 2\t\n", "2\t4567\t1B0C\t\n"),
        ("Guess,Total,Bulls\n0123,2,0\n", "4567,1,1\n"),
        ("| Guess | Cows | Bulls |\n|---|---|---|\n| 0123 | 2 | 0 |\n", "| 4567 | 0 | 1 |\n"),
        ("cows bulls guess\n2 0 0123\n", "0 1 4567\n"),
        ('Guess,"Cows\n(elsewhere)",Bulls,Note\n0123,2,0,"#1\n8940,0,0"\n', "4567,0,1,\n"),
        ("Attempt,Number,Bulls,Cows\n1,0123,0,2\n", "2,4567,1,0\n"),
        ("Note,Guess,Cows,Bulls\n", ",4567,0,1\n"),
        ("Guess,Bulls,Cows,Note\n0123,1,1,\n", "4567,1,0,\n"),
        ("# With Ann\n# 0123 0 2 # lucky\n0123 0B2C\n", "4567 1B0C\n"),
        ("# Guess,Bulls,Cows\n0123 0B2C\n", "4567 1B0C\n"),
    ],
)
def test_a_file_is_continued_in_its_own_form_and_undo_restores_it(run, log, text, added):
    log.write_bytes(text.encode())
    run("solve", "-i", "--log", log, input="4567 1 0\nundo\n")
    assert log.read_bytes() == text.encode()
    last = run("solve", "-i", "--log", log, "--json", input="4567 1 0\n").json_lines[-1]
    assert log.read_bytes() == (text + added).encode()
    assert run("solve", log, "--json").json == last


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_the_encoding_is_kept_and_an_open_line_is_ended(run, log, encoding, mark):
    text = f"{mark}# Zoë\r\n0123 0 2"
    log.write_bytes(text.encode(encoding))
    run("solve", "-i", "--log", log, input="4567 1 1\nundo\n4567 1 0\n")
    assert log.read_bytes() == f"{text}\r\n4567 1B0C\r\n".encode(encoding)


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
    ],
)
def test_a_log_keeps_its_rules(run, log, options, reply):
    *_, last = run("solve", "-i", "--log", log, "--json", *options, input=reply).json_lines
    saved = log.read_text()
    assert len(last["answers"]) == 1
    assert run("solve", "-i", "--log", log, "--json").json == last
    assert run("solve", log, "--json").json == last
    assert run("solve", "-i", "--log", log, "--json", *options).json == last
    assert log.read_text() == saved


def test_a_correction_changes_our_line_in_its_place(run, log):
    run("solve", "-i", "--log", log, input="0123 0 0\n4567 0 0\n0123 0 2\n4567 1 1\n")
    assert log.read_text() == "0123 0B2C\n4567 1B1C\n"
    log.write_text("0123 0 2 # mine\n")
    assert "in an editor" in run("solve", "-i", "--log", log, input="0123 1 1\n").err
    assert log.read_text() == "0123 0 2 # mine\n"


def test_bytes_that_are_no_text_stay_as_they_are(run, log):
    data = "Guess,Bulls,Cows,Note\n0123,0,2,café\n".encode("cp1252")
    log.write_bytes(data)
    run("solve", "-i", "--log", log, input="4567 1 1\nundo\n4567 1 0\n")
    assert log.read_bytes() == data + b"4567,1,0,\n"


def test_colours_are_quoted_in_a_row(run, log):
    text = "Guess,Bulls,Cows,Note\nred red blue,1,0,hm\n"
    rules = "# rules: --colors red,green,blue --repeats\n"
    log.write_text(text)
    run("solve", "-i", "--log", log, "--colors", "red,green,blue", input="r g g: 3 0\n")
    assert log.read_text() == text + rules + '"red,green,green",3,0,\n'


def test_undo_takes_back_the_plain_lines_of_an_earlier_run(run, log):
    log.write_text("0123 0B2C\n# mine\n4567 1B0C\n# mine too\n")
    run("solve", "-i", "--log", log, input="undo\nundo\n")
    assert log.read_text() == "# mine\n# mine too\n"


@pytest.mark.parametrize(
    "text",
    [
        "0123 0 2\n",
        "0123 0B2C # sure\n",
        "# 0123 0B2C\n0123 0B2C\n4567 1B0C (hm)\n",
        "Guess,Bulls,Cows,Note\n0123,0,2,\n",
    ],
)
def test_undo_leaves_what_may_be_the_owners(run, log, text):
    log.write_text(text)
    result = run("solve", "-i", "--log", log, "--json", input="undo\n")
    assert result.json_lines[0] == result.json_lines[1]
    assert "delete it in an editor" in result.err
    assert log.read_text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A letter\nDear Ann,\n", "cannot read"),
        ("cows bulls note guess\n2 0 hm 0123\n", "would not be read rightly"),
    ],
)
def test_a_file_that_cannot_be_continued_is_left_alone(run, log, text, cause):
    log.write_text(text)
    result = run("solve", "-i", "--log", log, input="0 0\n")
    assert (result.code, result.out, log.read_text()) == (2, "", text)
    assert cause in result.err


def test_the_game_file_is_no_log(run, game_path):
    run("new")
    saved = game_path.read_bytes()
    assert run("solve", "-i", "--log", game_path, input="0 0\n").code == 2
    assert game_path.read_bytes() == saved


def test_a_log_needs_a_folder_and_a_dialogue(run, log):
    run("solve", "-i", "--log", "no/such/folder").assert_refused(4, "log")
    run("solve", "--log", log).assert_refused(2, "-i")


def test_a_failed_write_leaves_no_part_of_a_line(run, log):
    log.write_text("0123 0B2C\n")
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (17, 17))}
    assert run("solve", "-i", "--log", log, input="4567 1 0\n", **limit).code == 4
    assert log.read_text() == "0123 0B2C\n"


def test_an_answer_added_in_an_editor_counts_and_a_score_is_for_the_guess_shown(talk, log):
    log.write_text("0123 0B2C\n4567 1 1 (by hand)\n")
    assert talk("0 2") == [("0123", 0, 2), ("4567", 1, 1), (talk.suggested, 0, 2)]
    assert talk("undo") == talk("undo") == [("0123", 0, 2), ("4567", 1, 1)]
    assert log.read_text() == "0123 0B2C\n4567 1 1 (by hand)\n"
    log.write_text("0123 0B1C\n")
    assert talk("?") == talk("undo") == [("0123", 0, 1)]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("0123 0B2C\n4567 9 9\n", "must be mended"),
        ("012 0 2\n", "length 3, not 4"),
    ],
)
def test_after_a_bad_edit_nothing_is_written_until_it_is_mended(talk, log, edit, cause):
    log.write_text(edit)
    assert talk("4567 1 0") == talk("undo") == [("0123", 0, 2)]
    assert log.read_text() == edit
    log.write_text("0123 0B2C # mended\n")
    assert talk("4567 1 0") == [("0123", 0, 2), ("4567", 1, 0)]
    assert cause in talk.finish()


def test_a_win_added_in_an_editor_ends_the_dialogue(talk, log):
    log.write_text("0123 0B2C\n4271 4 0\n")
    assert talk.finish("0 0\n") == "The log was changed, and now holds 2 answers.\n"
    assert log.read_text() == "0123 0B2C\n4271 4 0\n"


def test_old_arguments_do_not_undo_a_correction(run, log):
    run("solve", "-i", "--log", log, "0123:0,2", input="0123 0 1\n")
    assert "the log counts" in run("solve", "-i", "--log", log, "0123:0,2").err
    assert log.read_text() == "0123 0B1C\n"
