"""The coach's words on a position: why facts are certain, and how ideas and marks stand up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.text import Text

from bullscows.actions.checking import CheckedMarks
from bullscows.coach.ideas import Idea
from bullscows.game.notes import Fact, Mark
from bullscows.solver.weighing import Trial
from bullscows.views.layout import hanging, stacked, table
from bullscows.views.messages import cited, joined
from bullscows.views.pen import Pen
from bullscows.views.theme import BAD, FADED, GOOD, STRONG, WARNING


def reasons_view(reasons: Mapping[Fact, list[int]], pen: Pen) -> Text:
    """The facts under the answers that force them, less those that plainly follow from others."""
    by_answers: dict[tuple[int, ...], list[Fact]] = {}
    for fact, numbers in reasons.items():
        if not any(_implies(other, fact) for other in reasons):
            by_answers.setdefault(tuple(numbers), []).append(fact)
    lines = [Text("Why", STRONG)]
    for key in sorted(by_answers, key=lambda numbers: numbers[::-1]):
        source = cited("Answer", key) if key else "The rules"
        told = "; ".join(_clauses(by_answers[key], pen))
        lines.append(hanging("", Text.assemble((f"{source}: ", FADED), f"{told}."), pen.width, 2))
    return stacked(lines) if by_answers else Text("Nothing is certain yet.", FADED)


def ideas_view(ideas: Sequence[Idea], pen: Pen) -> Text:
    def figure(trial: Trial, value: float | None) -> Text:
        if value is None:
            return Text("?")
        return Text(f"{value:.2f}" if trial.proven else f"~{value:.2f}")

    def can_win(idea: Idea) -> Text:
        why = cited("answer", idea.conflicts) if idea.conflicts else "the rules"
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
                *(hanging("  ", Text(clause), pen.width) for clause in _clauses(facts, pen)),
            ]
        )
        for name, style, meaning, facts in kinds
        if facts
    )


def _implies(fact: Fact, other: Fact) -> bool:
    """Whether one fact makes another too obvious to mention."""
    if fact.place is None:
        return fact.state == "out" and other.symbol == fact.symbol and other.place is not None
    same_place = other.place == fact.place and other.state == "out"
    return fact.state == "in" and (same_place or other == Fact(fact.symbol, None, "in"))


def _clauses(facts: Iterable[Fact], pen: Pen) -> Iterator[str]:
    """`4 and 5 are not in the code`, `2 is in place 1`, `7 is not in place 1 or 3`."""
    places: dict[tuple[str, Mark, bool], list[int]] = {}
    for symbol, place, state in facts:
        places.setdefault((symbol, state, place is None), []).extend([place] if place else [])
    symbols: dict[str, list[str]] = {}
    for (symbol, state, _), numbers in places.items():
        word = "or" if state == "out" else "and"
        where = f"place {joined(map(str, numbers), word)}" if numbers else "the code"
        symbols.setdefault(f"{'not ' * (state == 'out')}in {where}", []).append(symbol)
    for where, named in symbols.items():
        yield f"{joined(map(pen.spell, named))} {'are' if named[1:] else 'is'} {where}"
