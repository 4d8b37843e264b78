"""A hint for a person: the answers as read, what is left, the guess, and why."""

from collections.abc import Sequence

from rich.text import Text

from bullscows.actions.hints import Advice
from bullscows.core.errors import quoted
from bullscows.core.palette import Palette
from bullscows.core.rules import Answer
from bullscows.game.notes import Marks
from bullscows.solver import Hint
from bullscows.solver.position import Position
from bullscows.views.codes import answer_table, drawn
from bullscows.views.diagnosis import describe_game
from bullscows.views.game_formats import answer_line
from bullscows.views.grid import CELLS, grid
from bullscows.views.layout import beside, flowed, stacked, width_of
from bullscows.views.messages import count, describe_chance, describe_opponent
from bullscows.views.notepad import numbered, score_cells
from bullscows.views.theme import ACCENT, BAR, DOT, FADED, GOOD, STRONG, TICK

_FEW_CODES = 24
_FEW_NAMED_CODES = 8
_LONGEST_BAR = 20
_SHORTEST_QUOTE = 8


def read_answers(
    answers: Sequence[Answer], texts: Sequence[str], palette: Palette, width: int
) -> Text:
    """The answers as read, beside the user's own words if those differ."""
    pad = numbered(answer_table(answers, palette), ["#", *range(1, len(answers) + 1)])
    room = width - width_of(pad) - len("  '...'")
    plain = [answer_line(palette.spell_answer(answer)) for answer in answers]
    if room < _SHORTEST_QUOTE or list(texts) in ([], plain):
        return pad
    quotes = ["Read from", *(quoted(" ".join(text.split()), room) for text in texts)]
    return beside(pad, stacked(Text(quote, FADED) for quote in quotes), gap=2)


def hint_view(
    position: Position, advice: Advice, possible_only: bool, palette: Palette, opponent: int | None
) -> Text:
    """`opponent` is how many codes the computer has left, in a duel."""
    left = [codes_left(position, palette)]
    if opponent is not None:
        left.append(Text(describe_opponent(opponent), FADED))
    return stacked([stacked(left), _suggestion(position, advice, possible_only, palette)], gap=1)


def explanation(
    position: Position, hint: Hint, certain: Marks, palette: Palette, width: int
) -> Text:
    """The grid of what is certain, and how the hint splits the codes left."""
    rules = position.space.rules
    marks = _named_grid(certain, palette) if palette.names else grid(rules, certain, width)
    known = stacked([Text("What is certain", STRONG), marks])
    return flowed(known, _split(position, hint, palette), width, gap=5)


def codes_left(position: Position, palette: Palette, most: int = 0) -> Text:
    """How many codes are left, and the first `most` of them, or else all if they are few."""
    rules = describe_game(position.space.rules, palette)
    left = count(len(position), "code") + " left" * bool(position.answers)
    lines = [Text.assemble((left, STRONG), (f" {DOT} {rules}", FADED))]
    if most or 1 < len(position) <= (_FEW_NAMED_CODES if palette.names else _FEW_CODES):
        codes = position.space.texts(position.codes[: most or None])
        lines.append(Text("\n" if palette.names else " ").join(drawn(c, palette) for c in codes))
        if unlisted := len(position) - len(codes):
            lines.append(Text(f"and {unlisted:,} more", FADED))
    return stacked(lines)


def _named_grid(certain: Marks, palette: Palette) -> Text:
    """A row for each colour, since names are too long to head columns."""
    names = stacked([Text(), *(drawn(symbol, palette) for symbol in palette.symbols)])
    places = "".join(f"{place:>2}" for place in range(1, len(certain.rows)))
    rows = [Text(f"In code  Place{places}", FADED)]
    for symbol in palette.symbols:
        in_code, *in_places = (Text(*CELLS[row.get(symbol)]) for row in certain.rows)
        rows.append(Text.assemble("   ", in_code, " " * 11, Text(" ").join(in_places)))
    return beside(names, stacked(rows), gap=2)


def _suggestion(position: Position, advice: Advice, possible_only: bool, palette: Palette) -> Text:
    hint = advice.hint
    guess = drawn(hint.guess, palette, f"{STRONG} {ACCENT}")
    if hint.remaining == 1:
        return Text.assemble("The code is ", guess, ".")
    among = " that can win" * possible_only
    standing = (
        (f"{TICK} proven best{among}", GOOD)
        if hint.proven
        else (f"best found{among}, not proven", FADED)
    )
    lines = [Text.assemble("Try ", guess, "  ", standing)]
    if advice.within is not None:
        return stacked([*lines, Text(describe_chance(advice))])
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


def _split(position: Position, hint: Hint, palette: Palette) -> Text:
    parts = sorted((branch.answers[-1], len(branch)) for branch in position.branches(hint.guess))
    largest = max(size for _, size in parts)
    lines = [
        Text(f"How {palette.spell(hint.guess)} splits the codes", STRONG),
        Text("Bulls Cows  Codes left", FADED),
    ]
    for answer, size in parts:
        bar = BAR * max(1, round(min(_LONGEST_BAR, largest) * size / largest))
        score = Text.assemble(" ", score_cells(answer.score))
        lines.append(
            Text.assemble(score, "  ", (bar, ACCENT), f" {size:,}", (" win" * answer.wins, GOOD))
        )
    return stacked(lines)
