"""Asking the solver and printing what it says, for `solve`, its dialogue and `review`."""

from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.sources import Source
from bullscows.core.errors import ContradictionError
from bullscows.solver import Hint
from bullscows.solver.certainty import certain
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.views.shapes import marks_json
from bullscows.views.solver_output import diagnosis_json, hint_json


def position_of(source: Source, out: Output | None = None, counting: bool = False) -> Position:
    """The position that the answers lead to, or a refusal that helps to find the slip.

    With `out`, a refusal also prints the result that scripts get for it.
    """
    if len(position := Position.of(source.rules, source.answers)):
        return position
    from bullscows.solver.contradictions import diagnose
    from bullscows.views.diagnosis import diagnosis_words

    diagnosis = diagnose(source.rules, source.answers)
    if out and out.json:
        out.value(diagnosis_json(diagnosis))
    elif out and counting:
        out.line("0")
    raise ContradictionError(diagnosis_words(diagnosis, source.rules, source.answers))


def print_codes(position: Position, out: Output, listed: bool) -> None:
    codes = {"codes": position.space.texts(position.codes)} if listed else {}
    if out.json:
        out.value({"remaining": len(position), **codes})
    else:
        out.lines(codes["codes"] if listed else [str(len(position))])


def print_hint(
    position: Position, source: Source, out: Output, *, possible_only: bool, explain: bool = False
) -> Hint:
    """Work the hint out and print it. `source` holds the answers to show above it."""
    with progress_bar(out, "Thinking") as progress:
        hint = hint_for(position, possible_only=possible_only, progress=progress)
    if out.json:
        more = {"certain": marks_json(certain(position))} if explain else {}
        out.value(hint_json(hint, position.answers) | more)
    elif out.terminal or explain:
        from bullscows.views.hint import explanation, hint_view, read_answers
        from bullscows.views.layout import stacked

        blocks = [read_answers(source.answers, source.texts, out.width)] if source.answers else []
        blocks.append(hint_view(position, hint, possible_only))
        if explain:
            blocks.append(explanation(position, hint, certain(position), out.width))
        out.draw(stacked(blocks, gap=1))
    else:
        out.line(hint.guess)
    return hint
