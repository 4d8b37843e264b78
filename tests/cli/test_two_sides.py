"""`duel --paper`: both sides of a game on paper."""

import random
import shlex

import pytest

from tests.brute import marks


def moves(run):
    return [tuple(move.values()) for move in run("show", "--json").json["moves"]]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("options", "yours", "theirs", "miss"),
    [
        ([], "5917", "4271", "1123"),
        (["--symbols", "a-z", "--length", "3"], "cat", "dog", "act"),
        (["--words", "--length", "5"], "house", "crane", "zzzzs"),
        (["--colors", "6"], "red,red,blue,pink", "green,red,red,red", "red,blue,red,red"),
    ],
)
def test_a_whole_round_of_each_kind(run, game_path, options, yours, theirs, miss):
    def scored(code):
        return marks(*(tuple(it.split(",")) if "," in it else it for it in (code, miss)))

    game = run("duel", "--paper", "--json", *options, input=yours).json
    assert (game["mode"], game["remaining"]) == ("paper", game["opponent_remaining"])
    assert run("score", miss).out == "{} {}\n".format(*scored(yours))
    run("guess", miss, *scored(theirs))
    shown = run("show").out + run("show", "--json").out + game_path.read_text()
    assert yours not in shown and "Friend" in shown
    assert run("guess", theirs, game["rules"]["length"], 0, "--json").json["status"] == "playing"
    assert "draw" in run("score", yours).err
    game = run("show", "--json").json
    assert (game["status"], game["secrets"]) == ("draw", {"you": yours, "friend": theirs})
    assert run("history", 1, "--json").json == game
    assert (
        run("review", "--game", "--player", "friend", "--json").json["moves"][1]["guess"] == yours
    )
    assert run("stats", "--json").json == []


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(12))
def test_the_fewer_guesses_win_in_whatever_order_the_moves_are_typed(run, seed):
    chance, misses = random.Random(seed), ["0123", "4567", "8901"]
    took = {"you": chance.randint(1, 3), "friend": chance.randint(1, 3)}
    codes, made = {"you": "4271", "friend": "5917"}, {"you": 0, "friend": 0}
    run("duel", "--paper", "5917")
    while min(made.values()) < min(took.values()):
        assert run("show", "--status").out == "playing\n"
        side = chance.choice([it for it in made if made[it] < took[it]])
        made[side] += 1
        guess = codes[side] if made[side] == took[side] else misses[made[side] - 1]
        typed = ["guess", guess, *marks("4271", guess)] if side == "you" else ["score", guess]
        assert run(*typed).code == 0
    status = {-1: "won", 0: "draw", 1: "lost"}[max(-1, min(1, took["you"] - took["friend"]))]
    assert [game["status"] for game in run("history", "--json").json] == [status]
    assert run("score", "2468").code == run("guess", "2468:0,0").code == 1


def test_the_friends_count_is_that_of_brute_force(run):
    run("duel", "--paper", "5917")
    assert run("score", "1234", "--json").json == {"bulls": 0, "cows": 1}
    assert run("score", "1234", "--answers").out == "1234 0 1\n"
    game = run("show", "--json").json
    assert (game["opponent_remaining"], game["remaining"], len(game["moves"])) == (1440, 5040, 1)
    assert (game["turn"], run("solve", "--game").out) == ("you", "0123\n")


def test_with_one_guess_left_the_best_guess_can_win(run):
    run("duel", "--paper", "5917")
    run("guess", "0123:0,2", "4567:1,1")
    assert not run("solve", "--game", "--json").json["possible"]
    for guess in "0123", "4567", "5917":
        run("score", guess)
    hint = run("solve", "--game", "--json").json
    assert (hint["possible"], hint["within"]) == (True, 1)
    run("score", "2468").assert_refused(1, "cracked")


def test_undo_takes_the_latest_move_of_either_side(run):
    run("duel", "--paper", "5917")
    run("guess", "0123:0,2")
    run("score", "0123")
    run("guess", "4567:1,1")
    run("score", "1243")
    assert "friend's guess 2" in run("undo").err
    run("undo", "0123")
    assert moves(run) == [("you", "0123", 0, 2), ("you", "4567", 1, 1)]


def test_the_mends_of_a_slip_keep_the_friends_side(run, shell):
    run("duel", "--paper", "5917")
    run("guess", "1234:0,0", "5678:0,1", "7890:1,2")
    for guess in "1234", "5678", "7890":
        run("score", guess)
    before, lines = moves(run), run("solve", "--game").err.splitlines()
    [wider], [undo] = ([it for it in lines if words in it] for words in ("--repeats 1", " undo "))
    assert (shell(wider).code, moves(run)) == (0, before)
    shell(undo)
    [gone] = set(before) - set(moves(run))
    assert gone[:2] == ("you", shlex.split(undo)[2])


@pytest.mark.parametrize(
    ("last", "status"), [(["guess", "4271:4,0"], "won"), (["score", "5917"], "lost")]
)
def test_a_game_left_before_its_last_guess_goes_into_the_history(run, last, status):
    run("duel", "--paper", "5917")
    run(*last)
    told = run("new").err
    assert "history" in told and "5917" not in told
    past = run("history", 1, "--json").json
    assert (past["status"], len(past["moves"])) == (status, 1)


def test_a_slip_that_your_last_guess_shows_is_mended_before_the_verdict(run, shell):
    run("duel", "--paper", "5917")
    run("score", "1234")
    run("score", "5917")
    slip = run("guess", "0123:0,2", "1456:4,0")
    assert (slip.code, run("history", "--json").json) == (3, [])
    assert "draw" in shell(slip.err.splitlines()[-1]).err


def test_a_review_before_the_end_gives_no_verdict(run):
    run("duel", "--paper", "5917")
    run("guess", "0123:0,1")
    assert run("review", "--game", "--secret", "4561").err == "Your guesses in the paper game.\n"


def test_a_hidden_code_that_is_refused_gives_no_symbol_away(run):
    refusal = run("duel", "--paper", input="5517")
    assert refusal.code == 2 and "once" in refusal.err and "5" not in refusal.err


def test_the_dialogue_takes_both_sides(run):
    run("duel", "--paper", "5917")
    talk = run("solve", "-i", "--game", input="0 2\nscore 1234\nscore 12\n4271 4 0\nscore 5910\n")
    assert talk.out.split("\n")[:5] == ["0123", "4235", "0 1", "4235", "4235"]
    assert (talk.code, run("show", "--status").out) == (0, "won\n") and "You win" in talk.err


def test_a_terminal_says_what_to_tell_and_never_shows_the_code(terminal):
    start = terminal("duel", "--paper").expect("(hidden): ").type("5917\n").finish().out
    told = terminal("score", "1234").finish().out
    talk = terminal("solve", "-i").expect("0123: ").type("0 2\n").expect("4235: ")
    talk.type("score 5910\n").expect("Tell your friend:  3 bulls    0 cows").expect("4235: ")
    assert "Tell your friend:  0 bulls    1 cow" in told
    assert "5917" not in start + told + talk.type("quit\n").finish().out


def test_what_is_no_such_game_names_it(run):
    run("new", "--paper", "--secret", "5917").assert_refused(2, "duel --paper")
    for start in ["show"], ["new", "--paper"], ["duel", "5917"]:
        run(*start)
        run("score", "1234").assert_refused(2, "duel --paper")
    run("duel", "--paper", "5917", "-d", "easy").assert_refused(2, "-d")
    run("duel", "5917", "--order", "cows-bulls").assert_refused(2, "--paper")


def test_the_order_is_for_what_you_are_told_and_resigning_loses(run):
    run("duel", "--paper", "5917", "--order", "cows-bulls")
    assert (run("guess", "0123:2,0").out, run("score", "1234").out) == ("0123 0 2\n", "0 1\n")
    assert run("resign", "--json").json["winner"] == "friend"
    assert "????" in run("show").out
    run("show", "--share").assert_refused(2, "paper game")
