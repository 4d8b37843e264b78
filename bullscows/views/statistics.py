"""A player's records and a strategy's figures, each with its chart of guesses."""

from collections.abc import Mapping

from rich.text import Text

from bullscows.game.stats import Category, Record, Stats
from bullscows.views.layout import facts, flowed, padded, stacked
from bullscows.views.theme import ACCENT, BAR, DOT, FADED, STRONG
from bullscows.views.words import count

_FACTS_WIDTH = 30
_LONGEST_BAR = 30
_MOST_ROWS = 15


def statistics(stats: Stats, width: int) -> Text:
    if not stats:
        return Text("No finished games yet.")
    return stacked((record_card(*item, width) for item in stats.items()), gap=1)


def record_card(category: Category, record: Record, width: int) -> Text:
    mode, difficulty = category
    title = Text.assemble(
        (f"{mode.capitalize()} {DOT} {difficulty}", STRONG),
        (f" {DOT} {count(record.games, 'game')}", FADED),
    )
    rows = {"Wins": f"{record.wins:,} ({record.win_rate:.0%})", "Losses": f"{record.losses:,}"}
    if mode == "duel":
        rows["Draws"] = f"{record.draws:,}"
    rows["Streak"] = f"{record.streak:,} (best {record.best_streak:,})"
    if record.best is None:
        return stacked([title, _facts(rows)])
    rows["Fewest"] = count(record.best, "guess")
    chart = stacked([Text("Guesses per win", FADED), bar_chart(record.guesses, width)])
    return stacked([title, flowed(_facts(rows), chart, width, gap=0)])


def bar_chart(tally: Mapping[int, int], width: int) -> Text:
    """A bar for each key of a tally that is not empty. Short gaps between keys get empty rows."""
    span = range(min(tally), max(tally) + 1)
    keys = span if len(span) <= _MOST_ROWS else sorted(tally)
    most = max(tally.values())
    key_width = max(2, len(str(span[-1])))
    # Small counts get short bars: one win across the whole width would look like a landslide.
    longest = min(_LONGEST_BAR, 3 * most, width - key_width - len(f"  {most:,}"))

    def row(key: int) -> Text:
        number = tally.get(key, 0)
        bar = BAR * max(1, round(longest * number / most)) + " " if number else ""
        figure = (f"{number:,}", "") if number else (DOT, FADED)
        return Text.assemble((f"{key:>{key_width}} ", FADED), (bar, ACCENT), figure)

    return stacked(map(row, keys))


def _facts(rows: Mapping[str, str]) -> Text:
    # One width for every card lines their charts up down the page.
    lines = facts((Text(label, FADED), Text(value)) for label, value in rows.items()).split()
    return stacked(padded(line + " ", _FACTS_WIDTH) for line in lines)
