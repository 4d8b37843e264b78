import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from bullscows.core.rules import Rules
from tests.brute import answers_in, fitting

CASES = tomllib.loads((Path(__file__).parents[1] / "notation/cases.toml").read_text())["case"]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_the_hints_win_at_every_difficulty(run, level):
    run("new", "-d", level, "--seed", 1)
    while (hint := run("solve", "--game")).code == 0:
        assert run("guess", input=hint.out).code == 0
    assert run("show", "--status").out == "won\n"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_written_cases(run, case):
    result = run("solve", "-", "--list", "--json", *case.get("options", ()), input=case["text"])
    assert result.code == case.get("exit", 0)
    if result.code == 2:
        assert all(words.lower() in result.err.lower() for words in case["message"])
        return
    found = json.loads(result.out)
    assert found["remaining"] == case["remaining"]
    assert [suspect["answer"] for suspect in found.get("suspects", ())] == case.get("suspects", [])
    if "codes" in case:
        assert found["codes"] == case["codes"]


def test_the_opening_and_its_json(run):
    assert run("solve") == (0, "0123\n", "")
    assert run("solve", "--json").json == {
        "guess": "0123",
        "possible": True,
        "remaining": 5040,
        "expected": 26274 / 5040,
        "proven": True,
        "answers": [],
    }


def test_every_source_gives_the_same_hint(run, shell, tmp_path):
    run("new", "--secret", "4271")
    run("guess", "0123", "4567")
    (tmp_path / "pad.txt").write_text(text := run("show", "--answers").out)
    hint = run("solve", "0123:0,2", "4567=1B1C", "--json").json
    assert hint["answers"][1] == {"guess": "4567", "bulls": 1, "cows": 1}
    for arguments in [(), ("--game",), ("pad.txt",), ("-f", "game.toml"), text.split()]:
        assert run("solve", "--json", *arguments).json == hint
    assert run("solve", "--json", input=text).json == hint
    assert shell("bullscows solve --json < pad.txt").json == hint
    assert shell("bullscows solve --json <(cat pad.txt)").json == hint


def test_the_order_of_the_sources(run, shell, game_path):
    run("new", "--secret", "4271")
    run("guess", "0123")
    saved = game_path.read_bytes()
    assert run("solve", "--count", "--game", "0123:0,0").out == "360\n"
    assert run("solve", "--count", input="0123 0 0\n").out == "360\n"
    assert run("solve", "--count", "--length", 3).out == "720\n"
    assert run("-f", game_path, "solve", "--count", input="0123 0 0\n").out == "1260\n"
    assert shell("echo kept | { bullscows solve --count --game; cat; }").out == "1260\nkept\n"
    assert game_path.read_bytes() == saved


@pytest.mark.slow
def test_a_silent_pipe_names_the_game_option(run):
    assert run("solve", input="").err == ""
    run("new", "--secret", "4271")
    run("guess", "0123")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["bullscows", "solve", "--count"], text=True, **pipes) as waiting:
        assert "--game" in waiting.stderr.readline()
        assert waiting.communicate("0123 0 0\n") == ("360\n", "")


def test_list_and_count_work_after_a_win_and_a_hint_does_not(run):
    run("solve", "0123:4,0").assert_refused(1, "win", "0123")
    run("new", "--secret", "0123")
    run("guess", "0123")
    run("solve", "--game").assert_refused(1, "over")
    assert run("solve", "--game", "--list").out == "0123\n"
    assert run("solve", "0123:4,0", "--count", "--json").json == {"remaining": 1}


def test_the_list_is_sorted_whatever_the_order_of_the_symbols(run):
    listed = run("solve", "--list", "--symbols", "rgbyop", "--repeats", "rrgb:1,2").out
    assert tuple(listed.split()) == fitting(Rules(4, "rgbyop", True), answers_in("rrgb 1 2"))


def test_possible_gives_a_code_that_can_win(run):
    free, bound = (run("solve", "0123:1,2", "--json", *it).json for it in ((), ("--possible",)))
    assert (free["possible"], bound["possible"]) == (False, True)
    assert bound["guess"] in fitting(Rules(4), answers_in("0123 1 2"))
    assert free["expected"] < bound["expected"]


def test_explain_gives_what_is_certain(run):
    answers = "1234:0,2", "6512:2,2"  # These leave 2516, 5612, 6152 and 6521.
    certain = run("solve", *answers, "--explain", "--json").json["certain"]
    assert certain["symbols"] == dict.fromkeys("034789", "out") | dict.fromkeys("1256", "in")
    assert certain["places"][0] == dict.fromkeys("0134789", "out")
    fixed = run("solve", "012:2,0", "013:2,0", "--explain", "--json").json["certain"]
    assert (fixed["places"][0]["0"], fixed["places"][1]["1"]) == ("in", "in")
    plain = run("solve", *answers, "--explain").out
    assert "What is certain" in plain and "splits" in plain and "\x1b" not in plain


@pytest.mark.parametrize("columns", [80, 40])
def test_a_terminal_shows_the_reading_the_proof_and_why(terminal, columns):
    screen = terminal("solve", "0123=1B2C", "--explain", columns=columns).finish().out
    assert max(map(len, screen.splitlines())) <= columns
    for words in "0123=1B2C", "216 codes left", "proven best", "3.72", "cannot be the code":
        assert words in screen


def test_a_contradiction_names_the_slip(run):
    answers = "0123:0,1", "4567:1,1", "4271:4,0"
    result = run("solve", *answers)
    assert (result.code, result.out) == (3, "")
    assert "answer 1, 0123: 0 bulls, 1 cow\n    should be 0 bulls, 2 cows" in result.err
    assert run("solve", *answers, "--count")[:2] == (3, "0\n")
    assert json.loads(run("solve", *answers, "--json").out)["suspects"][0] == {
        "answer": 1,
        "guess": "0123",
        "fixes": [{"bulls": 0, "cows": 2, "remaining": 1}],
    }


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ("1234:0,0 5678:0,1 7890:1,2", "fit with --repeats"),
        ("0123:0,0 0123:1,0 0123:2,0", "Recheck at least 2"),
        ("0123:4,0 1032:4,0", "answer 2"),
        ("0123:2,0 1045:3,1", "answer 2"),
        ("012345:6,0 103254:6,0 234501:6,0", "exchanged"),
    ],
)
def test_what_a_contradiction_says(run, answers, words):
    result = run("solve", *answers.split())
    assert (result.code, words in result.err) == (3, True), result


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("--game", 1, "no game"),
        ("--list --count", 2, "together"),
        ("-i --game", 1, "new --paper"),
        ("-i -", 2, "arguments"),
        ("notes.txt", 2, "no file"),
        (".", 2, "directory"),
        ("/dev/zero", 2, "1 MiB"),
        ("0123", 2, "0123"),
        ("0123 +1 -2", 2, "0123:+1-2"),
        ("--length 8 --repeats --count", 2, "about 100,000,000"),
        ("--length 5 0123:1,2", 2, "0123"),
        ("--length 0 0123:1,2", 2, "1 to 10"),
    ],
)
def test_refusals(run, arguments, code, words):
    run("solve", *arguments.split()).assert_refused(code, words)


def test_the_saved_game_is_no_list_and_keeps_its_rules(run):
    run("guess", "0123")
    run("solve", "game.toml").assert_refused(2, "--file")
    run("solve", "--game", "--repeats").assert_refused(2, "rules")


COLOURS = "--colors", "red,green,blue,Yellow"


def test_colours_name_the_codes_everywhere(run):
    names = dict(zip("rgby", COLOURS[1].split(","), strict=True))
    codes = fitting(Rules(3, "rgby", True), answers_in("rrg 1 1"))
    spelled = sorted(",".join(names[symbol] for symbol in code) for code in codes)
    assert run("solve", *COLOURS, "red,red,green:1,1", "--list").out.split() == spelled
    found = run("solve", *COLOURS, "r,r,g", 1, 1, "--possible", "--explain", "--json").json
    assert found["guess"] in spelled and found["answers"][0]["guess"] == "red,red,green"
    assert found["certain"]["symbols"] == {"red": "in"}
    assert run("solve", *COLOURS, "--count").out == "256\n"
    assert run("solve", *COLOURS, "--no-repeats", "--count").out == "24\n"


def test_a_contradiction_in_colours(run):
    result = run("solve", *COLOURS, "--no-repeats", "r,r,g:2,0", "b,y,g:0,0", "--json")
    found = json.loads(result.out)
    assert (result.code, found["would_fit"]) == (3, ["without --no-repeats"])
    assert {suspect["guess"] for suspect in found["suspects"]} == {"blue,Yellow,green"}
    assert "answer 2, blue,Yellow,green" in result.err


def test_what_is_certain_names_the_colours(run):
    assert "red green blue Yellow" in run("solve", *COLOURS, "r,r,g:1,1", "--explain").out


def test_what_looks_like_mastermind_gets_a_warning(run):
    for answers in ["1122:1B0W", "1344:0B1W"], ["1234:1B1W"], ["1123:1,1"]:
        assert "--repeats" in run("solve", *answers, "--count").err
        for options in ["--repeats"], ["--no-repeats"]:
            assert run("solve", *answers, "--count", *options).err == ""


@pytest.mark.parametrize("command", ["solve --count", "new", "simulate --length 1"])
def test_colours_given_as_symbols_get_a_warning(run, command):
    assert run(*command.split(), "--symbols", "red,green,blue").err.count("--colors") == 1


def test_a_contradiction_names_an_order_that_fits(run):
    result = run("solve", "012:2,1", "345:1,0", "678:0,0")
    assert (result.code, "fit with --order total-bulls" in result.err) == (3, True)


@pytest.mark.parametrize("other", ["--symbols=a-f", "--words", "--repeats --no-repeats"])
def test_colours_exclude_other_symbols(run, other):
    run("solve", *COLOURS, *other.split()).assert_refused(2, "together")


def test_a_proof_is_about_guesses_that_keep_the_rules(run):
    hint = run("solve", "0123:0,0", "4567:2,2", "--try", "4457", "--json").json
    assert (hint["proven"], hint["remaining"], hint["expected"]) == (True, 6, 15 / 6)
    assert hint["tried"][0]["expected"] == pytest.approx(14 / 6)
