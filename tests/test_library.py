import pickle
import subprocess
import sys
import traceback
from itertools import product

import pytest

import bullscows


def test_the_public_names():
    assert set(bullscows.__all__) == {
        *("BullsCowsError", "ContradictionError", "InputError", "NothingToDoError"),
        *("Answer", "Hint", "Rules", "Score", "hint", "remaining", "score"),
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


@pytest.mark.parametrize(
    "answers", [[], [("a01", 0, 2)], [("aa1", 1, 1), ("01b", 0, 1)], [("a01", 3, 0)]], ids=str
)
def test_the_remaining_codes_are_those_that_fit_in_sorted_order(answers):
    rules = bullscows.Rules(3, "b1a0", repeats=True)
    fitting = [
        code
        for code in map("".join, product("01ab", repeat=3))
        if all(bullscows.score(code, guess) == (bulls, cows) for guess, bulls, cows in answers)
    ]
    assert bullscows.remaining(iter(answers), rules) == fitting != []


def test_no_code_remains_after_a_contradiction_but_a_bad_answer_is_refused():
    assert len(bullscows.remaining()) == 5040
    assert bullscows.remaining([("0123", 0, 0), ("4567", 0, 0)]) == []
    with pytest.raises(bullscows.InputError):
        bullscows.remaining([("0123", 3, 2)])


@pytest.mark.parametrize(
    ("call", "remedy"),
    [
        (lambda: bullscows.hint([("012", 0, 0)]), "this game needs 4"),
        (lambda: bullscows.score("12", "123"), "give two codes of one length"),
        (lambda: bullscows.Rules(4, "012"), "allow repeats, or make the code shorter"),
    ],
)
def test_an_error_keeps_its_remedy_however_it_is_shown(call, remedy):
    with pytest.raises(bullscows.InputError) as caught:
        call()
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        shown = str(error), repr(error), error.args[0], traceback.format_exception_only(error)[0]
        assert [text.count(remedy) for text in shown] == [1, 1, 1, 1]
        assert error.remedy == remedy
        assert remedy not in error.cause


def test_importing_it_leaves_numpy_alone():
    check = "import bullscows, sys; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
