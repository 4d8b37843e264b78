"""Playing with words. The lists and the solver have tests of their own."""

import pytest


def test_a_word_game_from_start_to_statistics(run):
    game = run("new", "--words", "--secret", "Rain", "--json").json
    assert (game["difficulty"], game["attempt_limit"]) == ("words", 15)
    assert game["rules"]["words"] == "english"
    assert run("guess", "zzzz", "nair").out == "zzzz 0 0\nnair 2 2\n"
    assert run("mark", "z", "--out").code == 0
    while (hint := run("solve", "--game")).code == 0:
        run("guess", hint.out)
    assert run("review", "--game", "--explain", "--json").json["moves"][0]["conflicts"] == []
    assert [row["difficulty"] for row in run("stats", "--json").json] == ["words"]
    assert run("new", "--retry", 1, "--json").json["rules"] == game["rules"]
    assert "words" not in run("new", "--json").json["rules"]


def test_a_secret_must_be_a_word(run):
    for command in ["new"], ["review", "love"]:
        result = run(*command, "--words", "--secret", "xyzq")
        result.assert_refused(2, "not in the built-in word list")
    assert "--symbols" not in run("solve", "--words", "1234:1,1").err
    assert run("new", "--words", "--secret", "brain", "--json").json["rules"]["length"] == 5


def test_a_piped_move_loads_neither_numpy_nor_the_list(run):
    run("new", "--words")
    imports = run("guess", "abcd", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "typer" in imports
    assert "numpy" not in imports
    assert "bullscows.words" not in imports


@pytest.mark.parametrize("fate", ["is gone", "has changed"])
def test_only_hints_need_an_own_list_back(run, tmp_path, fate):
    pets = tmp_path / "pets.txt"
    pets.write_text("cat\ndog\nhen\n")
    assert run("new", "--word-list", "pets.txt", "--secret", "hen", "--json").json["rules"][
        "words"
    ] == str(pets)
    pets.unlink() if fate == "is gone" else pets.write_text("cow\n")
    assert run("guess", "cat").out == "cat 0 0\n"
    run("solve", "--game").assert_refused(2, "pets.txt", fate)
    pets.write_text("HEN\r\ndog\r\ncat\r\n")
    assert run("solve", "--game", "--list").out == "dog\nhen\n"
    pets.unlink()
    assert run("guess", "hen").code == run("history", 1).code == 0


def test_twenty_six_letters_fit_eighty_columns(run, terminal):
    run("new", "--words", "--length", 6)
    run("guess", "planet")
    lines = terminal("show").finish().out.splitlines()
    assert max(map(len, lines)) <= 80
    assert any(" ".join("abcdefghijklmnopqrstuvwxyz") in line for line in lines)


def test_a_terminal_mentions_words_when_the_guesses_all_are(run, terminal):
    assert "--words" in terminal("solve", "love:1,1", "rain:0,1").finish().out
    assert "--words" not in terminal("solve", "love:1,1", "rxin:0,1").finish().out
    assert run("solve", "love:1,1", "rain:0,1").err == ""
    assert "--words" in terminal("solve", "brain:1,1").finish().out
