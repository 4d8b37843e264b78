import subprocess

import pytest


@pytest.fixture
def game(run):
    run("new", "--secret", "4271")


def test_a_first_guess_starts_a_game(run):
    code, out, err = run("guess", "0123")
    assert (code, out[:5]) == (0, "0123 ")
    assert "Started a solo game" in err


def test_input_with_no_guess_starts_a_game_all_the_same(run):
    assert run("guess", input="")[:2] == (0, "")
    assert run("show", "--status").out == "playing\n"


def test_an_unquoted_spaced_guess_is_told_to_use_quotes(run, game):
    run("guess", *"0123").assert_refused(2, "quote it: '0 1 2 3'")


def test_a_refused_first_guess_starts_nothing(run, game_path):
    run("guess", "012").assert_refused(2, "needs 4")
    assert not game_path.exists()


def test_typed_codes_are_forgiven(run, game):
    assert run("guess", "1 2 3 4", "1,2,3,4", "１２３４") == (0, "1234 1 2\n" * 3, "")


@pytest.mark.parametrize("bad", ["123", "1123", "12a4", "", "-", "\udcff123"], ids=ascii)
def test_every_code_is_checked_before_any_is_played(run, game, game_path, bad):
    before = game_path.read_bytes()
    run("guess", "0123", bad).assert_refused(2)
    assert game_path.read_bytes() == before


def test_play_stops_where_the_game_ends(run, game):
    code, out, err = run("guess", "1234", "4271", "5678")
    assert (code, out) == (0, "1234 1 2\n4271 4 0\n")
    assert "You win!" in err
    run("guess", "5678").assert_refused(1, "over")
    run("guess").assert_refused(1, "over")


def test_losing_is_done_and_tells_the_code(run, game):
    assert "4271" not in run("guess", *["0123"] * 11).err
    code, _, err = run("guess", "0123")
    assert code == 0
    assert "The code was 4271." in err


def test_json(run, game):
    result = run("guess", "1234", "4271", "--json")
    both = {"computer": None, "player": "you"}
    assert result.err == ""
    assert result.json_lines == [
        {"guess": "1234", "bulls": 1, "cows": 2, "status": "playing", "attempts_left": 11}
        | {"secret": None, "winner": None, **both},
        {"guess": "4271", "bulls": 4, "cows": 0, "status": "won", "attempts_left": 10}
        | {"secret": "4271", "winner": "you", **both},
    ]


def test_as_a_filter_it_reads_saved_text_up_to_the_end_of_the_game(run, game):
    code, out, _ = run("guess", "-", input="\ufeff1234\r\n\r\n4271\r\nrubbish")
    assert (code, out) == (0, "1234 1 2\n4271 4 0\n")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=ascii)
def test_each_kind_of_line_end_counts_once(run, game, end):
    code, out, err = run("guess", input=end.join(["1234", "", "5689", "12"]))
    assert (code, out) == (2, "1234 1 2\n5689 0 0\n")
    assert "Line 4" in err


def test_a_bad_line_ends_the_filter_and_keeps_earlier_moves(run, game):
    code, out, err = run("guess", input=b"1234\n\xff\xfe\n4271\n")
    assert (code, out) == (2, "1234 1 2\n")
    assert "Line 2" in err
    assert run("show", "--answers").out == out


@pytest.mark.parametrize("filler", ["1", " " * 999 + "\n"], ids=["line", "stream"])
def test_input_over_the_limit_is_refused(run, game, filler):
    run("guess", input=filler * (2**20 // len(filler) + 1)).assert_refused(2, "1 MiB")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=ascii)
def test_a_program_plays_through_two_pipes_and_holds_no_lock_meanwhile(run, game, end):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["bullscows", "guess"], **pipes) as filter_:
        print("1234", end=end, file=filter_.stdin, flush=True)
        assert filter_.stdout.readline() == "1234 1 2\n"
        assert run("guess", "5689").code == 0
        print("4271", end=end, file=filter_.stdin, flush=True)
        assert filter_.stdout.readline() == "4271 4 0\n"
        assert filter_.wait(60) == 0
    assert run("show", "--json").json["attempts_used"] == 3


def test_a_terminal_gets_the_notepad_and_a_hint(terminal, game):
    out = terminal("guess", "1234", "-f", "game.toml").finish().out
    assert " 1  1234    1     2" in out
    assert "11 attempts left" in out
    assert "bullscows guess CODE -f game.toml" in out


def test_plain_on_a_terminal_is_the_line_alone(terminal, game):
    screen = terminal("guess", "1234", "--plain")
    screen.finish()
    assert screen.raw == b"1234 1 2\r\n"
