"""`bullscows guess`"""

import sys
from typing import Annotated

from typer import Argument

from bullscows.actions import playing
from bullscows.actions.boards import Board, board_of
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.rounds import RoundsPresenter
from bullscows.cli.terminal.streams import is_terminal
from bullscows.core.errors import GameOverError, InputError, RepeatDeclinedError, quoted
from bullscows.core.rules import Rules
from bullscows.core.text import fold
from bullscows.gamefile import GameFile
from bullscows.views.messages import count

EXAMPLES = (
    Example("Make a guess, starting a game if there is none", "bullscows guess 0123"),
    Example(
        "Record a turn of a game on paper, and get the best next guess",
        "bullscows guess 0123:0,2 && bullscows solve --game",
    ),
    Example("Make two, and get JSON", "bullscows guess 0123 4567 --json"),
    Example("Answer each line of a pipe", r"printf '0123\n4567\n' | bullscows guess"),
)


def guess(
    codes: Annotated[
        list[str] | None,
        Argument(
            metavar="[CODE... | ANSWER...]",
            help="Guesses, or answers on paper; with none, or -, each line of standard input.",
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

    In a paper game, somebody else holds the code, and you give each guess with the score that it
    got, as in 0123:1,2. With no game yet, that begins one. A new score for an earlier guess
    replaces the old one.
    """
    game_file = GameFile(file)
    if codes and codes != ["-"]:
        board = _take_arguments(game_file, codes, out)
    else:
        board = _take_lines(game_file, out)
    if board.game.takes_scores:
        from bullscows.cli.answers.recording import refuse_if_slipped

        refuse_if_slipped(board.game, out)
    if out.terminal:
        from bullscows.cli.presenters.game import suggest_next

        suggest_next(board, out)


def _take_arguments(game_file: GameFile, codes: list[str], out: Output) -> Board:
    try:
        return _take(game_file, codes, out)
    except InputError as error:
        game = game_file.read().game
        if game and (joined := _with_pegs_joined(codes, game.rules)) != codes:
            return _take(game_file, joined, out)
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


def _take_lines(game_file: GameFile, out: Output) -> Board:
    from bullscows.cli.terminal.stdin import Input

    if game := game_file.read().game:
        game.refuse_if_over()  # Now, and not after a wait for input.
    stdin, board = Input(), None
    prompt = "Your guess and its score: " if game and game.takes_scores else "Your guess: "
    for number, line in enumerate(stdin.lines(prompt), 1):
        if not line.strip():
            continue
        try:
            board = _take(game_file, [line], out)
        except InputError as error:
            raise stdin.blaming_line(number, error) from None
        except RepeatDeclinedError:
            continue
        if board.game.over or (out.terminal and board.remaining == 0):
            break
    return board or _play(game_file, [], out)


def _take(game_file: GameFile, typed: list[str], out: Output) -> Board:
    """Play guesses, or else record answers. A move must not wait to find out which they are."""
    try:
        return _play(game_file, typed, out)
    except (InputError, GameOverError):
        from bullscows.cli.answers import recording
        from bullscows.cli.terminal.stdin import Input

        game = game_file.read().game
        if game and game.takes_scores:
            answers = recording.answers_for(game, typed, Input(), out)
        elif not (answers := recording.answers_if_any(typed, game)):
            raise
    return recording.record(game_file, answers, game, out)


def _play(game_file: GameFile, codes: list[str], out: Output) -> Board:
    if is_terminal(sys.stdin):
        from bullscows.cli.starting.games import confirm_repeats
        from bullscows.cli.terminal.stdin import Input

        confirm_repeats(game_file.read().game, codes, Input())
    played = playing.guess(game_file, codes)
    board = board_of(played.state)
    out.show(RoundsPresenter(played, board))
    game, rounds = board.game, len(played.rounds)
    # A retry's new guess is compared once it is played, and again at the end.
    if game.retry and (game.over or game.retry.kept >= len(game.moves) - rounds):
        from bullscows.cli.starting.games import tell_how_retry_compares

        tell_how_retry_compares(game, out)
    if unplayed := len(codes) - rounds:
        out.message(f"The game ended with {count(unplayed, 'guess')} left unplayed.")
    return board
