"""The command line as plain values, read off the typer app for the manual and the completions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from typer.main import get_command

from bullscows.cli.app import COMMANDS, EXAMPLES, app, examples_of
from bullscows.cli.examples import Example


class Parameter(NamedTuple):
    """An option, or an argument if it has no flags."""

    flags: Sequence[str]
    """Its spellings, the short one first."""
    value: str
    """How a synopsis names what it takes; empty for a switch."""
    choices: Sequence[str]
    variadic: bool
    help: str

    @property
    def takes_file(self) -> bool:
        named = any(word in self.value for word in ("PATH", "FILE", "COMMAND"))
        return named and not self.choices


class Command(NamedTuple):
    name: str
    summary: str
    description: str
    arguments: Sequence[Parameter]
    options: Sequence[Parameter]
    examples: Sequence[Example]


def outline() -> tuple[Command, list[Command]]:
    """`bullscows` itself, and its subcommands."""
    suite: Any = get_command(app)
    context = suite.make_context("bullscows", [], resilient_parsing=True)
    commands = [
        _command(name, suite.get_command(context, name), context, examples_of(name))
        for name in suite.list_commands(context)
    ]
    return _command("bullscows", suite, context, EXAMPLES), commands


def _command(name: str, command: Any, context: Any, examples: Sequence[Example]) -> Command:
    summary, _, description = command.help.partition("\n\n")
    parameters = [_parameter(each) for each in command.get_params(context)]
    arguments = [each for each in parameters if not each.flags]
    options = [each for each in parameters if each.flags]
    return Command(name, summary, description, arguments, options, examples)


def _parameter(parameter: Any) -> Parameter:
    flags = sorted((flag for flag in parameter.opts if flag.startswith("-")), key=len)
    names_command = parameter.metavar == "[COMMAND]"
    choices = COMMANDS if names_command else getattr(parameter.type, "choices", ())
    switch = getattr(parameter, "is_flag", False)
    value = "" if switch else parameter.metavar or parameter.name.upper()
    # typer's own words are "this message", which is wrong anywhere but in the help.
    words = "Show a short help and exit." if "--help" in flags else parameter.help
    return Parameter(flags, value, choices, parameter.nargs < 0, words)
