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
    run("new", "--puzzle", "--secret", "123").assert_refused(2, "do not go together")
    run("new", "--puzzle", "--attempts", 5).assert_refused(2, "do not go together")
    run("new", "--puzzle", "--repeats").assert_refused(2, "only --length and --symbols")


def test_a_terminal_says_the_clues_in_words_and_suggests_no_review(run, puzzle, terminal):
    assert "Nothing is right" in terminal("show").finish().out
    ending = terminal("resign", "--force").finish().out
    assert "solve --game --steps" in ending
    assert "review" not in ending + terminal("history").finish().out


@pytest.mark.parametrize("clues", ["[]", "[1, 2, 3]", '["123", "456", "77"]'])
def test_damaged_clues_are_refused(run, puzzle, game_path, clues):
    head, _, rest = game_path.read_text().partition("clues = [")
    game_path.write_text(f"{head}clues = {clues}{rest.partition(']')[2]}")
    run("show").assert_refused(4, "damaged")
