"""`bullscows mark`"""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option

from bullscows.actions import playing
from bullscows.actions.boards import board_of
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.marks import CheckedMarksPresenter, MarksPresenter
from bullscows.core.errors import InputError, quoted
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import read_symbols
from bullscows.game.margin import Stroke

EXAMPLES = (
    Example("Cross out four digits", "bullscows new && bullscows mark 4567 --out"),
    Example("Note that 2 stands first", "bullscows new && bullscows mark 2 --place 1 --in"),
    Example("Cross out two colours", "bullscows new --colors 6 && bullscows mark red blue --out"),
    Example(
        "Check your reasoning",
        "bullscows guess 0123 && bullscows mark 4 --out && bullscows mark --check",
    ),
    Example("Wipe the grid", "bullscows new && bullscows mark --clear"),
)


def mark(
    symbols: Annotated[
        list[str] | None,
        Argument(metavar="[SYMBOLS]...", help="The symbols, as in 4567, 4-7 or red blue."),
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
        options.at_most_one({"--check": True, "SYMBOLS": symbols, "--place": place})
        _check(out)
        return
    game, typed = out.game_file.read().game, " ".join(symbols or ())
    _refuse_bare_stroke(symbols or (), game.rules.palette if game else NO_NAMES)
    if game and (palette := game.rules.palette).names:
        chosen = "".join(dict.fromkeys(palette.read(typed)))
        noun, example = "colours", " ".join(palette.names[:2])
    else:
        chosen = read_symbols(typed.lower())
        noun, example = "symbols", "4567"
    if not chosen and (symbols or not clear):
        raise InputError(f"Name the {noun} to mark, as in 'bullscows mark {example} --out'.")
    state = playing.mark(out.game_file, chosen, place, _stroke(ruled_out, ruled_in, clear))
    out.show(MarksPresenter(board_of(state)))


def _refuse_bare_stroke(words: Sequence[str], palette: Palette) -> None:
    """In `mark 9 out`, the last word is an option without its dashes, and not three letters."""
    if len(words) > 1 and words[-1] in ("out", "in", "clear") and not palette.matches(words[-1]):
        meant = " ".join([*words[:-1], f"--{words[-1]}"])
        raise InputError(f"'{words[-1]}' is an option here; write {quoted(f'mark {meant}')}.")


def _stroke(ruled_out: bool, ruled_in: bool, clear: bool) -> Stroke:
    if ruled_out:
        return "out"
    if ruled_in:
        return "in"
    return "blank" if clear else "step"


def _check(out: Output) -> None:
    from bullscows.actions.checking import check_marks
    from bullscows.cli.answers.contradictions import explaining_contradictions

    with explaining_contradictions(out) as progress:
        checked = check_marks(out.game_file.read(), progress)
    out.show(CheckedMarksPresenter(checked))
