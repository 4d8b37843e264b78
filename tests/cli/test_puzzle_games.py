import json
import re

import pytest


@pytest.fixture
def puzzle(run):
    """The saved game is this puzzle."""
    run("new", "--puzzle", "-d", "easy", "--seed", 1)
    return run("puzzle", "-d", "easy", "--seed", 1, "--key", "--json").json


def lines(clues):
    return "".join("{guess} {bulls} {cows}\n".format(**clue) for clue in clues)


def test_the_saved_puzzle_is_the_printed_one_and_its_clues_are_answers(run, puzzle, game_path):
    game = run("show", "--json").json
    assert (game["mode"], game["clues"], game["moves"]) == ("puzzle", puzzle["clues"], [])
    assert (game["attempts_left"], game["secret"]) == (3, None)
    assert run("show", "--answers").out == lines(puzzle["clues"])
    assert run("solve", "--game").out == puzzle["code"] + "\n"
    assert run("solve", "--game", "--steps", "--json").json["steps"] == puzzle["steps"]
    assert run("hint", "--json").json["answers"] == puzzle["steps"][0]["answers"]
    run("mark", puzzle["code"][0], "--out")
    assert len(run("mark", "--check", "--json").json["wrong"]) == 1
    assert f'"{puzzle["code"]}"' not in game_path.read_text()


def test_a_win_has_statistics_of_its_own_and_stays_in_the_history(run, puzzle):
    run("guess", puzzle["clues"][0]["guess"], puzzle["code"])
    shown = run("show", "--json").json
    run("new")
    [record], [listed] = run("stats", "--json").json, run("history", "--grade", "--json").json
    assert (record["mode"], record["difficulty"], record["guesses"]) == ("puzzle", "easy", {"2": 1})
    assert (listed["mode"], listed["guesses"], listed["cost"]) == ("puzzle", 2, None)
    assert run("history", 1, "--json").json == shown
    assert run("show", "--json").json["difficulty"] == "normal"


def test_three_wrong_guesses_lose(run, puzzle):
    run("guess", *(clue["guess"] for clue in puzzle["clues"][:3]))
    assert run("show", "--status").out == "lost\n"
    assert run("solve", "--game", "--steps").out.endswith(f"The code is {puzzle['code']}.\n")


def test_what_makes_no_sense_for_a_puzzle_is_refused(run, puzzle):
    run("guess", puzzle["code"])
    run("review", "--game").assert_refused(2, "no review", "--steps")
    run("review", "--past", 1).assert_refused(2, "no review")
    run("new", "--retry", 1).assert_refused(2, "a puzzle")
    run("new", "--puzzle", "--attempts", 5).assert_refused(2, "do not go together")
    run("new", "--puzzle", "--words").assert_refused(2, "no word list")


@pytest.mark.slow_after_first
@pytest.mark.parametrize("columns", [32, 60, 120])
@pytest.mark.parametrize("rules", [[], ["--colors", 6, "--length", 4]])
def test_the_clues_look_the_same_wherever_they_are_shown(run, terminal, rules, columns):
    def numbered_clues(*command):
        screen = terminal(*command, columns=columns).finish().out
        plain = re.sub(r"\x1b\[[0-9;]*m", "", screen).replace("\r", "")
        return re.search(r"^ +1  .*\n( {2,}\S.*\n)+", plain, re.M)[0]

    terms = ["--seed", 1, *rules]
    printed = numbered_clues("puzzle", *terms)
    assert numbered_clues("new", "--puzzle", *terms) == printed
    assert max(map(len, printed.splitlines())) <= columns
    shown = numbered_clues("show").splitlines()
    assert all(map(str.startswith, shown, map(str.rstrip, printed.splitlines())))
    for clue in run("show", "--json").json["clues"]:
        assert clue["text"] in " ".join(printed.split())


@pytest.mark.parametrize(
    ("code", "rules"), [("7007", []), ("red,red,blue,pink", ["--colors", "red,blue,pink,teal"])]
)
def test_a_chosen_code_is_practice_and_can_be_sent_to_a_friend(run, game_path, code, rules):
    terms = [*rules, "--seed", 1, "--json"]
    game = run("new", "--puzzle", "--secret", "-", *terms, input=f"{code}\n").json
    assert game["clues"] == run("puzzle", "--secret", code, *terms).json["clues"]
    assert code not in json.dumps(game) + game_path.read_text()
    run("guess", code)
    shared = run("show", "--share", "--json").json
    assert "practice" in shared["text"]
    assert run("new", "--challenge", shared["token"], "--json").json == game
    assert run("solve", "--game").out == f"{code}\n"


def test_a_terminal_suggests_no_review(run, puzzle, terminal):
    ending = terminal("resign", "--force").finish().out
    assert "solve --game --steps" in ending
    assert "review" not in ending + terminal("history").finish().out


@pytest.mark.slow_after_first
@pytest.mark.parametrize("clues", ["[]", "[1, 2, 3]", '["123", "456", "77"]'])
def test_damaged_clues_are_refused(run, puzzle, game_path, clues):
    head, _, rest = game_path.read_text().partition("clues = [")
    game_path.write_text(f"{head}clues = {clues}{rest.partition(']')[2]}")
    run("show").assert_refused(4, "damaged")
