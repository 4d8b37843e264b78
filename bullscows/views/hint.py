"""A hint for a person: the answers as read, what is left, the guess, and why."""

from collections.abc import Sequence

from rich.text import Text

from bullscows.core.errors import quoted
from bullscows.core.rules import Answer
from bullscows.game.marks import Marks
from bullscows.solver import Hint
from bullscows.solver.position import Position
from bullscows.views.grid import grid
from bullscows.views.layout import beside, flowed, stacked, width_of
from bullscows.views.notepad import answer_column, numbered, score_cells
from bullscows.views.shapes import answer_line
from bullscows.views.theme import ACCENT, BAR, DOT, FADED, GOOD, STRONG, TICK
from bullscows.views.words import count, rules_words

_FEW_CODES = 24
_LONGEST_BAR = 20
_SHORTEST_QUOTE = 8


def read_answers(answers: Sequence[Answer], texts: Sequence[str], width: int) -> Text:
    """The notepad. Where an answer was written some other way, those words stand beside it."""
    pad = numbered(
        answer_column(answers, len(answers[0].guess)), ["#", *range(1, len(answers) + 1)]
    )
    room = width - width_of(pad) - len("  '...'")
    if room < _SHORTEST_QUOTE or list(texts) in ([], [answer_line(answer) for answer in answers]):
        return pad
    quotes = ["Read from", *(quoted(" ".join(text.split()), room) for text in texts)]
    return beside(pad, stacked(Text(quote, FADED) for quote in quotes), gap=2)


def hint_view(position: Position, hint: Hint, possible_only: bool) -> Text:
    return stacked([_left(position), _suggestion(position, hint, possible_only)], gap=1)


def explanation(position: Position, hint: Hint, certain: Marks, width: int) -> Text:
    """The grid of what is certain, and how the hint splits the codes left."""
    known = stacked([Text("What is certain", STRONG), grid(position.space.rules, certain, width)])
    return flowed(known, _split(position, hint), width, gap=5)


def _left(position: Position) -> Text:
    rules = rules_words(position.space.rules)
    left = count(len(position), "code") + " left" * bool(position.answers)
    lines = [Text.assemble((left, STRONG), (f" {DOT} {rules}", FADED))]
    if 1 < len(position) <= _FEW_CODES:
        lines.append(Text(" ".join(position.space.texts(position.codes))))
    return stacked(lines)


def _suggestion(position: Position, hint: Hint, possible_only: bool) -> Text:
    guess = (hint.guess, f"{STRONG} {ACCENT}")
    if hint.remaining == 1:
        return Text.assemble("The code is ", guess, ".")
    among = " that can win" * possible_only
    standing = (
        (f"{TICK} proven best{among}", GOOD)
        if hint.proven
        else (f"best found{among}, not proven", FADED)
    )
    lines = [Text.assemble("Try ", guess, "  ", standing)]
    if hint.expected is not None:
        lines.append(Text(f"{hint.expected:.2f} more guesses on average, counting this one."))
    if not hint.possible:
        most = count(max(map(len, position.branches(hint.guess))), "code")
        gain = "wins sooner on average" if hint.proven else "looks to win sooner"
        lines.append(
            Text(
                f"It cannot be the code, but its answer leaves at most {most}, "
                f"and it {gain} than any guess that can. For one of those, add --possible.",
                FADED,
            )
        )
    return stacked(lines)


def _split(position: Position, hint: Hint) -> Text:
    parts = sorted((branch.answers[-1], len(branch)) for branch in position.branches(hint.guess))
    largest = max(size for _, size in parts)
    lines = [
        Text(f"How {hint.guess} splits the codes", STRONG),
        Text("Bulls Cows  Codes left", FADED),
    ]
    for answer, size in parts:
        bar = BAR * max(1, round(min(_LONGEST_BAR, largest) * size / largest))
        score = Text.assemble(" ", score_cells(answer.score))
        lines.append(
            Text.assemble(score, "  ", (bar, ACCENT), f" {size:,}", (" win" * answer.wins, GOOD))
        )
    return stacked(lines)
