"""The best guess for a person: the answers as read, what is left, the guess, and why."""

from rich.text import Text

from bullscows.actions.advice import Advice, Explanation
from bullscows.actions.codes import CodesLeft
from bullscows.actions.source import Source
from bullscows.core.errors import quoted
from bullscows.views.board import grid_and_pad
from bullscows.views.checks import ideas_view
from bullscows.views.grid import grid
from bullscows.views.layout import beside, flowed, stacked, width_of
from bullscows.views.messages import (
    answer_line,
    count,
    describe_chance,
    describe_opponent,
    describe_rules,
)
from bullscows.views.notepad import numbered, score_cells
from bullscows.views.pen import Pen
from bullscows.views.sentences import answer_noun, narrator_of
from bullscows.views.steps import steps_view
from bullscows.views.theme import ACCENT, BAR, DOT, FADED, GOOD, STRONG, TICK

_FEW_CODES = 24
_FEW_NAMED_CODES = 8
_LONGEST_BAR = 20
_SHORTEST_QUOTE = 8


def advice_view(advice: Advice, pen: Pen, how_to_get_possible: str) -> Text:
    """`how_to_get_possible` is a sentence on how to ask for a guess that can win."""
    blocks = [answers_view(advice.source, pen)] if advice.source.answers else []
    blocks.append(_standing(advice, pen))
    blocks.append(_suggestion(advice, pen, how_to_get_possible))
    if advice.ideas:
        blocks.append(_ideas(advice, pen))
    if advice.explanation:
        blocks.append(_explanation(advice, advice.explanation, pen))
    return stacked(blocks, gap=1)


def answers_view(source: Source, pen: Pen) -> Text:
    """The answers as read, beside the user's own words if those differ."""
    answers, texts = source.answers, list(source.texts)
    table = numbered(pen.answers(answers), ["#", *range(1, len(answers) + 1)])
    room = pen.width - width_of(table) - len("  '...'")
    plain = [answer_line(source.rules, answer) for answer in answers]
    if room < _SHORTEST_QUOTE or texts in ([], plain):
        return table
    quotes = ["Read from", *(quoted(" ".join(text.split()), room) for text in texts)]
    return beside(table, stacked(Text(quote, FADED) for quote in quotes), gap=2)


def codes_view(left: CodesLeft, pen: Pen, most: int) -> Text:
    """How many codes are left, and the first `most` of them."""
    codes = left.listed(most)
    separator = "\n" if left.rules.palette.names else " "
    lines = [_count_left(left), Text(separator).join(map(pen.code, codes))]
    if unlisted := left.count - len(codes):
        lines.append(Text(f"and {unlisted:,} more", FADED))
    return stacked(lines)


def _count_left(left: CodesLeft) -> Text:
    codes = count(left.count, "code")
    heading = f"{codes} left" if left.has_answers else codes
    return Text.assemble((heading, STRONG), (f" {DOT} {describe_rules(left.rules)}", FADED))


def _standing(advice: Advice, pen: Pen) -> Text:
    left = advice.left
    few = _FEW_NAMED_CODES if left.rules.palette.names else _FEW_CODES
    lines = [codes_view(left, pen, few) if 1 < left.count <= few else _count_left(left)]
    if (game := advice.source.game) and (remaining := advice.opponent_remaining) is not None:
        lines.append(Text(describe_opponent(game, remaining), FADED))
    return stacked(lines)


def _suggestion(advice: Advice, pen: Pen, how_to_get_possible: str) -> Text:
    hint = advice.hint
    guess = pen.code(hint.guess, f"{STRONG} {ACCENT}")
    if hint.remaining == 1:
        return Text.assemble("The code is ", guess, ".")
    among = " that can win" if advice.request.possible_only else ""
    if hint.proven:
        quality = f"{TICK} proven best{among}", GOOD
    else:
        quality = f"best found{among}, not proven", FADED
    lines = [Text.assemble("Try ", guess, "  ", quality)]
    if advice.chance:
        return stacked([*lines, Text(describe_chance(advice.chance, hint.proven))])
    if hint.expected is not None:
        lines.append(Text(f"{hint.expected:.2f} more guesses on average, counting this one."))
    if not hint.possible and hint.remaining:
        most = count(max(advice.split.values()), "code")
        gain = "wins sooner on average" if hint.proven else "looks to win sooner"
        why = f"It cannot be the code, but its answer leaves at most {most}, and it {gain}"
        lines.append(Text(f"{why} than any guess that can. {how_to_get_possible}", FADED))
    return stacked(lines)


def _ideas(advice: Advice, pen: Pen) -> Text:
    lines = [ideas_view(advice.ideas, pen, answer_noun(advice.source))]
    if advice.chance:
        lines.append(Text("These figures suppose no limit on guesses.", FADED))
    return stacked(lines)


def _explanation(advice: Advice, explanation: Explanation, pen: Pen) -> Text:
    if not explanation.steps:
        return stacked([Text("Nothing is certain yet.", FADED), _split(advice, pen)], gap=1)
    narrator = narrator_of(advice.source, advice.left, explanation.steps)
    why = stacked([Text("Why", STRONG), steps_view(explanation.steps, narrator, pen.width)])
    if advice.left.count == 1:
        return why
    # Colours may head their columns by key, and the pad tells what each key stands for.
    draw = grid_and_pad if pen.rules.palette.names else grid
    known = stacked(
        [Text("What is certain", STRONG), draw(pen.rules, explanation.certain, pen.width)]
    )
    return stacked([flowed(known, _split(advice, pen), pen.width, gap=5), why], gap=1)


def _split(advice: Advice, pen: Pen) -> Text:
    largest = max(advice.split.values())
    lines = [
        Text(f"How {pen.spell(advice.hint.guess)} splits the codes", STRONG),
        Text("Bulls Cows  Codes left", FADED),
    ]
    for answer, size in sorted(advice.split.items()):
        bar = BAR * max(1, round(min(_LONGEST_BAR, largest) * size / largest))
        line = Text.assemble(" ", score_cells(answer.score), "  ", (bar, ACCENT), f" {size:,}")
        if answer.wins:
            line.append(" win", GOOD)
        lines.append(line)
    return stacked(lines)
