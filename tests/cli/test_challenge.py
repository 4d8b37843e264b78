"""A game sent from one game file to another, and its result sent back."""

import pytest


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("4271", ""),
        ("42710", ""),
        ("42", "--attempts 1000"),
        ("moon", "--words --repeats"),
        ("red,red,blue,pink", "--colors 6 --attempts 10"),
        ("Grün,青", "--colors rot,Grün,青 --no-repeats"),
        ("1f3", "--symbols a-f0-9 --no-leading-zero"),
    ],
)
def test_a_challenge_is_the_game_of_that_secret(run, game_path, code, options):
    token = run("challenge", code, *options.split()).out.removesuffix("\n")
    assert token.isascii() and token.isalnum()
    assert not game_path.exists()
    expected = run("new", "--secret", code, *options.split(), "-f", "own.toml", "--json").json
    assert run("new", "--challenge", token, "--json").json == expected
    assert run("guess", code, "--json").json["status"] == "won"
    assert run("show", "--share", "--json").json["token"] == token


def test_the_code_can_be_typed_unseen(run, terminal):
    token = run("challenge", "4271", "--json").json["token"]
    assert run("challenge", "-", input="4271\n").out == f"{token}\n"
    code, out, _ = terminal("challenge", "-").expect("(hidden): ").type("4271\n").finish()
    assert code == 0
    assert f"bullscows new --challenge {token}" in out
    assert "4271" not in out


def test_the_command_for_a_result_names_the_game_file(run, terminal):
    token = run("challenge", "4271").out.strip()
    out = terminal("new", "--challenge", token, "-f", "own.toml").finish().out
    assert "bullscows show --share -f own.toml" in out


def test_a_challenge_counts_like_any_game_and_changes_no_setting(run):
    run("new", "--challenge", run("challenge", "42710").out)
    run("guess", "42710")
    assert [(row["difficulty"], row["wins"]) for row in run("stats", "--json").json] == [
        ("hard", 1)
    ]
    assert run("history", "--json").json[0]["practice"] is False
    assert run("new", "--json").json["difficulty"] == "normal"


@pytest.mark.parametrize(
    "extra",
    ["--seed 1", "-d easy", "--puzzle", "--retry 1", "--secret 123", "--attempts 3", "--words"],
)
def test_a_token_takes_no_other_terms(run, extra):
    token = run("challenge", "4271").out
    run("new", "--challenge", token, *extra.split()).assert_refused(2, "do not go together")


def test_a_bad_token_leaves_the_game_alone(run, game_path):
    run("guess", "0123")
    before = game_path.read_bytes()
    for token in run("challenge", "4271").out[:-3], "", "\x1b[2J":
        run("new", "--challenge", token).assert_refused(2, "mistyped or cut")
    assert game_path.read_bytes() == before


def test_a_token_is_found_in_the_message_around_it(run):
    token, other = (run("challenge", code).out.strip() for code in ("4271", "5689"))
    run("new", "--challenge", f"Try this one: `{token}`. Good luck!")
    assert run("guess", "4271").out == "4271 4 0\n"
    run("new", "--challenge", run("show", "--share").out)
    assert run("guess", "4271").out == "4271 4 0\n"
    run("new", "--challenge", f"{token} or {other}").assert_refused(2, "2 tokens")
    run("new", "--challenge", f"Try {token[:-1]} now").assert_refused(2, "mistyped or cut")


def test_what_cannot_be_played_or_sent_is_refused(run, tmp_path):
    run("challenge", "4274").assert_refused(2, "repeats 4")
    run("challenge", "4271", "--attempts", "1001").assert_refused(2, "1,000")
    run("challenge", "abcd", "--words").assert_refused(2, "word list")
    run("challenge", "a", "--colors", "a," + "b" * 1022).assert_refused(2, "1,023 bytes")
    longest = run("challenge", "a," * 10, "--colors", "a," + "b" * 1021).out
    assert run("new", "--challenge", longest).code == 0

    (tmp_path / "own.txt").write_text("love\nrain\n")
    run("challenge", "love", "--word-list", "own.txt").assert_refused(2, "cannot be sent")
    run("new", "--word-list", "own.txt")
    run("resign")
    run("show", "--share").assert_refused(2, "cannot be sent")


def test_a_result_has_the_scores_the_hints_and_the_command(run):
    token = run("challenge", "4271").out.strip()
    run("new", "--challenge", token)
    run("guess", "0123")
    run("hint")
    run("show", "--share").assert_refused(1, "not over")
    run("guess", "4567", "4271")
    text = run("show", "--share").out
    assert text.splitlines() == [
        "Bulls and Cows (solo, normal): 4 different digits",
        "I cracked it in 3 of 12 attempts, with 1 hint.",
        "1. 0 bulls, 2 cows",
        "2. 1 bull, 1 cow",
        "3. 4 bulls, 0 cows",
        "Play it yourself:",
        f"bullscows new --challenge {token}",
    ]
    run("new")
    assert run("history", "1", "--share", "--json").json == {"text": text[:-1], "token": token}
    run("history", "--share").assert_refused(2, "number")
    run("history", "2", "--share").assert_refused(1)


def test_a_long_game_stays_a_few_lines(run):
    run("new", "--secret", "4271", "--attempts", "50")
    run("guess", *["0123"] * 50)
    lines = run("show", "--share").out.splitlines()
    assert "practice" in lines[0]
    assert lines[1] == "I had not cracked it after 50 of 50 attempts."
    assert lines[11:14] == ["10. 0 bulls, 2 cows", "...", "41. 0 bulls, 2 cows"]


def test_a_puzzle_travels_with_its_clues(run):
    dealt = run("new", "--puzzle", "-d", "hard", "--seed", "1", "--json").json
    code = run("resign", "--json").json["secret"]
    shared = run("show", "--share", "--json").json
    assert not any(it in shared["text"] for it in [code, *(c["guess"] for c in dealt["clues"])])
    assert run("new", "--challenge", shared["token"], "--json").json == dealt


def test_a_duel_is_shared_as_a_solo_game_for_the_computers_code(run):
    run("duel", "5689", "--computer-secret", "4271", "--seed", "1")
    run("guess", "0123", "4271")
    shared = run("show", "--share", "--json").json
    assert "I cracked it in 2 attempts. I won.\n1. 0 bulls, 2" in shared["text"]
    game = run("new", "--challenge", shared["token"], "--json").json
    assert (game["mode"], game["difficulty"], game["attempt_limit"]) == ("solo", "custom", None)
    assert run("guess", "4271").out == "4271 4 0\n"


def test_a_versus_game_is_shared_from_the_side_that_moved_last(run):
    run("versus", input="Ann\nBo\ncat\ndog\ndot\ncat\n")
    shared = run("show", "--share", "--json").json
    assert "Bo cracked it in 1 attempt. Bo wins!" in shared["text"]
    assert not any(code in shared["text"] for code in ("cat", "dog", "dot"))
    run("new", "--challenge", shared["token"])
    assert run("guess", "cat").out == "cat 3 0\n"


def test_a_shared_versus_game_names_its_winner_and_gives_nobody_the_others_hint(run):
    run("versus", input="Ann\nBo\ncat\ndog\ndot\ncow\n")
    run("hint")
    run("resign")
    assert run("show", "--share").out.splitlines()[1] == (
        "Bo had not cracked it after 1 attempt. Ann resigned. Bo wins! The players took 1 hint."
    )
