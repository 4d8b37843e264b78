"""The coach's words on a position: how a player's ideas and marks stand up."""

from collections.abc import Sequence

from rich.text import Text

from bullscows.actions.checking import CheckedMarks
from bullscows.coach.ideas import Idea
from bullscows.solver.weighing import Trial
from bullscows.views.facts import clauses
from bullscows.views.layout import hanging, stacked, table
from bullscows.views.messages import cited
from bullscows.views.pen import Pen
from bullscows.views.theme import BAD, FADED, GOOD, STRONG, WARNING


def ideas_view(ideas: Sequence[Idea], pen: Pen, noun: str) -> Text:
    def figure(trial: Trial, value: float | None) -> Text:
        if value is None:
            return Text("?")
        return Text(f"{value:.2f}" if trial.proven else f"~{value:.2f}")

    def can_win(idea: Idea) -> Text:
        why = cited(noun, idea.conflicts) if idea.conflicts else "the rules"
        return Text("yes" if idea.trial.possible else f"no: {why}")

    trials = [idea.trial for idea in ideas]
    columns = {
        "Your idea": [pen.code(trial.guess, STRONG) for trial in trials],
        "Verdict": [Text(idea.verdict) for idea in ideas],
        "Guesses": [figure(trial, trial.expected) for trial in trials],
        "Cost": [figure(trial, trial.cost) for trial in trials],
        "Most left": [Text(f"{trial.worst:,}") for trial in trials],
        "Can win": [can_win(idea) for idea in ideas],
    }
    return table(columns, right=("Guesses", "Cost", "Most left"))


def checked_view(checked: CheckedMarks, pen: Pen) -> Text:
    if not (checked.wrong or checked.unproven):
        if checked.proven:
            return Text("The answers prove every mark.", GOOD)
        return Text("Nothing is marked.")
    kinds = [
        ("Wrong", BAD, "no code that fits the answers agrees", checked.wrong),
        ("Not proven", WARNING, "some codes that fit the answers disagree", checked.unproven),
    ]
    return stacked(
        stacked(
            [
                Text.assemble((name, f"{STRONG} {style}"), (f": {meaning}", FADED)),
                *(hanging("  ", Text(clause), pen.width) for clause in clauses(pen.rules, facts)),
            ]
        )
        for name, style, meaning, facts in kinds
        if facts
    )
