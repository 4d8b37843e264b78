"""`bullscows score`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions.scoring import score_guesses
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.scores import ScoresPresenter
from bullscows.cli.prompts import take_lines
from bullscows.core.palette import NO_NAMES, Palette

EXAMPLES = (
    Example("Score the guess 1234 against the code 4271", "bullscows score 4271 1234"),
    Example("Letters and repeats work too", "bullscows score moon mono --json"),
    Example("Score a whole game", "bullscows score 4271 0123 4567 4271"),
    Example(
        "Score each line of a pipe, and have the game reviewed",
        r"printf '0123\n4567\n4271\n' | bullscows score 4271 - --answers | bullscows review -",
    ),
    Example("Referee Mastermind", "bullscows score --colors red,green,blue red,red,blue b,r,g"),
)


def score(
    secret: Annotated[
        str, Argument(metavar="SECRET", help="The hidden code; or alone, your friend's guess.")
    ],
    guesses: Annotated[
        list[str] | None,
        Argument(
            metavar="[GUESS...]",
            help="Guesses of the same length, or - for each line of standard input.",
        ),
    ] = None,
    answers: Annotated[
        bool, Option("--answers", help="Print each guess too, as solve and review read it.")
    ] = False,
    colors: options.Colors = None,
    *,
    out: Output,
) -> None:
    """Referee a game on paper.

    Prints the bulls and the cows of each guess on a line. Where symbols repeat,
    each symbol of the secret counts once, bulls first.

    In a game begun by 'bullscows duel --paper', give only your friend's guess. It is scored by
    your own code, and saved.
    """
    if not guesses:
        _score_friend(secret, answers, out)
        return
    palette = NO_NAMES if colors is None else Palette.of(colors)
    if guesses == ["-"]:
        _score_lines(secret, palette, answers, out)
    else:
        out.show(ScoresPresenter(score_guesses(secret, guesses, palette), answers))


def _score_friend(guess: str, with_guess: bool, out: Output) -> None:
    from bullscows.actions.boards import board_of
    from bullscows.actions.paper import score_friend
    from bullscows.cli.presenters.game import suggest_next
    from bullscows.cli.presenters.paper import show_friends_guess
    from bullscows.views.messages import describe_result

    amended = score_friend(out.game_file, guess)
    show_friends_guess(amended, out, with_guess)
    board = board_of(amended.state)
    if board.game.over and not out.terminal:
        out.message(describe_result(board.game))
    suggest_next(board, out)


def _score_lines(secret: str, palette: Palette, with_guesses: bool, out: Output) -> None:
    score_guesses(secret, [], palette)  # A bad secret is refused now, not after a wait for input.

    def take(line: str) -> bool:
        out.show(ScoresPresenter(score_guesses(secret, [line], palette), with_guesses))
        return False

    take_lines("Guess: ", take, out)
