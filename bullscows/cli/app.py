"""The typer app. Only the command that runs is imported, so adding one slows no other."""

import os
import re
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from bullscows import __version__
from bullscows.cli.examples import Example
from bullscows.cli.exits import with_remedy
from bullscows.cli.flags.groups import LEAN, as_command
from bullscows.cli.flags.options import File, JsonFlag, PlainFlag
from bullscows.cli.terminal.streams import write_err, write_out
from bullscows.core.errors import InputError, quoted

PURPOSES = {
    "Play": ("new", "guess", "undo", "mark", "show", "hint", "resign", "play"),
    "Play against someone": ("duel", "versus", "challenge"),
    "Look back": ("stats", "history", "review"),
    "Tools for any game, on paper too": ("solve", "score", "puzzle", "simulate"),
    "Help and setup": ("help", "completion"),
}
COMMANDS = tuple(name for names in PURPOSES.values() for name in names)
"""Each names a module in `commands`, which holds a function of that name and its `EXAMPLES`."""
_TAKING_ANSWERS = (" guess", " new", " solve", " review")

EXAMPLES = (
    Example("Start playing, with a guess at four different digits", "bullscows guess 0123"),
    Example("Start a harder game, and look at it", "bullscows new -d hard && bullscows show"),
    Example("Get help with a game on paper", "bullscows guess 0123:0,2 && bullscows solve --game"),
    Example("Race the computer, with 4271 as your own code", "bullscows duel 4271"),
)


def examples_of(name: str) -> Sequence[Example]:
    examples: Sequence[Example] = _module(name).EXAMPLES
    return examples


class _Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        from bullscows.cli.helps import write_command_help

        write_command_help(examples_of(str(self.name)), ctx, formatter)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        # typer sets a required argument in braces, which in a Unix synopsis mean a choice.
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


class _Suite(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        from bullscows.cli.helps import write_suite_help

        write_suite_help(PURPOSES, EXAMPLES, ctx, formatter)

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            raise _no_such_command(cmd_name)
        return as_command(getattr(_module(cmd_name), cmd_name), cls=_Command)


app = typer.Typer(cls=_Suite, context_settings={"help_option_names": ["-h", "--help"]}, **LEAN)


@app.callback(invoke_without_command=True)
def _suite(
    ctx: typer.Context,
    file: File = None,
    json: JsonFlag = False,
    plain: PlainFlag = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Bulls and Cows: a game in which you crack a secret code.

    Each guess is answered with its bulls, the symbols in their right place, and its cows, the
    symbols that are in the code elsewhere. The game is saved between commands.
    """
    if version:
        write_out(f"bullscows {__version__}\n")
        raise typer.Exit
    if ctx.invoked_subcommand is None:
        write_err(ctx.get_help() + "\n")
        raise typer.Exit(InputError.exit_code)
    ctx.default_map = {ctx.invoked_subcommand: {"file": file, "json": json, "plain": plain}}


def invoke(arguments: list[str]) -> int:
    try:
        return _invoke(arguments)
    except InputError as error:
        # Only a refusal can say this, since notes may follow --words.
        for flag, name in pairwise(part for it in arguments for part in it.split("=", 1)):
            if flag == "--words" and os.path.exists(name):  # noqa: PTH110
                advice = f"If {quoted(name)} is a list of words, give it with --word-list."
                raise InputError(f"{with_remedy(error)}\n{advice}") from None
        raise


def _invoke(arguments: list[str]) -> int:
    """Run a command line. Calling `app` would let typer choose the exits, and its own differ."""
    suite = get_command(app)
    try:
        with suite.make_context("bullscows", arguments) as context:
            suite.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "bullscows")
        cause = "".join(filter(str.isprintable, " ".join(error.format_message()[:200].split())))
        if command.endswith(" hint") and "extra argument" in cause:
            remedy = "for a game on paper, give its answers to 'bullscows new --paper' first"
            raise InputError("hint is about the saved game.", remedy=remedy) from None
        if command.endswith(_TAKING_ANSWERS) and re.search(r"option: -+[0-9+]", cause):
            raise InputError(f"{cause}\nJoin a signed score to its guess: 0123:+1-2.") from None
        raise InputError(f"{cause}\nSee '{command} --help'.") from None
    return 0


def _module(name: str) -> ModuleType:
    return import_module(f"bullscows.cli.commands.{name}")


def _no_such_command(name: str) -> InputError:
    from difflib import get_close_matches

    if name.isdigit():
        advice = f"did you mean {quoted(f'guess {name}')}?"
    elif close := get_close_matches(name.lower(), COMMANDS, 1):
        advice = f"did you mean '{close[0]}'?"
    else:
        advice = "see 'bullscows --help'."
    return InputError(f"There is no command {quoted(name)}; {advice}")
