"""The list of past games, and the trend of what their guesses cost."""

from collections.abc import Sequence
from statistics import fmean

from rich.text import Text

from bullscows.actions.past_games import Listed
from bullscows.gamefile.history import Summary
from bullscows.views.layout import stacked, table, width_of
from bullscows.views.messages import count
from bullscows.views.theme import ACCENT, BAD, BAR, DOT, FADED, GOOD, STRONG

_LONGEST_BAR = 16
_FEWEST_FOR_TREND = 4
# A smaller change in the average cost is reported as none.
_STEADY = 0.05


def history_view(games: Sequence[Listed], graded: bool, width: int) -> Text:
    if not games:
        return Text("No finished games yet.")
    summaries = [game.summary for game in games]
    columns = {
        "#": [Text(str(game.number), FADED) for game in summaries],
        "Finished": [Text(f"{game.finished.astimezone():%Y-%m-%d %H:%M}") for game in summaries],
        "Game": [_kind(game) for game in summaries],
        "Result": [_status(game) for game in summaries],
        "Guesses": [Text(f"{game.guesses:,}") for game in summaries],
    }
    if graded:
        columns["Cost"] = [_figure(game, game.cost, ".2f") for game in games]
        columns["Luck"] = [_figure(game, game.luck, "+z.2f") for game in games]
    figures = ("#", "Guesses", "Cost", "Luck")
    for spare in ("Finished", "Game"):
        if width_of(rows := table(columns, right=figures)) <= width:
            break
        del columns[spare]
    else:
        rows = table(columns, right=figures)
    return stacked([rows, _trend(games, width)], gap=1) if graded else rows


def _kind(game: Summary) -> Text:
    remarks = ["retry" if game.retry else "practice"] if game.practice or game.retry else []
    if game.other_rules:
        remarks.append("other rules")
    if game.hints:
        remarks.append(count(game.hints, "hint"))
    aside = f" ({', '.join(remarks)})" if remarks else ""
    return Text.assemble(f"{game.mode} {game.difficulty or ''}".strip(), (aside, FADED))


def _status(game: Summary) -> Text:
    return Text(game.status, {"won": GOOD, "lost": BAD}.get(game.status, ""))


def _figure(game: Listed, figure: float | None, form: str) -> Text:
    if figure is None:
        return Text(DOT, FADED)
    return Text("~" * (not game.proven) + format(figure, form))


def _trend(games: Sequence[Listed], width: int) -> Text:
    """The average cost in a few equal runs of games, as bars, and which way it is going."""
    legend = Text(
        "Cost is the guesses that your choices lost, and luck those that the answers saved."
        + " ~ marks an estimate." * any(game.cost and not game.proven for game in games),
        FADED,
    )
    # A game that is given up early costs little, however it was played.
    real = [
        (game.summary.number, game.cost)
        for game in games
        if game.cost is not None
        and not (game.resigned or game.summary.practice or game.summary.hints)
    ]
    if len(real) < _FEWEST_FOR_TREND:
        wanted = f"A trend needs {_FEWEST_FOR_TREND} whole games, with no hints and no practice."
        return stacked([legend, Text(wanted, FADED)])
    parts = min(5, len(real))
    runs = [real[at * len(real) // parts : (at + 1) * len(real) // parts] for at in range(parts)]
    means = [fmean(cost for _, cost in run) for run in runs]
    labels = [Text("-".join(map(str, sorted({run[0][0], run[-1][0]}))), FADED) for run in runs]
    scale = min(_LONGEST_BAR, width // 3) / (max(means) or 1)
    bars = [Text.assemble((BAR * round(mean * scale), ACCENT), f" {mean:.2f}") for mean in means]
    half = len(real) // 2
    early, late = (fmean(cost for _, cost in part) for part in (real[:half], real[half:]))
    way = "steady" if abs(late - early) < _STEADY else "falling" if late < early else "rising"
    heading = Text.assemble(
        (f"Your cost is {way}", f"{STRONG} {GOOD if way == 'falling' else ''}".strip()),
        f": {early:.2f} a game in the earlier half, and {late:.2f} since.",
    )
    chart = table({"Games": labels, "Cost a game": bars}, right=["Games"])
    return stacked([stacked([heading, chart]), legend], gap=1)
