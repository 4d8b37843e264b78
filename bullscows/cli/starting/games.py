"""What the commands that start or end a game do alike."""

from collections.abc import Sequence

from bullscows.actions import playing
from bullscows.cli.output import Output
from bullscows.cli.terminal import stdin
from bullscows.core.errors import DeclinedError, NothingToDoError
from bullscows.core.rules import read_code
from bullscows.game.game import Game
from bullscows.game.presets import Level, Mode
from bullscows.gamefile.state import State
from bullscows.views.messages import abandon_question, describe_abandoned


def resuming_command(mode: Mode) -> str:
    return "bullscows versus --continue" if mode == "versus" else "bullscows show"


def confirm_abandoning(state: State, force: bool) -> None:
    if state.game and state.has_work:
        confirm_giving_up(state.game, force, abandon_question(state.game))


def confirm_repeats(game: Game | None, typed: Sequence[str]) -> None:
    """Ask a person before an attempt goes on a guess whose answer they have."""
    if not (game and game.turn and stdin.can_ask()):
        return
    known = {answer.guess for answer in game.evidence}
    # Between two people, only the first of several guesses is this player's.
    for text in typed[:1] if game.hot_seat else typed:
        code = read_code(game.guess_rules, text)
        question = f"You have the answer to {game.rules.spell(code)} already. Guess it again?"
        if code in known and not stdin.confirm(question):
            raise DeclinedError("Nothing was played.")
        known.add(code)


def confirm_giving_up(game: Game, force: bool, question: str) -> None:
    if not force and stdin.can_ask() and not stdin.confirm(question):
        command = resuming_command(game.mode)
        raise NothingToDoError("Kept the unfinished game.", remedy=f"'{command}' returns to it")


def start(game: Game, seen: State | None, out: Output, remember: Level | None = None) -> State:
    """`seen` is the state that the player agreed to give up, unless any may be."""
    state, abandoned = playing.start(out.game_file, game, remember, seen)
    if abandoned:
        out.warn(describe_abandoned(abandoned))
    return state


def tell_how_retry_compares(game: Game, out: Output) -> None:
    """This can take a while, so it comes after the move is shown. JSON has no place for it."""
    if not game.retry or out.json:
        return
    from bullscows.actions.retries import compare_retry
    from bullscows.cli.progress import progress_bar
    from bullscows.views.lessons import describe_comparison

    with progress_bar(out, "Comparing") as progress:
        comparison = compare_retry(game, progress)
    if comparison:
        out.remark(describe_comparison(comparison))
