"""A hint."""

from typing import NamedTuple

from bullscows.actions.advice import Advice, Explanation
from bullscows.cli.output import Output
from bullscows.cli.presenters.codes import spelled_codes
from bullscows.cli.presenters.formats import (
    Json,
    answer_json,
    fact_json,
    left_json,
    marks_json,
    tab_lines,
)
from bullscows.coach.ideas import Idea
from bullscows.core.rules import Rules


class AdvicePresenter(NamedTuple):
    advice: Advice
    with_codes: bool = False
    """Whether the JSON also lists the codes left."""

    def print_json(self, out: Output) -> None:
        advice, rules = self.advice, self.advice.source.rules
        value = _hint_json(advice)
        if advice.chance:
            value |= {"within": advice.chance.within, "chance": advice.chance.share}
        value |= left_json(advice.left.count) | left_json(advice.opponent_remaining, "opponent_")
        if advice.ideas:
            value["tried"] = [_idea_json(rules, idea) for idea in advice.ideas]
        if advice.explanation:
            value |= _explanation_json(rules, advice.explanation)
        if self.with_codes:
            value["codes"] = spelled_codes(advice.left)
        out.json_line(value)

    def print_plain(self, out: Output) -> None:
        advice, rules = self.advice, self.advice.source.rules
        if advice.explanation:  # It is for a person to read, even in a pipe.
            self.print_picture(out)
            return
        out.line(rules.spell(advice.hint.guess))
        if rows := [_idea_json(rules, idea) for idea in advice.ideas]:
            out.lines(tab_lines(rows[0], rows))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.advice import advice_view

        advice, rules = self.advice, self.advice.source.rules
        out.draw(advice_view(advice, out.pen(rules), "For one of those, add --possible."))


def _hint_json(advice: Advice) -> Json:
    hint, rules = advice.hint, advice.source.rules
    return {
        "guess": rules.spell(hint.guess),
        "possible": hint.possible,
        "remaining": hint.remaining,
        "expected": hint.expected,
        "proven": hint.proven,
        "answers": [answer_json(rules, answer) for answer in advice.source.answers],
    }


def _idea_json(rules: Rules, idea: Idea) -> Json:
    trial = idea.trial
    return {
        "guess": rules.spell(trial.guess),
        "possible": trial.possible,
        "conflicts": idea.conflicts,
        "expected": trial.expected,
        "cost": trial.cost,
        "worst": trial.worst,
        "proven": trial.proven,
    }


def _explanation_json(rules: Rules, explanation: Explanation) -> Json:
    return {
        "certain": marks_json(rules, explanation.certain),
        "reasons": [
            fact_json(rules, fact) | {"answers": numbers}
            for fact, numbers in explanation.reasons.items()
        ],
    }
