"""The whole notepads of cases.toml, read and then checked against every code."""

import itertools
import tomllib
from pathlib import Path

import pytest

from bullscows.cli.flags.options import RuleOptions
from bullscows.core.errors import InputError
from bullscows.core.rules import fault, read_symbols, score
from bullscows.notation.implied import implied_rules
from tests.notation.reading import read_arguments, read_file

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))["case"]
READ = [pytest.param(case, id=case["name"]) for case in CASES if "reads" in case]
REFUSED = [pytest.param(case, id=case["name"]) for case in CASES if "message" in case]


def symbols_of(case):
    options = case.get("options", [])
    return read_symbols(options[options.index("--symbols") + 1]) if "--symbols" in options else None


@pytest.mark.parametrize("case", READ)
def test_a_notepad_is_read(case):
    notepad = read_file(case["text"].encode(), symbols=symbols_of(case))
    assert ["{} {} {}".format(*answer) for answer in notepad.answers] == case["reads"]
    assert notepad.warnings == ()


@pytest.mark.parametrize("case", [case for case in READ if "spreadsheet" not in case.id])
def test_its_lines_are_read_as_arguments(case):
    notepad = read_arguments(case["text"].splitlines(), symbols=symbols_of(case))
    assert ["{} {} {}".format(*answer) for answer in notepad.answers] == case["reads"]


@pytest.mark.parametrize("case", READ)
def test_the_implied_rules_leave_the_right_codes(case):
    options = case.get("options", [])
    answers = read_file(case["text"].encode(), symbols=symbols_of(case)).answers
    rules = RuleOptions(
        symbols=symbols_of(case),
        repeats="--repeats" in options,
        no_leading_zero="--no-leading-zero" in options,
    ).over(implied_rules(answers))
    left = [
        code
        for code in map("".join, itertools.product(rules.symbols, repeat=rules.length))
        if not fault(rules, code) and all(score(code, a.guess) == a.score for a in answers)
    ]
    assert len(left) == case["remaining"]
    if "codes" in case:  # Only a short list is written out.
        assert left == case["codes"]


@pytest.mark.parametrize("case", REFUSED)
def test_a_notepad_is_refused(case):
    with pytest.raises(InputError) as refusal:
        read_file(case["text"].encode())
    assert refusal.value.exit_code == case["exit"]
    for words in case["message"]:
        assert words.lower() in str(refusal.value).lower()
