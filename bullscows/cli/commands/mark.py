"""`bullscows mark`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions import playing
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.games import draw_board
from bullscows.cli.output import Output
from bullscows.core.errors import InputError
from bullscows.core.rules import read_symbols
from bullscows.game.notes import Stroke
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.views.game_formats import marks_json

EXAMPLES = (
    Example("Cross out four digits", "bullscows new && bullscows mark 4567 --out"),
    Example("Note that 2 stands first", "bullscows new && bullscows mark 2 --place 1 --in"),
    Example(
        "Check your reasoning",
        "bullscows guess 0123 && bullscows mark 4 --out && bullscows mark --check",
    ),
    Example("Wipe the grid", "bullscows new && bullscows mark --clear"),
)


def mark(
    symbols: Annotated[
        list[str] | None, Argument(metavar="[SYMBOLS]...", help="The symbols, as in 4567 or 4-7.")
    ] = None,
    place: Annotated[
        int | None,
        Option("--place", "-p", metavar="N", help="Mark this place, counted from 1."),
    ] = None,
    ruled_out: Annotated[bool, Option("--out", help="Mark the symbols as ruled out.")] = False,
    ruled_in: Annotated[bool, Option("--in", help="Mark the symbols as certain.")] = False,
    clear: Annotated[
        bool, Option("--clear", help="Blank the symbols; with none, the place or the whole grid.")
    ] = False,
    check: Annotated[
        bool, Option("--check", help="Name the marks that the answers do not prove.")
    ] = False,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """Note which symbols are in or out.

    Only you write in the grid. A mark is about the code as a whole, or with --place about one
    place. Without --out, --in or --clear, a blank symbol becomes out, out becomes in, and in
    becomes blank.
    """
    options.at_most_one({"--out": ruled_out, "--in": ruled_in, "--clear": clear, "--check": check})
    if check:
        options.at_most_one(
            {"--check": True, "SYMBOLS": bool(symbols), "--place": place is not None}
        )
        return _check(GameFile(file).read(), out)
    game_file = GameFile(file)
    stroke: Stroke = "out" if ruled_out else "in" if ruled_in else "blank" if clear else "step"
    chosen = read_symbols(" ".join(symbols or ()))
    if not chosen and (symbols or not clear):
        raise InputError("Name the symbols to mark, as in 'bullscows mark 4567 --out'.")
    state = playing.mark(game_file, chosen, place, stroke)
    if out.json:
        out.value(marks_json(state.notes.marks(state.current_game())))
    elif out.terminal:
        draw_board(state, out, file)
    return None


def _check(state: State, out: Output) -> None:
    from bullscows.actions.coaching import checked_marks
    from bullscows.views.solver_formats import checked_json, checked_lines

    game = state.current_game()
    marks = state.notes.marks(game)
    checked = checked_marks(game, marks)
    if out.json:
        out.value(checked_json(checked))
    elif out.terminal:
        from bullscows.views.reasoning import checked_view

        out.draw(checked_view(checked, any(marks.rows), out.width))
    else:
        out.lines(checked_lines(checked))
