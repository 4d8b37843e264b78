import pytest

from bullscows.cli.flags.options import RuleOptions
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules
from bullscows.notation.implied import implied_rules


@pytest.mark.parametrize(
    ("guesses", "options", "rules"),
    [
        ([], {}, Rules()),
        ([], {"length": 6, "repeats": True}, Rules(6, repeats=True)),
        (["011"], {"no_leading_zero": True}, Rules(3, leading_zero=False)),
        (["cat"], {}, Rules(3, LETTERS)),
        (["rgby"], {"symbols": "rgbyop"}, Rules(4, "rgbyop")),
        (["12ab"], {}, Rules(4, DIGITS + LETTERS)),
    ],
)
def test_implied_rules(guesses, options, rules):
    answers = [Answer(guess, 0, 1) for guess in guesses]
    assert RuleOptions(**options).over(implied_rules(answers)) == rules
