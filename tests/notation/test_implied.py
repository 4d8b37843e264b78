import pytest

from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules
from bullscows.notation import implied_rules

NO_OPTIONS = {"length": None, "symbols": None, "repeats": False, "leading_zero": True}


@pytest.mark.parametrize(
    ("guesses", "options", "rules"),
    [
        ([], {}, Rules()),
        ([], {"length": 6, "repeats": True}, Rules(6, repeats=True)),
        (["011"], {"leading_zero": False}, Rules(3, leading_zero=False)),
        (["cat"], {}, Rules(3, LETTERS)),
        (["rgby"], {"symbols": "rgbyop"}, Rules(4, "rgbyop")),
        (["12ab"], {}, Rules(4, DIGITS + LETTERS)),
    ],
)
def test_implied_rules(guesses, options, rules):
    answers = [Answer(guess, 0, 1) for guess in guesses]
    assert implied_rules(answers, **NO_OPTIONS | options) == rules
