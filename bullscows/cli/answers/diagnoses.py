"""Answers that cannot all be right: the refusal that a person gets, and the JSON for a script."""

from typing import NamedTuple

from bullscows.actions.contradictions import Contradiction
from bullscows.actions.secrets import MisscoredError
from bullscows.cli.answers.mending import Mending
from bullscows.cli.presenters.formats import Json
from bullscows.coach.contradictions import Diagnosis, Suspect
from bullscows.core.errors import ContradictionError
from bullscows.core.rules import Answer, Rules, spell_symbols
from bullscows.views.contradictions import misscored_lines, suspect_lines
from bullscows.views.messages import describe_rules


class Contradicted(NamedTuple):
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
        source, diagnosis, _ = self.contradiction
        lines = [f"No code of {describe_rules(source.rules)} fits these answers."]
        lines += [*self._other_rules(), *suspect_lines(source.rules, source.answers, diagnosis)]
        return ContradictionError("\n".join(lines + (self._mends(mending) if mending else [])))

    def _mends(self, mending: Mending) -> list[str]:
        source, diagnosis, _ = self.contradiction
        lines = []
        for rules in diagnosis.would_fit[:1]:
            lines += _offer(
                "If the rules are wrong, run this in the shell:", mending.changing_rules(rules)
            )
        if not diagnosis.suspects:
            latest = source.answers[max(diagnosis.recheck, default=0) - 1]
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


class Misscored(NamedTuple):
    error: MisscoredError

    def as_json(self) -> Json:
        spell = self.error.source.rules.spell
        wrong = [
            {"answer": number, "guess": spell(answer.guess), "bulls": bulls, "cows": cows}
            for number, answer, (bulls, cows) in self.error.wrong
        ]
        return {"wrong": wrong}

    def refusal(self, mending: Mending | None) -> ContradictionError:
        lines = misscored_lines(self.error)
        if mending:
            mended = [Answer(answer.guess, *right) for _, answer, right in self.error.wrong]
            lead = "To mend the saved game:"
            if any(answer.wins for answer in self.error.source.answers):
                win = self.error.secret
                lines += _offer("If the win is the slip, take it back:", mending.removing(win))
                lead = "If not, this ends the game:"
            lines += _offer(lead, mending.correcting(mended))
        return ContradictionError("\n".join(lines))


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
