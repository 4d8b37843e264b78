"""Answers that cannot all be right. People get a refusal that points at the wrong one.

So these presenters print nothing: they give the refusal, and the JSON that scripts get beside it.
"""

from typing import NamedTuple

from bullscows.actions.contradictions import Contradiction
from bullscows.actions.secrets import MisscoredError
from bullscows.cli.answers.mending import Mending
from bullscows.cli.presenters.formats import Json
from bullscows.coach.contradictions import Diagnosis, Suspect
from bullscows.core.errors import ContradictionError
from bullscows.core.rules import Answer, Rules, spell_symbols
from bullscows.views.messages import count, describe_rules, describe_score

_FIXES_SHOWN = 3


class ContradictionPresenter(NamedTuple):
    contradiction: Contradiction

    def as_json(self) -> Json:
        diagnosis = self.contradiction.diagnosis
        return {
            "remaining": 0,
            "suspects": [_suspect_json(diagnosis.rules, it) for it in diagnosis.suspects],
            "would_fit": _fitting_options(diagnosis),
            "exchanged": diagnosis.exchanged,
            "recheck": diagnosis.recheck,
        }

    def refusal(self, mending: Mending | None) -> ContradictionError:
        rules = self.contradiction.source.rules
        lines = [f"No code of {describe_rules(rules)} fits these answers."]
        lines += [*self._other_rules(), *self._suspects()]
        return ContradictionError("\n".join(lines + (self._mends(mending) if mending else [])))

    def _mends(self, mending: Mending) -> list[str]:
        source, diagnosis, _ = self.contradiction
        lines = []
        for rules in diagnosis.would_fit[:1]:
            lines += _offer("If the rules are wrong:", mending.changing_rules(rules))
        if not diagnosis.suspects:
            latest = source.answers[max(diagnosis.recheck) - 1]
            lead = "Give a wrong one again with its right score, or take it back:"
            return lines + _offer(lead, mending.removing(latest.guess))
        first = diagnosis.suspects[0]
        likeliest = Answer(first.answer.guess, *first.fixes[0][0])
        lines += _offer("If a guess is mistyped, take it back:", mending.removing(likeliest.guess))
        return lines + _offer("To make the first change above:", mending.correcting([likeliest]))

    def _other_rules(self) -> list[str]:
        _, diagnosis, orders = self.contradiction
        lines = []
        if diagnosis.exchanged:
            option = " (--order cows-bulls)" if "cows-bulls" in orders else ""
            lines.append(f"They all fit with bulls and cows exchanged{option}.")
        totals = [f"--order {order}" for order in orders if "total" in order]
        for option in totals + _fitting_options(diagnosis):
            change = option if option.startswith("without") else f"with {option}"
            lines.append(f"They all fit {change}.")
        return lines

    def _suspects(self) -> list[str]:
        source, diagnosis, _ = self.contradiction
        if not diagnosis.suspects:
            return [
                f"No single change helps. Recheck at least {len(diagnosis.recheck)}, such as:",
                *(_named(source.rules, at, source.answers[at - 1]) for at in diagnosis.recheck),
            ]
        if len(diagnosis.suspects) == 1:
            lines = ["Changing this one makes them fit:"]
        else:
            lines = ["Changing any one of these makes them fit, likeliest first:"]
        for suspect in diagnosis.suspects:
            lines += _suspect_lines(source.rules, suspect)
        return lines


class MisscoredPresenter(NamedTuple):
    error: MisscoredError

    def as_json(self) -> Json:
        spell = self.error.source.rules.spell
        wrong = [
            {"answer": number, "guess": spell(answer.guess), "bulls": bulls, "cows": cows}
            for number, answer, (bulls, cows) in self.error.wrong
        ]
        return {"wrong": wrong}

    def refusal(self, mending: Mending | None) -> ContradictionError:
        rules, secret, wrong = self.error.source.rules, self.error.secret, self.error.wrong
        lines = [f"The code {rules.spell(secret)} does not fit {count(len(wrong), 'answer')}:"]
        for number, answer, right in wrong:
            lines += [_named(rules, number, answer), f"    should be {describe_score(right)}"]
        if mending:
            mended = [Answer(answer.guess, *right) for _, answer, right in wrong]
            lines += _offer("If the win is the slip, take it back:", mending.removing(secret))
            lines += _offer("If not, this ends the game:", mending.correcting(mended))
        return ContradictionError("\n".join(lines))


def _offer(lead: str, typed: list[str]) -> list[str]:
    return [lead, *(f"  {line}" for line in typed)] if typed else []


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


def _suspect_lines(rules: Rules, suspect: Suspect) -> list[str]:
    lines = [_named(rules, suspect.number, suspect.answer)]
    for index, (score, remaining) in enumerate(suspect.fixes[:_FIXES_SHOWN]):
        lead = "or" if index else "should be"
        lines.append(f"    {lead:>9} {describe_score(score)} ({count(remaining, 'code')} left)")
    if hidden := suspect.fixes[_FIXES_SHOWN:]:
        lines.append(f"    {'or':>9} {count(len(hidden), 'less likely score')}")
    return lines


def _named(rules: Rules, number: int, answer: Answer) -> str:
    return f"  answer {number}, {rules.spell(answer.guess)}: {describe_score(answer.score)}"
