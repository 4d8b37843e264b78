"""Output under the settings that containers and remote shells often have."""

import sys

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
        ({"LANG": "C"}, True),
        ({"LANG": "POSIX"}, True),
        ({"LANG": "C.UTF-8", "LC_CTYPE": "C"}, True),
        ({"LANG": "C.UTF-8"}, False),
        # From 3.15 on, nothing tells this from Python's own stand-in for the C locale.
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, sys.version_info >= (3, 15)),
        ({"LANG": "C", "LC_ALL": "C.UTF-8"}, False),
    ],
    ids=str,
)
def test_pictures_follow_the_locale(terminal, locale, is_ascii):
    screen = terminal("new", env=NO_LOCALE | locale)
    assert screen.finish().code == 0
    assert screen.raw.isascii() == is_ascii


def test_so_does_the_progress_bar_which_never_hides_the_cursor(terminal):
    screen = terminal("simulate", "--length", 6, env=NO_LOCALE | {"LANG": "C"}).expect("%")
    assert screen.type("\x03").finish().code == 130
    assert screen.raw.isascii()
    assert b"\x1b[?25l" not in screen.raw
