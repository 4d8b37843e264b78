"""`bullscows versus`, also installed as `bulls_and_cows.py`. Scripts rely on its exact lines."""

from typing import Annotated

from typer import Exit, Option

from bullscows import actions
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.starting import confirm_abandoning, start
from bullscows.cli.stdin import Input
from bullscows.errors import GameChangedError, InputError, NothingToDoError
from bullscows.game import Game, read_name
from bullscows.game import versus as deal_versus
from bullscows.gamefile import GameFile
from bullscows.presets import VERSUS_RULES
from bullscows.rules import Code, fault
from bullscows.views.words import verdict_words

_OPENING = r"printf 'Ann\nBo\ncat\ndog\n' | bullscows versus"

EXAMPLES = (
    Example("Play at one keyboard", "bullscows versus", typed="Ann\nBo\ncat\ndog\ndog\n"),
    Example("Set a game up, then play it on", f"{_OPENING}\nbullscows versus --continue"),
)

BANNER = (
    "-----------------------------------------",
    "------- WELCOME TO BULLS AND COWS -------",
    "-----------------------------------------",
)


def versus(
    resume: Annotated[bool, Option("--continue", help="Resume the saved versus game.")] = False,
    force: options.Force = False,
    file: options.File = None,
    plain: options.Plain = False,
) -> None:
    """Play against another person.

    Each player hides three different lower-case letters. A guess is any three letters, and the
    first to crack the other's code wins. The game is saved after each guess, and the end of input
    (Ctrl-D) leaves it to be resumed.
    """
    out, stdin, game_file = Output(plain=plain), Input(), GameFile(file)
    if resume:
        game = _saved_game(game_file)
        out.lines(BANNER)
    else:
        _mind_unfinished(game_file.read().game, stdin, out, force)
        out.lines(BANNER)
        game = _ask_for_game(stdin, out)
        start(game_file, game, out)
    _take_turns(game_file, game, stdin, out)


def _saved_game(game_file: GameFile) -> Game:
    game = game_file.read().game
    if game is None or game.mode != "versus" or game.over:
        raise NothingToDoError("No versus game is unfinished; start one with 'bullscows versus'.")
    return game


def _mind_unfinished(game: Game | None, stdin: Input, out: Output, force: bool) -> None:
    if game is None or game.mode != "versus":
        confirm_abandoning(game, stdin, force)
    elif game.underway and stdin.can_ask and not force:
        # No record is at stake, and the game stays until both new codes are in.
        out.message("A versus game is unfinished. To resume it, press Ctrl-C and add --continue.")


def _ask_for_game(stdin: Input, out: Output) -> Game:
    first = _ask_for_name(1, None, stdin, out)
    second = _ask_for_name(2, first, stdin, out)
    codes = _ask_for_code(first, stdin, out), _ask_for_code(second, stdin, out)
    return deal_versus((first, second), codes)


def _ask_for_name(number: int, taken: str | None, stdin: Input, out: Output) -> str:
    while True:
        line = _required_reply(f"Player {number}, enter your username:", stdin, out)
        try:
            return read_name(line, taken)
        except InputError as error:
            out.message(str(error))


def _ask_for_code(name: str, stdin: Input, out: Output) -> Code:
    with stdin.hidden():
        code = _required_reply(f"{name}, enter your code:", stdin, out)
    if fault(VERSUS_RULES, code):
        out.line(f"{name}, that code is not valid. Exiting.")
        raise Exit(InputError.exit_code)
    return code


def _required_reply(question: str, stdin: Input, out: Output) -> str:
    out.line(question)
    if (line := stdin.line()) is None:
        raise InputError("The input ended before the game began; give two names and two codes.")
    return line


def _take_turns(game_file: GameFile, game: Game, stdin: Input, out: Output) -> None:
    while game.turn:
        out.line(f"{game.turn.name}, enter guess:")
        if (line := stdin.line()) is None:
            out.message("The game is saved; 'bullscows versus --continue' resumes it.")
            return
        try:
            game = actions.guess(game_file, [line], seen=game).state.current_game()
        except InputError as error:
            out.message(str(error))
        except GameChangedError as error:
            out.message(str(error))
            game = _saved_game(game_file)
        else:
            if not (answer := game.moves[-1].answer).wins:
                out.lines([f"* bulls: {answer.bulls}", f"* cows: {answer.cows}"])
    out.line(verdict_words(game))
