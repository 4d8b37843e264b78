"""The messages that point at a wrongly scored answer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bullscows.core.palette import Palette
from bullscows.core.rules import Answer, Code, Rules, Score, spell_symbols
from bullscows.views.messages import count, describe_rules, describe_score

if TYPE_CHECKING:
    from bullscows.coach.contradictions import Diagnosis, Suspect

_FIXES_SHOWN = 3


def describe_game(rules: Rules, palette: Palette) -> str:
    """The rules in words, which call named symbols colours."""
    if not palette.names:
        return describe_rules(rules)
    repeats = "repeats allowed" if rules.repeats else "no repeats"
    return f"{count(rules.length, 'peg')} in {len(palette.names)} colours, {repeats}"


def describe_diagnosis(
    diagnosis: "Diagnosis", answers: Sequence[Answer], palette: Palette, orders: Sequence[str]
) -> str:
    """`orders` are the other orders of bare numbers in which the answers fit."""
    answers = [palette.spell_answer(answer) for answer in answers]
    lines = [f"No code of {describe_game(diagnosis.rules, palette)} fits these answers."]
    if diagnosis.exchanged:
        option = " (--order cows-bulls)" * ("cows-bulls" in orders)
        lines.append(f"They all fit with bulls and cows exchanged{option}.")
    totals = [f"--order {order}" for order in orders if "total" in order]
    for option in totals + fitting_options(diagnosis, palette):
        change = option if option.startswith("without") else f"with {option}"
        lines.append(f"They all fit {change}.")
    if suspects := diagnosis.suspects:
        lines.append(
            "Changing any one of these makes them fit, likeliest first:"
            if suspects[1:]
            else "Changing this one makes them fit:"
        )
        for suspect in suspects:
            lines += _suspect_lines(suspect, answers[suspect.number - 1])
    else:
        lines.append(f"No single change helps. Recheck at least {len(diagnosis.recheck)}, such as:")
        lines += [_named(number, answers[number - 1]) for number in diagnosis.recheck]
    return "\n".join(lines)


def fitting_options(diagnosis: "Diagnosis", palette: Palette) -> list[str]:
    """The changes to the rule options that make the answers fit. Scripts get these words too."""
    options = [_changed_option(diagnosis.rules, looser) for looser in diagnosis.would_fit]
    return ["without --no-repeats"] * ("--repeats" in options) if palette.names else options


def _changed_option(rules: Rules, looser: Rules) -> str:
    if looser.words != rules.words:
        return "without --words"
    if looser.repeats != rules.repeats:
        return "--repeats"
    if looser.leading_zero != rules.leading_zero:
        return "without --no-leading-zero"
    return f"--symbols {spell_symbols(looser.symbols)}"


def describe_misscored(secret: Code, wrong: Sequence[tuple[int, Answer, Score]]) -> str:
    lines = [f"The code {secret} does not fit {count(len(wrong), 'answer')}:"]
    for number, answer, right in wrong:
        lines += [_named(number, answer), f"    should be {describe_score(right)}"]
    return "\n".join(lines)


def _named(number: int, answer: Answer) -> str:
    return f"  answer {number}, {answer.guess}: {describe_score(answer.score)}"


def _suspect_lines(suspect: "Suspect", answer: Answer) -> list[str]:
    lines = [_named(suspect.number, answer)]
    for index, (score, remaining) in enumerate(suspect.fixes[:_FIXES_SHOWN]):
        lead = "or" if index else "should be"
        lines.append(f"    {lead:>9} {describe_score(score)} ({count(remaining, 'code')} left)")
    if hidden := suspect.fixes[_FIXES_SHOWN:]:
        lines.append(f"    {'or':>9} {count(len(hidden), 'less likely score')}")
    return lines
