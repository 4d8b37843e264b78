"""The explanations that a newcomer needs, and the subcommands leave to their help."""

from rich.text import Text

from bullscows.actions.advice import Advice
from bullscows.core.rules import Rules
from bullscows.views.messages import count, describe_chance
from bullscows.views.pegs import keys
from bullscows.views.theme import ACCENT, BULL, COW, FADED, STRONG

HOW_TO_SOLVE = "The ! key gives the best guess."


def legend(noun: str, separator: str) -> Text:
    """What the two badges count. The halves are of one length, so centring keeps them aligned."""
    bull = Text.assemble((" Bull ", BULL), (f" right {noun}, right place", FADED))
    cow = Text.assemble((" Cow  ", COW), (f" right {noun}, wrong place", FADED))
    return bull + separator + cow


def describe_keys(rules: Rules) -> str:
    """What follows a request for a code, where it is not plain which keys type one."""
    if not rules.palette.names:
        return ""
    return f": type {' '.join(keys(rules)[symbol] for symbol in rules.symbols)}"


def describe_advice(advice: Advice) -> Text:
    hint, codes = advice.hint, count(advice.left.count, "code")
    if hint.remaining == 1:
        reason = "It is the only code that fits."
    elif hint.possible:
        reason = f"It is one of the {codes} that fit."
    else:
        reason = f"It cannot be the code, but it sorts out the {codes} that fit."
    if advice.chance:
        reason += f" {describe_chance(advice.chance, hint.proven)}"
    guess = advice.source.rules.spell(hint.guess)
    return Text.assemble("Try ", (guess, f"{STRONG} {ACCENT}"), f" (Tab types it). {reason}")
