import subprocess
import sys

import pytest

import bullscows


def test_the_public_names():
    assert set(bullscows.__all__) == {
        *("BullsCowsError", "ContradictionError", "InputError", "NothingToDoError"),
        *("Answer", "Hint", "Rules", "Score", "hint", "score"),
    }


def test_a_hint_is_the_one_that_solve_gives(run):
    printed = run("solve", "--json", "--symbols", "1-9", "123:0,1").json
    hint = bullscows.hint([("123", 0, 1)], bullscows.Rules(3, "123456789"))
    assert hint == tuple(printed[field] for field in bullscows.Hint._fields)
    assert hint == bullscows.hint([bullscows.Answer("123", 0, 1)], bullscows.Rules(3, "123456789"))


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (("012", 0, 0), bullscows.InputError),
        (("012x", 0, 0), bullscows.InputError),
        (("0123", -1, 2), bullscows.InputError),
        (("0123", 3, 2), bullscows.InputError),
        (("0123", 3, 1), bullscows.ContradictionError),
        (("0123", 4, 0), bullscows.NothingToDoError),
    ],
)
def test_refusals(answer, error):
    with pytest.raises(error):
        bullscows.hint([answer])


def test_importing_it_leaves_numpy_alone():
    check = "import bullscows, sys; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
