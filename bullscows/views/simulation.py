"""The figures of a simulation, beside its chart of guesses."""

from collections.abc import Mapping

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.views.layout import facts, flowed, stacked
from bullscows.views.simulation_output import tally_json
from bullscows.views.statistics import bar_chart
from bullscows.views.theme import DOT, FADED, STRONG
from bullscows.views.words import count, rules_words


def simulation_view(strategy: str, rules: Rules, tally: Mapping[int, int], width: int) -> Text:
    figures = tally_json(tally)
    title = Text.assemble((strategy.capitalize(), STRONG), (f" {DOT} {rules_words(rules)}", FADED))
    rows = {
        "Secrets": f"{figures['secrets']:,}",
        "Total": count(figures["total"], "guess"),
        "Average": f"{figures['average']:.4f}",
        "Worst": f"{figures['worst']:,}",
    }
    chart = stacked([Text("Guesses per secret", FADED), bar_chart(tally, width)])
    summary = facts((Text(label, FADED), Text(value)) for label, value in rows.items())
    return stacked([title, flowed(summary, chart, width, gap=6)])
