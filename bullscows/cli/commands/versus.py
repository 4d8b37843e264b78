"""`bullscows versus`, also installed as `bulls_and_cows.py`. Scripts rely on its exact lines."""

from typing import Annotated, NamedTuple

from typer import Exit, Option

from bullscows.actions import playing
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.rounds import round_json
from bullscows.cli.starting.games import confirm_abandoning, confirm_repeats, start
from bullscows.cli.terminal import stdin
from bullscows.core.errors import (
    DeclinedError,
    GameChangedError,
    InputError,
    NothingToDoError,
)
from bullscows.core.rules import Code, Rules, checked
from bullscows.game.game import Game
from bullscows.game.modes.versus import Versus, read_name
from bullscows.game.modes.versus import versus as deal_versus
from bullscows.game.presets import VERSUS_RULES
from bullscows.views.messages import describe_colours, describe_rules, describe_score
from bullscows.words import read_secret

_OPENING = r"printf 'Ann\nBo\ncat\ndog\n' | bullscows versus"

EXAMPLES = (
    Example("Play at one keyboard", "bullscows versus", typed="Ann\nBo\ncat\ndog\ndog\n"),
    Example("Play four digits", "bullscows versus --length 4", typed="Ann\nBo\n0123\n4271\n4271\n"),
    Example("Play Mastermind", "bullscows versus --colors 6", typed="Ann\nBo\nrrgb\nyyop\nyyop\n"),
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
    *,
    rule_options: options.RuleOptions,
    out: Output,
) -> None:
    """Play against another person.

    Each player hides three different lower-case letters. Rule options change the classic four
    digits instead, as they do everywhere: --length 4 is that game. A guess may repeat symbols, and
    the first to crack the other's code wins. The game is saved after each guess, and the end of
    input (Ctrl-D) leaves it to be resumed.

    With --json, the output is an object for each guess, and only a terminal sees the questions.
    """
    talk = _Talk(out)
    options.at_most_one({"--continue": resume, "rule options": rule_options.given})
    if resume:
        game = _saved_game(out)
        talk.say(*BANNER)
    else:
        rules = rule_options.over(Rules()) if rule_options.given else VERSUS_RULES
        seen = out.game_file.read()
        confirm_abandoning(seen, force)
        talk.say(*BANNER)
        game = _ask_for_game(rules, talk)
        start(game, seen, talk.out)
    _take_turns(game, talk)


class _Talk(NamedTuple):
    out: Output

    def say(self, *lines: str) -> None:
        """The dialogue is the output, unless JSON has that place."""
        if not self.out.json:
            self.out.lines(lines)
        elif stdin.can_ask():
            self.out.warn("\n".join(lines))

    def aside(self, text: str) -> None:
        """Help that only a person gets, outside the dialogue."""
        if stdin.can_ask():
            self.out.warn(text)

    def ask(self, question: str) -> str | None:
        self.say(question)
        return stdin.line()

    def require(self, question: str) -> str:
        if (line := self.ask(question)) is None:
            raise InputError(
                "The input ended before the game began.", remedy="give two names and two codes"
            )
        return line


def _saved_game(out: Output) -> Game:
    game = out.game_file.read().game
    if not isinstance(game, Versus) or game.over:
        raise NothingToDoError(
            "No versus game is unfinished.", remedy="start one with 'bullscows versus'"
        )
    return game


def _ask_for_game(rules: Rules, talk: _Talk) -> Game:
    first = _ask_for_name(1, None, talk)
    second = _ask_for_name(2, first, talk)
    talk.aside(_rule(rules))
    codes = _ask_for_code(first, rules, talk), _ask_for_code(second, rules, talk)
    return deal_versus((first, second), codes, rules)


def _ask_for_name(number: int, taken: str | None, talk: _Talk) -> str:
    while True:
        line = talk.require(f"Player {number}, enter your username:")
        try:
            return read_name(line, taken)
        except InputError as error:
            talk.out.warn(str(error))


def _rule(rules: Rules) -> str:
    code = "three different lower-case letters" if rules == VERSUS_RULES else describe_rules(rules)
    return " ".join([f"A code is {code}.", *describe_colours(rules)])


def _ask_for_code(name: str, rules: Rules, talk: _Talk) -> Code:
    question = f"{name}, enter your code:"
    with stdin.hidden(f"{question}\n"):
        typed = talk.require(question)
    try:
        # The released dialogue refuses capitals and spaces in a code of three letters.
        return checked(rules, typed) if rules == VERSUS_RULES else read_secret(rules, typed)
    except InputError:
        if talk.out.json:
            raise InputError(f"{name}'s code is not valid. {_rule(rules)}") from None
        talk.say(f"{name}, that code is not valid. Exiting.")
        talk.aside(_rule(rules))
        raise Exit(InputError.exit_code) from None


def _reminder(game: Game) -> str:
    """The earlier guesses of the player to move, which the other's have pushed up the screen."""
    spell = game.rules.spell
    lines = [f"  {spell(answer.guess)}  {describe_score(answer.score)}" for answer in game.answers]
    return "\n".join(["", f"{game.viewer.name}'s guesses so far:", *lines]) if lines else ""


def _take_turns(game: Game, talk: _Talk) -> None:
    out = talk.out
    while game.turn:
        talk.aside(_reminder(game))
        if (line := talk.ask(f"{game.turn.name}, enter guess:")) is None:
            talk.out.message("The game is saved; 'bullscows versus --continue' resumes it.")
            return
        try:
            confirm_repeats(game, [line])
            (played,) = playing.guess(out.game_file, [line], seen=game).rounds
        except (InputError, DeclinedError) as error:
            talk.out.warn(str(error))
        except GameChangedError as error:
            talk.out.warn(str(error))
            game = _saved_game(out)
        else:
            game = played.game
            if talk.out.json:
                talk.out.json_line(round_json(played))
            elif not (answer := played.move.answer).wins:
                talk.say(f"* bulls: {answer.bulls}", f"* cows: {answer.cows}")
    talk.say(game.ending)
