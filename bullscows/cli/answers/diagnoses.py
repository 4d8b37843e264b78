"""Answers that cannot all be right: the refusal that a person gets, and the JSON for a script."""

from collections.abc import Sequence

from bullscows.actions.contradictions import examine
from bullscows.actions.secrets import MisscoredError
from bullscows.actions.source import NoCodeFitsError
from bullscows.cli.answers.mending import Mending
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json
from bullscows.cli.progress import progress_bar
from bullscows.coach.contradictions import Diagnosis, Suspect
from bullscows.core.rules import Answer, Rules, spell_symbols
from bullscows.views.contradictions import misscored_lines, suspect_lines
from bullscows.views.messages import describe_rules


def diagnosed(
    error: NoCodeFitsError | MisscoredError, mending: Mending | None, out: Output
) -> tuple[str, Json]:
    """The message and the JSON. With `mending`, the message ends with what to type."""
    if isinstance(error, MisscoredError):
        lines = misscored_lines(error) + (_rescorings(error, mending) if mending else [])
        return "\n".join(lines), _misscored_json(error)
    with progress_bar(out, "Checking the answers") as progress:
        source, diagnosis, orders = examine(error.source, progress)
    lines = [
        f"No code of {describe_rules(source.rules)} fits these answers.",
        *_other_rules(diagnosis, orders),
        *suspect_lines(source.rules, source.answers, diagnosis),
        *(_mends(source.answers, diagnosis, mending) if mending else []),
    ]
    return "\n".join(lines), _diagnosis_json(diagnosis)


def _diagnosis_json(diagnosis: Diagnosis) -> Json:
    return {
        "remaining": 0,
        "suspects": [_suspect_json(diagnosis.rules, it) for it in diagnosis.suspects],
        "would_fit": _fitting_options(diagnosis),
        "exchanged": diagnosis.exchanged,
        "recheck": diagnosis.recheck,
    }


def _mends(answers: Sequence[Answer], diagnosis: Diagnosis, mending: Mending) -> list[str]:
    lines = []
    for rules in diagnosis.would_fit[:1]:
        lines += _offer(
            "If the rules are wrong, run this in the shell:", mending.changing_rules(rules)
        )
    if not diagnosis.suspects:
        latest = answers[max(diagnosis.recheck, default=0) - 1]
        lead = "Give a wrong one again with its right score, or take it back:"
        return lines + _offer(lead, mending.removing(latest.guess))
    first = diagnosis.suspects[0]
    likeliest = Answer(first.answer.guess, *first.fixes[0][0])
    lines += _offer("If a guess is mistyped, take it back:", mending.removing(likeliest.guess))
    return lines + _offer("To make the first change above:", mending.correcting([likeliest]))


def _other_rules(diagnosis: Diagnosis, orders: Sequence[str]) -> list[str]:
    lines = []
    if diagnosis.exchanged:
        option = " (--order cows-bulls)" if "cows-bulls" in orders else ""
        lines.append(f"They all fit with bulls and cows exchanged{option}.")
    totals = [f"--order {order}" for order in orders if "total" in order]
    for option in totals + _fitting_options(diagnosis):
        change = option if option.startswith("without") else f"with {option}"
        lines.append(f"They all fit {change}.")
    return lines


def _misscored_json(error: MisscoredError) -> Json:
    spell = error.source.rules.spell
    wrong = [
        {"answer": number, "guess": spell(answer.guess), "bulls": bulls, "cows": cows}
        for number, answer, (bulls, cows) in error.wrong
    ]
    return {"wrong": wrong}


def _rescorings(error: MisscoredError, mending: Mending) -> list[str]:
    mended = [Answer(answer.guess, *right) for _, answer, right in error.wrong]
    lines, lead = [], "To mend the saved game:"
    if any(answer.wins for answer in error.source.answers):
        lines = _offer("If the win is the slip, take it back:", mending.removing(error.secret))
        lead = "If not, this ends the game:"
    return lines + _offer(lead, mending.correcting(mended))


def _offer(lead: str, typed: str) -> list[str]:
    return [lead, f"  {typed}"]


def _fitting_options(diagnosis: Diagnosis) -> list[str]:
    """The changes to the rule options that make the answers fit. Scripts get these words too."""
    return [_changed_option(diagnosis.rules, looser) for looser in diagnosis.would_fit]


def _changed_option(rules: Rules, looser: Rules) -> str:
    if looser.words != rules.words:
        return "without --words"
    if looser.repeats != rules.repeats:
        return "without --no-repeats" if rules.palette.names else "--repeats"
    if looser.leading_zero != rules.leading_zero:
        return "without --no-leading-zero"
    return f"--symbols {spell_symbols(looser.symbols)}"


def _suspect_json(rules: Rules, suspect: Suspect) -> Json:
    return {
        "answer": suspect.number,
        "guess": rules.spell(suspect.answer.guess),
        "fixes": [
            {"bulls": bulls, "cows": cows, "remaining": remaining}
            for (bulls, cows), remaining in suspect.fixes
        ],
    }
