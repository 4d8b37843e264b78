import pytest


def terms(run, *arguments, **options):
    game = run("new", "--json", *arguments, **options).json
    return game["difficulty"], game["rules"]["length"], game["attempt_limit"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", ("normal", 4, 12)),
        ("-d easy", ("easy", 3, 12)),
        ("-d hard", ("hard", 5, 13)),
        ("-d crazy", ("crazy", 6, 14)),
        ("--secret 01234", ("hard", 5, 13)),
        ("--secret 01", ("custom", 2, None)),
        ("--secret 001 --repeats", ("custom", 3, None)),
        ("--length 4", ("custom", 4, None)),
        ("--attempts 5", ("custom", 4, 5)),
        ("-d crazy --no-leading-zero", ("custom", 6, None)),
    ],
)
def test_the_terms_of_the_game(run, arguments, expected):
    assert terms(run, *arguments.split()) == expected


def test_plain_output_is_nothing_and_json_is_as_show(run):
    assert run("new") == (0, "", "")
    assert run("new", "--symbols", "a-f", "--json").json == run("show", "--json").json


def test_only_a_chosen_difficulty_is_remembered(run):
    run("new", "-d", "hard")
    run("duel", "1234", "-d", "easy")
    assert terms(run, "--seed", "1") == ("normal", 4, 12)
    assert terms(run, "--repeats") == ("custom", 4, None)
    assert terms(run, "--secret", "012") == ("easy", 3, 12)
    assert terms(run) == ("hard", 5, 13)


def test_a_seed_gives_the_same_game_in_every_release(run):
    run("new", "--seed", "1")
    assert run("guess", "5870").out == "5870 4 0\n"


def test_the_secret_can_come_from_standard_input(run):
    run("new", "--secret", "-", input="0 1 2\r\n")
    assert run("guess", "012").out == "012 3 0\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--length 11", "1 to 10"),
        ("--length 0", "1 to 10"),
        ("--attempts 0", "1 to 1,000"),
        ("--attempts 1001", "1 to 1,000"),
        ("--symbols 012", "--repeats"),
        ("--symbols 9-0", "rising"),
        ("--secret 1123", "repeats 1"),
        ("--secret 0123 --no-leading-zero", "starts with 0"),
        ("--secret 123 -d hard", "needs 5"),
        ("--secret=", "1 to 10"),
        ("--secret -", "No code"),
    ],
)
def test_a_refusal_changes_nothing(run, game_path, arguments, words):
    run("new", *arguments.split()).assert_refused(2, words)
    assert not game_path.exists()


def test_only_a_game_with_a_guess_in_it_counts_as_a_loss(run):
    run("new")
    assert run("new", "--secret", "4271").err == ""
    run("guess", "0123")
    assert "4271" in run("new").err
    assert [record["losses"] for record in run("stats", "--json").json] == [1]


@pytest.mark.parametrize(("reply", "code", "kept"), [("y\n", 0, 0), ("\n", 1, 1), ("\x04", 1, 1)])
def test_a_terminal_is_asked_before_a_game_is_given_up(run, terminal, reply, code, kept):
    run("new", "--secret", "4271")
    run("guess", "0123")
    result = terminal("new").expect("[y/N]").type(reply).finish()
    assert result.code == code
    assert ("4271" in result.out) == (not kept)
    assert run("show", "--json").json["attempts_used"] == kept


def test_force_skips_the_question(run, terminal):
    run("new", "--secret", "4271")
    run("guess", "0123")
    assert "12 attempts left" in terminal("new", "--force").finish().out
