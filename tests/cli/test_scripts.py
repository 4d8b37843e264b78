"""Both installed commands, run by pytest-console-scripts as processes of their own."""

from io import StringIO

from bullscows import __version__


def test_bullscows_gives_its_version(script_runner):
    done = script_runner.run(["bullscows", "--version"], check=True)
    assert (done.stdout, done.stderr) == (f"bullscows {__version__}\n", "")


def test_a_whole_solo_game(script_runner):
    def bullscows(*arguments):
        return script_runner.run(["bullscows", *arguments], check=True).stdout

    bullscows("new", "--secret", "4271")
    assert bullscows("guess", "1234") == "1234 1 2\n"
    assert script_runner.run(["bullscows", "guess", "1123"]).returncode == 2
    assert bullscows("guess", "4271") == "4271 4 0\n"
    assert bullscows("show", "--status") == "won\n"


def test_a_game_for_two_begins_in_one_command_and_ends_in_the_other(script_runner):
    begun = script_runner.run(
        ["bulls_and_cows.py"], stdin=StringIO("Ann\nBo\ncat\ndog\ngod\n"), check=True
    )
    assert begun.stdout.endswith("Bo, enter guess:\n")
    ended = script_runner.run(
        ["bullscows", "versus", "--continue"], stdin=StringIO("cat\n"), check=True
    )
    assert "Bo wins" in ended.stdout
