"""Turns a contradiction that an action met into a refusal which helps to find the wrong answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from bullscows.actions.secrets import MisscoredError
from bullscows.actions.source import NoCodeFitsError
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.core.errors import ContradictionError
from bullscows.core.progress import Progress


@contextmanager
def explaining_contradictions(out: Output, counting: bool = False) -> Iterator[Progress]:
    """Also prints the result that scripts get for one: with `counting`, a plain 0."""
    try:
        with progress_bar(out, "Thinking") as progress:
            yield progress
    except (NoCodeFitsError, MisscoredError) as error:
        from bullscows.cli.answers.diagnoses import diagnosed
        from bullscows.cli.answers.mending import Mending

        game = error.source.game
        can_mend = game and game.viewer.takes_scores and not game.over
        mending = Mending(game, out.file) if game and can_mend else None
        message, as_json = diagnosed(error, mending, out)
        if out.json or counting:
            out.show_text("0", as_json)
        raise ContradictionError(message) from None
