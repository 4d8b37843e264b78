"""`bullscows versus`, also installed as `bulls_and_cows.py`. Scripts rely on its exact lines."""

from typing import Annotated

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
    options.at_most_one({"--continue": resume, "rule options": rule_options.given})
    if resume:
        game = _saved_game(out)
        _say(out, *BANNER)
    else:
        rules = rule_options.over(Rules()) if rule_options.given else VERSUS_RULES
        seen = out.game_file.read()
        confirm_abandoning(seen, force)
        _say(out, *BANNER)
        game = _ask_for_game(rules, out)
        start(game, seen, out)
    _take_turns(game, out)


def _say(out: Output, *lines: str) -> None:
    """The dialogue is the output, unless JSON has that place."""
    if out.json:
        _aside(out, "\n".join(lines))
    else:
        out.lines(lines)


def _aside(out: Output, text: str) -> None:
    """Help that only a person gets, outside the dialogue."""
    if stdin.can_ask():
        out.warn(text)


def _require(out: Output, question: str) -> str:
    _say(out, question)
    if (line := stdin.line()) is None:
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


def _ask_for_game(rules: Rules, out: Output) -> Game:
    first = _ask_for_name(1, None, out)
    second = _ask_for_name(2, first, out)
    _aside(out, _rule(rules))
    codes = _ask_for_code(first, rules, out), _ask_for_code(second, rules, out)
    return deal_versus((first, second), codes, rules)


def _ask_for_name(number: int, taken: str | None, out: Output) -> str:
    while True:
        line = _require(out, f"Player {number}, enter your username:")
        try:
            return read_name(line, taken)
        except InputError as error:
            out.warn(str(error))


def _rule(rules: Rules) -> str:
    code = "three different lower-case letters" if rules == VERSUS_RULES else describe_rules(rules)
    return " ".join([f"A code is {code}.", *describe_colours(rules)])


def _ask_for_code(name: str, rules: Rules, out: Output) -> Code:
    question = f"{name}, enter your code:"
    with stdin.hidden(f"{question}\n"):
        typed = _require(out, question)
    try:
        # The released dialogue refuses capitals and spaces in a code of three letters.
        return checked(rules, typed) if rules == VERSUS_RULES else read_secret(rules, typed)
    except InputError:
        if out.json:
            raise InputError(f"{name}'s code is not valid. {_rule(rules)}") from None
        _say(out, f"{name}, that code is not valid. Exiting.")
        _aside(out, _rule(rules))
        raise Exit(InputError.exit_code) from None


def _reminder(game: Game) -> str:
    """The earlier guesses of the player to move, which the other's have pushed up the screen."""
    spell = game.rules.spell
    lines = [f"  {spell(answer.guess)}  {describe_score(answer.score)}" for answer in game.answers]
    return "\n".join(["", f"{game.viewer.name}'s guesses so far:", *lines]) if lines else ""


def _take_turns(game: Game, out: Output) -> None:
    while game.turn:
        _aside(out, _reminder(game))
        _say(out, f"{game.turn.name}, enter guess:")
        if (line := stdin.line()) is None:
            out.message("The game is saved; 'bullscows versus --continue' resumes it.")
            return
        try:
            confirm_repeats(game, [line])
            (played,) = playing.guess(out.game_file, [line], seen=game).rounds
        except (InputError, DeclinedError) as error:
            out.warn(str(error))
        except GameChangedError as error:
            out.warn(str(error))
            game = _saved_game(out)
        else:
            game = played.game
            if out.json:
                out.json_line(round_json(played))
            elif not (answer := played.move.answer).wins:
                _say(out, f"* bulls: {answer.bulls}", f"* cows: {answer.cows}")
    _say(out, game.ending)
