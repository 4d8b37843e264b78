"""`bullscows versus`, also installed as `bulls_and_cows.py`. Scripts rely on its exact lines."""

from typing import Annotated, NamedTuple

from typer import Exit, Option

from bullscows import actions
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.starting import confirm_abandoning, start
from bullscows.cli.stdin import Input
from bullscows.core.errors import GameChangedError, InputError, NothingToDoError
from bullscows.core.rules import Code, fault
from bullscows.game.game import Game, read_name
from bullscows.game.game import versus as deal_versus
from bullscows.game.presets import VERSUS_RULES
from bullscows.gamefile import GameFile
from bullscows.views.shapes import round_json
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
    *,
    out: Output,
) -> None:
    """Play against another person.

    Each player hides three different lower-case letters. A guess is any three letters, and the
    first to crack the other's code wins. The game is saved after each guess, and the end of input
    (Ctrl-D) leaves it to be resumed.

    With --json, the output is an object for each guess, and only a terminal sees the questions.
    """
    talk, game_file = _Talk(Input(), out), GameFile(file)
    if resume:
        game = _saved_game(game_file)
        talk.say(*BANNER)
    else:
        confirm_abandoning(game_file.read().game, talk.stdin, force)
        talk.say(*BANNER)
        game = _ask_for_game(talk)
        start(game_file, game, talk.out)
    _take_turns(game_file, game, talk)


class _Talk(NamedTuple):
    stdin: Input
    out: Output

    def say(self, *lines: str) -> None:
        """The dialogue is the output, unless JSON has that place."""
        if not self.out.json:
            self.out.lines(lines)
        elif self.stdin.can_ask:
            self.out.warn("\n".join(lines))

    def ask(self, question: str) -> str | None:
        self.say(question)
        return self.stdin.line()

    def require(self, question: str) -> str:
        if (line := self.ask(question)) is None:
            raise InputError("The input ended before the game began; give two names and two codes.")
        return line


def _saved_game(game_file: GameFile) -> Game:
    game = game_file.read().game
    if game is None or game.mode != "versus" or game.over:
        raise NothingToDoError("No versus game is unfinished; start one with 'bullscows versus'.")
    return game


def _ask_for_game(talk: _Talk) -> Game:
    first = _ask_for_name(1, None, talk)
    second = _ask_for_name(2, first, talk)
    codes = _ask_for_code(first, talk), _ask_for_code(second, talk)
    return deal_versus((first, second), codes)


def _ask_for_name(number: int, taken: str | None, talk: _Talk) -> str:
    while True:
        line = talk.require(f"Player {number}, enter your username:")
        try:
            return read_name(line, taken)
        except InputError as error:
            talk.out.warn(str(error))


def _ask_for_code(name: str, talk: _Talk) -> Code:
    with talk.stdin.hidden():
        code = talk.require(f"{name}, enter your code:")
    if not fault(VERSUS_RULES, code):
        return code
    advice = "A code is three different lower-case letters."
    if talk.out.json:
        raise InputError(f"{name}'s code is not valid. {advice}")
    talk.say(f"{name}, that code is not valid. Exiting.")
    if talk.stdin.can_ask:
        talk.out.message(advice)  # The dialogue never states the rule.
    raise Exit(InputError.exit_code)


def _take_turns(game_file: GameFile, game: Game, talk: _Talk) -> None:
    while game.turn:
        if (line := talk.ask(f"{game.turn.name}, enter guess:")) is None:
            talk.out.message("The game is saved; 'bullscows versus --continue' resumes it.")
            return
        try:
            (played,) = actions.guess(game_file, [line], seen=game).rounds
        except InputError as error:
            talk.out.warn(str(error))
        except GameChangedError as error:
            talk.out.warn(str(error))
            game = _saved_game(game_file)
        else:
            game = played.game
            if talk.out.json:
                talk.out.value(round_json(*played))
            elif not (answer := played.move.answer).wins:
                talk.say(f"* bulls: {answer.bulls}", f"* cows: {answer.cows}")
    talk.say(verdict_words(game))
