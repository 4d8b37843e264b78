"""The explanations that a newcomer needs, and the subcommands leave to their help."""

from rich.text import Text

from bullscows.actions.hints import Advice
from bullscows.views.theme import ACCENT, BULL, COW, FADED, STRONG
from bullscows.views.words import count


def legend(noun: str, separator: str) -> Text:
    """What the two badges count. The halves are of one length, so centring keeps them aligned."""
    bull = Text.assemble((" Bull ", BULL), (f" right {noun}, right place", FADED))
    cow = Text.assemble((" Cow  ", COW), (f" right {noun}, wrong place", FADED))
    return bull + separator + cow


def advice_words(advice: Advice) -> Text:
    hint, codes = advice.hint, count(advice.hint.remaining, "code")
    if hint.remaining == 1:
        reason = "It is the only code that fits."
    elif hint.possible:
        reason = f"It is one of the {codes} that fit."
    else:
        reason = f"It cannot be the code, but it sorts out the {codes} that fit."
    if advice.within and advice.chance is not None:
        chance = "at least " * (not hint.proven) + f"{100 * advice.chance:.3g}%"
        reason += f" Chance to crack it in {count(advice.within, 'guess')}: {chance}."
    return Text.assemble("Try ", (hint.guess, f"{STRONG} {ACCENT}"), f" (Tab types it). {reason}")
