"""`bullscows hint`"""

from bullscows.actions import playing
from bullscows.cli.examples import Example
from bullscows.cli.output import Output

EXAMPLES = (
    Example(
        "Be told where to look, and then what is there",
        "bullscows new --seed 1 && bullscows guess 0123 4567\nbullscows hint; bullscows hint",
    ),
)


def hint(*, out: Output) -> None:
    """Get a nudge, and work the rest out yourself.

    One call says where to look, and the next tells that step. It skips what you have marked or
    been told, and points out a wrong mark first. It never writes in your grid, and knows only the
    answers. For the best guess, use solve.
    """
    state = out.game_file.read()
    game = state.current_game()

    # These import NumPy, which `--help` need not wait for.
    from bullscows.actions.nudges import next_nudge
    from bullscows.cli.answers.contradictions import explaining_contradictions
    from bullscows.cli.presenters.steps import NudgePresenter

    with explaining_contradictions(out) as progress:
        nudge = next_nudge(game, state.margin, progress)
    if nudge.kind != "none":
        playing.note_hint(out.game_file, game, nudge.told, nudge.pointed)
    out.show(NudgePresenter(nudge))
