"""Every example that a reader is shown does what it shows."""

import doctest
import re
import sys

import pytest

from bullscows.cli.app import COMMANDS, examples_of
from tests.docs.blocks import blocks

# The help knows what a person would type into these.
FROM_HELP = {f"{each.command}\n": each for name in COMMANDS for each in examples_of(name)}
FULL_SCREEN = {text for text in FROM_HELP if "bullscows play" in text}

STEP = re.compile(r"^\$ (.*\n(?:>.*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
# Sets each command's exit code off between NULs, and leaves it in $? for the next.
REPORT = 'code=$?; printf "\\0%d\\0" $code; (exit $code)\n'


def each_block(language):
    found = [block for block in blocks(language) if block.text not in FULL_SCREEN]
    assert found, f"no {language} block was found"
    return pytest.mark.parametrize("block", found, ids=lambda block: block.place)


@pytest.mark.slow
@each_block("sh")
def test_a_script_succeeds_and_leaves_no_personal_best(shell, run, tmp_path, block):
    typed = FROM_HELP[block.text].typed if block.text in FROM_HELP else ""
    # `set -e` alone overlooks a failure before `&&`.
    script = "set -e\n" + re.sub(r"(?m)^(.* && .*)$", r"{ \1\n} || exit", block.text)
    result = shell(script, input=typed or None, env={"TMPDIR": str(tmp_path)})
    assert result.code == 0, result.err
    if re.search("--secret|--challenge|solve --game", block.text):  # Others win only by chance.
        assert not any(row["wins"] for row in run("stats", "--json").json)


@pytest.mark.slow
@each_block("console")
def test_a_session_prints_what_it_shows(shell, block):
    steps = [(re.sub(r"\n> ?", "\n", typed), shown) for typed, shown in STEP.findall(block.text)]
    assert steps
    pieces = shell("exec 2>&1\n" + "".join(typed + REPORT for typed, _ in steps)).out.split("\0")
    following = [typed for typed, _ in steps[1:]] + [""]
    for (typed, shown), printed, code, then in zip(
        steps, pieces[:-1:2], pieces[1::2], following, strict=True
    ):
        if not re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL):
            assert printed == shown, typed
        assert code == "0" or then == "echo $?\n", f"exit {code} from {typed}"


@each_block("python")
def test_a_program_runs(run, block):
    result = run("-c", block.text, program=sys.executable)
    assert result.code == 0, result.err


@each_block("pycon")
def test_a_python_session_prints_what_it_shows(block):
    session = doctest.DocTestParser().get_doctest(block.text, {}, block.place, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted and not failed
