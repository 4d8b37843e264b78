"""The coach's words on a position: why facts are certain, and how ideas and marks stand up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, conflicts
from bullscows.game.notes import Checked, Fact, Mark
from bullscows.views.codes import drawn
from bullscows.views.layout import hanging, stacked, table
from bullscows.views.messages import cited, joined, verdict
from bullscows.views.theme import BAD, FADED, GOOD, STRONG, WARNING

if TYPE_CHECKING:
    from bullscows.solver.weighing import Trial


def reasons_view(reasons: Mapping[Fact, list[int]], palette: Palette, width: int) -> Text:
    """The facts under the answers that force them, less those that plainly follow from others."""
    by_answers: dict[tuple[int, ...], list[Fact]] = {}
    for fact, numbers in reasons.items():
        if not any(_implies(other, fact) for other in reasons):
            by_answers.setdefault(tuple(numbers), []).append(fact)
    lines = [Text("Why", STRONG)]
    for key in sorted(by_answers, key=lambda numbers: numbers[::-1]):
        source = cited("Answer", key) if key else "The rules"
        told = "; ".join(_clauses(by_answers[key], palette))
        lines.append(hanging("", Text.assemble((f"{source}: ", FADED), f"{told}."), width, 2))
    return stacked(lines) if by_answers else Text("Nothing is certain yet.", FADED)


def trials_view(
    trials: Sequence["Trial"], answers: Sequence[Answer], palette: Palette, within: int | None
) -> Text:
    def figure(trial: "Trial", value: float | None) -> Text:
        return Text("?" if value is None else "~" * (not trial.proven) + f"{value:.2f}")

    def can_win(trial: "Trial") -> Text:
        numbers = conflicts(answers, trial.guess)
        why = cited("answer", numbers) if numbers else "the rules"
        return Text("yes" if trial.possible else f"no: {why}")

    columns = {
        "Your idea": [drawn(trial.guess, palette, STRONG) for trial in trials],
        "Verdict": [
            Text(verdict(it.cost, last=within == 1, possible=it.possible)) for it in trials
        ],
        "Guesses": [figure(trial, trial.expected) for trial in trials],
        "Cost": [figure(trial, trial.cost) for trial in trials],
        "Most left": [Text(f"{trial.worst:,}") for trial in trials],
        "Can win": [can_win(trial) for trial in trials],
    }
    note = [Text("These figures suppose no limit on guesses.", FADED)] if within else []
    return stacked([table(columns, right=("Guesses", "Cost", "Most left")), *note])


def checked_view(checked: Checked, marked: bool, width: int) -> Text:
    if not any(checked):
        return Text("The answers prove every mark.", GOOD) if marked else Text("Nothing is marked.")
    kinds = [
        ("Wrong", BAD, "no code that fits the answers agrees", checked.wrong),
        ("Not proven", WARNING, "some codes that fit the answers disagree", checked.unproven),
    ]
    return stacked(
        stacked(
            [
                Text.assemble((name, f"{STRONG} {style}"), (f": {meaning}", FADED)),
                *(hanging("  ", Text(clause), width) for clause in _clauses(facts, NO_NAMES)),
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


def _clauses(facts: Iterable[Fact], palette: Palette) -> Iterator[str]:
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
        yield f"{joined(map(palette.spell, named))} {'are' if named[1:] else 'is'} {where}"
