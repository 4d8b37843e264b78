"""The commands, under rules that allow too many codes to list."""

import pytest

from tests.brute import marks

EIGHT = ["--length", "8", "--repeats"]
# After the first of these, 8**8 codes fit; after both, 6**8.
NOTHING = ["00001111:0,0", "22223333:0,0"]
ORDERS = ["01234567:6,2", "01234576:8,0"]


def test_where_too_many_fit_there_is_a_guess_and_an_estimate(run):
    hint = run("solve", *EIGHT, NOTHING[0], "--json").json
    assert (hint["remaining"], hint["expected"], hint["proven"]) == (None, None, False)
    assert hint["estimate"] == pytest.approx(8**8, rel=0.05)
    assert hint["possible"] == (marks(hint["guess"], "00001111") == (0, 0))
    assert run("solve", *EIGHT, NOTHING[0], env={}).out == hint["guess"] + "\n"


@pytest.mark.parametrize(
    "option", ["--count", "--list", "--explain", "--within=9", "--try=01234567"]
)
def test_what_needs_every_code_is_refused_with_the_estimate(run, option):
    run("solve", *EIGHT, NOTHING[0], option).assert_refused(2, "about 17,000,000")


def test_where_all_are_found_the_results_are_exact(run):
    assert run("solve", *EIGHT, *NOTHING, "--count").out == f"{6**8}\n"
    codes = run("solve", *EIGHT, ORDERS[0], "--list").out.split()
    assert (len(codes), codes) == (28, sorted(set(codes)))
    hint = run(
        "solve", *EIGHT, ORDERS[0], "--explain", "--try=01234567", "--within=9", "--json"
    ).json
    assert (hint["remaining"], hint["chance"], hint["tried"][0]["worst"]) == (28, 1, 28)
    assert hint["certain"]["symbols"] == dict.fromkeys("01234567", "in") | {"8": "out", "9": "out"}
    assert all(reason["answers"] == [1] for reason in hint["reasons"])


def test_steps_hints_and_marks_need_no_count(run):
    run("new", "--paper", *EIGHT, NOTHING[0])
    steps = run("solve", "--game", "--steps", "--json").json
    assert (steps["remaining"], [step["rule"] for step in steps["steps"]]) == (
        None,
        ["nothing-right"],
    )
    assert [run("hint", "--json").json["kind"] for _ in range(3)] == ["look", "step", "none"]
    run("mark", "0", "--in")
    assert run("hint", "--json").json["answers"] == [1]
    run("mark", "--check").assert_refused(2, "about 17,000,000")
    run("guess", NOTHING[1])
    assert [mark["symbol"] for mark in run("mark", "--check", "--json").json["wrong"]] == ["0"]


def test_a_paper_game_counts_both_sides_and_catches_a_slip(run):
    run("duel", "--paper", "98765432", *EIGHT)
    run("guess", NOTHING[0])
    run("score", "00001111")
    shown = run("show", "--json").json
    assert not {"remaining", "opponent_remaining"} & set(shown)
    assert shown["estimate"] == shown["opponent_estimate"] == pytest.approx(8**8, rel=0.05)
    assert "about 17,000,000 codes left" in run("show").out
    run("score", "98765423")
    assert run("show", "--json").json["opponent_remaining"] == 28
    run("guess", "23456789:6,2")
    slip = run("guess", "23456798:0,8")
    assert (slip.code, "answer 2" in slip.err, "answer 3" in slip.err) == (3, True, True)


def test_a_contradiction_with_too_many_fixes_names_none(run):
    slip = run("new", "--paper", "--length=10", "--symbols=a-z", "abcdefghij:0,0", "bacdefghij:0,1")
    assert slip.code == 3
    assert "answer 1" not in slip.err
    assert "undo bacdefghij" in slip.err


@pytest.mark.slow
def test_a_search_that_gives_up_claims_no_contradiction(run):
    answers = "abcdefghij:1,2", "abcdefghij:2,1"
    run("solve", "--symbols=0-9a-z", *answers).assert_refused(2, "gave up")


def test_the_last_attempt_can_win_however_many_fit(run):
    run("new", *EIGHT, "--secret", "98765432", "--attempts", "2")
    run("guess", "00000001")
    run("solve", "--game", "--count").assert_refused(2, "about")
    assert marks(run("solve", "--game").out.strip(), "00000001") == (0, 0)


def test_the_dialogue_goes_on_after_a_refusal_and_ends_without_a_review(terminal):
    screen = terminal("solve", "-i", *EIGHT)
    screen.expect("about 100,000,000 codes")
    screen.type("list\n")
    screen.expect("too many to find")
    screen.type("".join(f"{answer}\n" for answer in ORDERS))
    done = screen.finish()
    assert (done.code, "Cracked: 01234576" in done.out) == (0, True)
