import tomllib

import pytest

from bullscows.core.rules import Answer, Rules
from tests import brute
from tests.reasoning.checks import (
    certain_facts,
    check_count,
    check_step,
    facts_in,
    with_bookkeeping,
)


def start(run, secret, *guesses):
    run("new", "--secret", secret)
    run("guess", *guesses)
    return [Answer(guess, *brute.marks(secret, guess)) for guess in guesses]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("secret", "guesses"),
    [("042", "682 614 206 738 780"), ("5940", "4920 4796 6134 6840"), ("4281", "0123 4567")],
)
def test_hints_point_then_tell_until_all_that_is_certain_is_told(run, secret, guesses):
    rules, answers = Rules(len(secret)), start(run, secret, *guesses.split())
    known, calls = set(), 0
    while (look := run("hint", "--json").json)["kind"] != "none":
        told = run("hint", "--json").json
        assert (look["kind"], look["step"], look["count"]) == ("look", None, None)
        assert look["answers"] == told["answers"] == told[told["kind"]]["answers"]
        if told["kind"] == "count":
            check_count(rules, answers, told["count"])
        else:
            check_step(rules, answers, told["step"], known)
            known |= set(facts_in(told["step"]["facts"]))
        calls += 2
    assert with_bookkeeping(rules, known) == certain_facts(rules, brute.fitting(rules, answers))
    assert "solve" in look["text"]
    game = run("show", "--json").json
    assert (game["hints"], game["marks"]["symbols"]) == (calls, {})


def test_a_count_comes_before_the_places_and_only_once(run):
    start(run, "4281", "0123", "4567")
    look, told, after = (run("hint", "--json").json for _ in range(3))
    assert (look["kind"], told["kind"], told["count"]["symbols"]) == ("look", "count", ["8", "9"])
    assert after["answers"] == [1]


def test_a_hint_with_nothing_to_tell_is_not_counted(run):
    run("new", "--secret", "4271")
    assert run("hint", "--json").json["kind"] == "none"
    assert run("show", "--json").json["hints"] == 0


def test_a_hint_skips_what_is_marked_but_builds_on_no_hunch(run):
    start(run, "4271", "5689", "0123")
    run("mark", "5689", "--out")
    run("mark", "0", "--out")
    run("hint")
    step = run("hint", "--json").json["step"]
    assert step["answers"] != [1]
    assert ("0", None, "out") not in facts_in(step["uses"])


def test_a_wrong_mark_comes_first(run):
    start(run, "4271", "0123", "5689")
    run("mark", "9", "--in")
    hint = run("hint", "--json").json
    assert (hint["kind"], hint["answers"], hint["step"]) == ("mark", [2], None)
    assert "9 is in" in hint["text"]


def test_the_secret_makes_no_difference(run):
    def hints(secret):
        start(run, secret, "0123", "4567")
        run("mark", "4", "--in")
        return [run("hint").out for _ in range(5)]

    assert hints("4271") == hints("1572")


def test_a_step_that_a_new_guess_puts_first_is_pointed_at_first(run):
    start(run, "4271", "0123")
    run("hint")
    run("guess", "5689")
    hint = run("hint", "--json").json
    assert (hint["kind"], hint["answers"]) == ("look", [2])


def test_each_player_of_versus_is_told_apart(run):
    run("versus", input="Ann\nBo\ncat\ndog\nxyz\nxyz\n")
    for command in ["hint"], ["hint"], ["guess", "uvw"]:
        run(*command)
    assert run("hint", "--json").json["answers"] == [1]


def test_hints_stay_with_a_past_game_and_keep_it_out_of_the_trend(run, terminal, game_path):
    for seed in range(4):
        run("new", "--seed", seed, "--attempts", 2)
        run("guess", "0123")
        run(*(["solve", "--game"] if seed else ["hint"]))
        run("guess", "4567")
    assert [game["hints"] for game in run("history", "--json").json] == [1, 0, 0, 0]
    assert run("history", 1, "--json").json["hints"] == 1
    assert "hints" not in run("history").out
    screen = terminal("history", "--grade", columns=100).finish().out
    assert "(1 hint)" in screen
    assert "A trend needs" in screen
    assert "hints" not in tomllib.loads(game_path.read_text())["game"]


def test_no_game_and_a_finished_one_get_no_hint(run):
    run("hint").assert_refused(1, "no game")
    start(run, "4271", "4271")
    run("hint").assert_refused(1, "over")


def test_someone_who_has_marked_the_code_needs_no_hint(run):
    start(run, "042", "682", "614", "206", "738", "780")
    for place, symbol in enumerate("042", start=1):
        run("mark", symbol, "--place", place, "--in")
    assert run("hint", "--json").json["kind"] == "none"
