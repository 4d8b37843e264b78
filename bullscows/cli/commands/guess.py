"""`bullscows guess`"""

import sys
from typing import Annotated

from typer import Argument

from bullscows.actions import playing
from bullscows.actions.boards import Board, board_of
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.rounds import RoundsPresenter
from bullscows.cli.streams import is_terminal
from bullscows.core.errors import InputError, RepeatDeclinedError, quoted
from bullscows.core.rules import Rules
from bullscows.core.text import fold
from bullscows.game.game import Game
from bullscows.game.notes import Notes
from bullscows.gamefile import GameFile
from bullscows.views.messages import count

EXAMPLES = (
    Example("Make a guess, starting a game if there is none", "bullscows guess 0123"),
    Example("Make two, and get JSON", "bullscows guess 0123 4567 --json"),
    Example("Answer each line of a pipe", r"printf '0123\n4567\n' | bullscows guess"),
)


def guess(
    codes: Annotated[
        list[str] | None,
        Argument(
            metavar="[CODE]...", help="Guesses; with none, or -, each line of standard input."
        ),
    ] = None,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """Guess the code.

    Several codes are played in order, until the game ends; if one breaks the rules, none is
    played. With no game yet, a solo game begins. In a pipe, each guess prints one line: the
    guess, its bulls and its cows.
    """
    game_file = GameFile(file)
    if codes and codes != ["-"]:
        game = _play_arguments(game_file, codes, out)
    else:
        game = _play_lines(game_file, out)
    if out.terminal:
        from bullscows.cli.presenters.game import suggest_next

        suggest_next(Board(game, Notes(), None), out, file)


def _play_arguments(game_file: GameFile, codes: list[str], out: Output) -> Game:
    try:
        return _play(game_file, codes, out)
    except InputError as error:
        game = game_file.read().game
        if game and (joined := _with_pegs_joined(codes, game.rules)) != codes:
            return _play(game_file, joined, out)
        if len(codes) > 1 and all(len(code) == 1 for code in codes):
            spaced = quoted(" ".join(codes))
            raise InputError(f"{error}\nIf this is all one guess, quote it: {spaced}.") from None
        raise


def _with_pegs_joined(words: list[str], rules: Rules) -> list[str]:
    """As many names of colours in a row as the code has pegs are one guess."""
    joined = []
    while words:
        pegs = words[: rules.length]
        names = [fold(word).strip(",").partition(":")[0] for word in pegs]
        size = len(pegs) if all(map(rules.palette.matches, names)) else 1
        joined.append(",".join(words[:size]))
        words = words[size:]
    return joined


def _play_lines(game_file: GameFile, out: Output) -> Game:
    from bullscows.cli.stdin import Input

    if game := game_file.read().game:
        game.refuse_if_over()  # Now, and not after a wait for input.
    stdin = Input()
    for number, line in enumerate(stdin.lines("Your guess: "), 1):
        if not line.strip():
            continue
        try:
            game = _play(game_file, [line], out)
        except InputError as error:
            raise stdin.blaming_line(number, error) from None
        except RepeatDeclinedError:
            continue
        if game.over:
            break
    return game or _play(game_file, [], out)


def _play(game_file: GameFile, codes: list[str], out: Output) -> Game:
    if is_terminal(sys.stdin):
        from bullscows.cli.games import confirm_repeats
        from bullscows.cli.stdin import Input

        confirm_repeats(game_file.read().game, codes, Input())
    played = playing.guess(game_file, codes)
    out.show(RoundsPresenter(played, board_of(played.state, counting=out.terminal)))
    game, rounds = played.state.current_game(), len(played.rounds)
    # A retry's new guess is compared once it is played, and again at the end.
    if game.retry and (game.over or game.retry.kept >= len(game.moves) - rounds):
        from bullscows.cli.games import tell_how_retry_compares

        tell_how_retry_compares(game, out)
    if unplayed := len(codes) - rounds:
        out.message(f"The game ended with {count(unplayed, 'guess')} left unplayed.")
    return game
