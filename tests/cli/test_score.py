import pytest


@pytest.mark.parametrize(
    ("secret", "guess", "line"),
    [("4271", "1234", "1 2"), ("1234", "1111", "1 0"), ("Moon", "m o n o", "2 2")],
)
def test_it_referees_any_two_codes(run, secret, guess, line):
    assert run("score", secret, guess) == (0, f"{line}\n", "")


def test_it_touches_no_file(run, game_path):
    game_path.write_text("not a game")
    assert run("score", "4271", "1234", "--json").json == {"bulls": 1, "cows": 2}


def test_a_terminal_gets_words(terminal):
    assert terminal("score", "4271", "1234").finish().out.split() == ["1", "bull", "2", "cows"]


@pytest.mark.parametrize("codes", [("123", "1234"), ("", ""), ("1" * 11,) * 2, ("a!", "ab")])
def test_what_is_not_a_pair_of_codes_is_refused(run, codes):
    run("score", *codes).assert_refused(2)
