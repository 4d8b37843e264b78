import pytest

from bullscows.core.rules import score


def start(run, yours="1234", level="normal"):
    run("duel", yours, "-d", level, "--seed", "7", "--computer-secret", "4271")


def opening(run):
    """The computer's first guess. It knows nothing yet, so the seed alone decides it."""
    start(run)
    return run("guess", "0123", "--json").json["computer"]["guess"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_the_computer_wins_against_a_player_who_never_learns(run, level):
    start(run, level=level)
    rounds = run("guess", *["0123"] * 40, "--json").json_lines
    for reply in (played["computer"] for played in rounds):
        assert score("1234", reply["guess"]) == (reply["bulls"], reply["cows"])
    assert [played["secret"] for played in rounds] == [None] * (len(rounds) - 1) + ["4271"]
    game = run("show", "--json").json
    assert (game["status"], game["winner"], game["attempt_limit"]) == ("lost", "computer", None)
    assert game["secrets"] == {"you": "1234", "computer": "4271"}


def test_the_computer_gets_its_guess_of_the_winning_round(run):
    start(run)
    code, out, err = run("guess", "4271")
    assert (code, out) == (0, "4271 4 0\n")
    assert "The computer guessed" in err
    assert "You win!" in err


def test_both_cracking_in_one_round_is_a_draw(run):
    start(run, yours=opening(run))
    assert run("guess", "4271", "--json").json["status"] == "draw"
    assert run("stats", "--json").json[0]["draws"] == 1


def test_a_seed_gives_one_game_however_the_guesses_are_batched(run):
    run("duel", "1234", "--seed", "-5")
    together = run("guess", "0123", "4567", "--json").out
    run("duel", "1234", "--seed", "-5")
    assert run("guess", "0123", "--json").out + run("guess", "4567", "--json").out == together


def test_the_difficulty_is_remembered_apart_from_solo(run):
    run("duel", "1234", "-d", "crazy")
    run("new", "-d", "easy")
    assert run("duel", "1234", "--seed", "1", "--json").json["difficulty"] == "normal"
    assert run("duel", "--json", input="1234\n").json["difficulty"] == "crazy"


@pytest.mark.parametrize("arguments", [["123"], ["1234", "--computer-secret", "1111"], []])
def test_a_bad_or_missing_code_is_refused(run, game_path, arguments):
    run("duel", *arguments).assert_refused(2)
    assert not game_path.exists()


def test_a_terminal_does_not_echo_the_code(terminal):
    code, out, _ = terminal("duel").expect("(hidden): ").type("9012\n").finish()
    assert code == 0
    assert "Duel" in out
    assert "9012" not in out
