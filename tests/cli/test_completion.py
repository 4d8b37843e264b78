import pytest

from bullscows.cli.commands.completion import SCRIPTS
from bullscows.tools.checkout import ROOT


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_prints_the_script_of_a_shell(run, game_path, name):
    script = (ROOT / "completions" / SCRIPTS[name]).read_text(encoding="utf-8")
    assert run("completion", name) == (0, script, "")
    assert not game_path.exists()


def test_another_shell_is_refused_with_the_choices(run):
    run("completion", "tcsh").assert_refused(2, "bash", "zsh", "fish")


def test_a_missing_shell_is_refused_with_the_choices(run):
    run("completion").assert_refused(2, "bash, zsh, fish")


def test_json_wraps_the_script_and_plain_changes_nothing(run):
    script = run("completion", "fish", "--plain").out
    assert script == run("completion", "fish").out
    assert run("completion", "fish", "--json").json == {"shell": "fish", "script": script}
