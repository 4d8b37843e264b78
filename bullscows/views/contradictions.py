"""The lines that point at a wrong answer."""

from collections.abc import Sequence

from bullscows.actions.secrets import MisscoredError
from bullscows.coach.contradictions import Diagnosis, Suspect
from bullscows.core.rules import Answer, Rules
from bullscows.views.messages import count, describe_score

_FIXES_SHOWN = 3


def suspect_lines(rules: Rules, answers: Sequence[Answer], diagnosis: Diagnosis) -> list[str]:
    suspects = diagnosis.suspects
    if not (suspects or diagnosis.recheck):
        return []
    if not suspects:
        lead = f"No single change helps. Recheck at least {len(diagnosis.recheck)}, such as:"
        return [lead, *(_named(rules, number, answers[number - 1]) for number in diagnosis.recheck)]
    if len(suspects) == 1:
        lead = "Changing this one makes them fit:"
    else:
        lead = "Changing any one of these makes them fit, likeliest first:"
    return [lead, *(line for suspect in suspects for line in _with_fixes(rules, suspect))]


def misscored_lines(error: MisscoredError) -> list[str]:
    rules, wrong = error.source.rules, error.wrong
    lines = [f"The code {rules.spell(error.secret)} does not fit {count(len(wrong), 'answer')}:"]
    for number, answer, right in wrong:
        lines += [_named(rules, number, answer), f"    should be {describe_score(right)}"]
    return lines


def _with_fixes(rules: Rules, suspect: Suspect) -> list[str]:
    lines = [_named(rules, suspect.number, suspect.answer)]
    for index, (score, remaining) in enumerate(suspect.fixes[:_FIXES_SHOWN]):
        lead = "or" if index else "should be"
        lines.append(f"    {lead:>9} {describe_score(score)} ({count(remaining, 'code')} left)")
    if hidden := suspect.fixes[_FIXES_SHOWN:]:
        lines.append(f"    {'or':>9} {count(len(hidden), 'less likely score')}")
    return lines


def _named(rules: Rules, number: int, answer: Answer) -> str:
    return f"  answer {number}, {rules.spell(answer.guess)}: {describe_score(answer.score)}"
