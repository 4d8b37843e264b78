"""What answers suggest about rules that nobody has said: a question, or a word of advice."""

from collections.abc import Sequence

from bullscows.cli.output import Output
from bullscows.cli.terminal import stdin
from bullscows.core.errors import RulesInDoubtError
from bullscows.core.rules import Answer, Rules
from bullscows.core.text import fold
from bullscows.notation.implied import are_all_words

_REPLIES = {"y": True, "yes": True, "n": False, "no": False}


def code_may_repeat(sign: str, out: Output, example: str) -> bool:
    """Ask a person, or else refuse. No reply is the default, since either can be wrong."""
    if out.terminal and stdin.can_ask():
        for line in stdin.lines(f"{sign}. May the code use a symbol more than once? [y/n] "):
            if (reply := fold(line).strip()) in _REPLIES:
                return _REPLIES[reply]
    raise RulesInDoubtError(
        f"{sign}, and nothing says whether the code may use a symbol more than once.",
        remedy=f"give --repeats or --no-repeats, as in {example}",
    )


def mention_words(rules: Rules, answers: Sequence[Answer], out: Output) -> None:
    if out.terminal and not (rules.words or rules.palette.names) and are_all_words(answers):
        out.warn("These guesses are all words. A game with --words keeps the code to words too.")
