"""Reasoning: all the steps, or a nudge towards the next."""

from typing import NamedTuple

from bullscows.actions.nudges import Nudge
from bullscows.actions.steps import Walkthrough
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, fact_json, left_json
from bullscows.reasoning.telling import Step
from bullscows.views.nudges import describe_nudge
from bullscows.views.sentences import Narrator, narrator_of

_HOW_TO_SOLVE = "For the best guess, ask 'bullscows solve'."


class WalkthroughPresenter(NamedTuple):
    walkthrough: Walkthrough

    def print_json(self, out: Output) -> None:
        source, left, steps = self.walkthrough
        narrator = narrator_of(source, left, steps)
        out.json_line(
            {
                "remaining": None,
                **left_json(left.count),
                "level": self.walkthrough.level,
                "steps": [step_json(step, narrator) for step in steps if not step.counting],
                "counts": [count_json(step, narrator) for step in steps if step.counting],
            }
        )

    def print_plain(self, out: Output) -> None:
        source, left, steps = self.walkthrough
        out.lines(narrator_of(source, left, steps).numbered_lines(steps))
        if not steps:
            out.message("There is no step to take yet.")

    def print_picture(self, out: Output) -> None:
        from bullscows.views.advice import answers_view
        from bullscows.views.steps import walkthrough_view

        source = self.walkthrough.source
        pen = out.pen(source.rules)
        if source.answers:
            out.draw(answers_view(source, pen) + "\n")
        out.draw(walkthrough_view(self.walkthrough, pen))


class NudgePresenter(NamedTuple):
    nudge: Nudge

    def print_json(self, out: Output) -> None:
        nudge = self.nudge
        step, narrator = nudge.step, narrator_of(nudge.source, nudge.left)
        out.json_line(
            {
                "kind": nudge.kind,
                "answers": nudge.answers,
                "text": self._text(),
                "step": step_json(step, narrator) if step and nudge.kind == "step" else None,
                "count": count_json(step, narrator) if step and nudge.kind == "count" else None,
            }
        )

    def print_plain(self, out: Output) -> None:
        out.line(self._text())

    def print_picture(self, out: Output) -> None:
        from bullscows.views.steps import nudge_view

        nudge = self.nudge
        out.draw(nudge_view(nudge, out.pen(nudge.source.rules), _HOW_TO_SOLVE))
        out.suggest("guess CODE" if nudge.kind == "none" else "hint")

    def _text(self) -> str:
        return describe_nudge(self.nudge, _HOW_TO_SOLVE)


def count_json(step: Step, narrator: Narrator) -> Json:
    assert step.counting
    symbols, least, most = step.counting.result
    return {
        "symbols": [narrator.rules.spell(symbol) for symbol in symbols],
        "least": least,
        "most": most,
        "answers": step.answers,
        "text": narrator.text(step),
    }


def step_json(step: Step, narrator: Narrator) -> Json:
    rules = narrator.rules
    value: Json = {
        "rule": step.rule,
        "answers": step.answers,
        "uses": [fact_json(rules, fact) for fact in step.uses],
        "facts": [fact_json(rules, fact) for fact in step.facts],
        "text": narrator.text(step),
    }
    if step.supposed:
        value["suppose"] = fact_json(rules, step.supposed)
        value["steps"] = [step_json(inner, narrator) for inner in step.steps]
    return value
