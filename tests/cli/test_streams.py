"""Output under the settings that containers and remote shells often have."""

import pytest

NO_LOCALE = {"LC_ALL": "", "LC_CTYPE": "", "LANG": ""}


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_an_error(shell, unbuffered):
    result = shell(
        "ulimit -f 10; bullscows solve --list > out", env={"PYTHONUNBUFFERED": unbuffered}
    )
    result.assert_refused(4, "Cannot write")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("locale", "is_ascii"),
    [
        ({"LC_ALL": "C"}, True),
        ({"LC_ALL": "POSIX", "PYTHONUTF8": "1"}, True),
        ({"LANG": "C.UTF-8"}, False),
        ({"LC_CTYPE": "C.UTF-8"}, False),
        ({"LC_CTYPE": "C.UTF-8", "PYTHONUTF8": "1"}, False),
        ({"LANG": "C", "LC_ALL": "C.UTF-8"}, False),
    ],
    ids=str,
)
def test_pictures_follow_the_locale(terminal, locale, is_ascii):
    screen = terminal("new", env=NO_LOCALE | locale)
    assert screen.finish().code == 0
    assert screen.raw.isascii() == is_ascii


def test_so_does_the_progress_bar_which_never_hides_the_cursor(terminal):
    screen = terminal("simulate", "--length", 6, env={"LC_ALL": "C"}).expect("%")
    assert screen.type("\x03").finish().code == 130
    assert screen.raw.isascii()
    assert b"\x1b[?25l" not in screen.raw


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("command", ["guess", "score 4271 -", "duel"])
def test_lines_in_utf_16_are_refused_by_that_name(run, game_path, command, encoding):
    result = run(*command.split(), input="0123\r\n4567\r\n".encode(encoding))
    result.assert_refused(2, "UTF-16", "send UTF-8")
    assert not game_path.exists()
