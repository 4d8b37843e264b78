"""`bullscows help`"""

from typing import Annotated, Any

from typer import Argument, Context, Option

from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.terminal.streams import write_out

EXAMPLES = (
    Example("List the commands", "bullscows help"),
    Example("See the examples and options of one", "bullscows help solve"),
)

_IGNORED = "Ignored: help is always plain text."


def help(
    ctx: Context,
    name: Annotated[
        str | None, Argument(metavar="[COMMAND]", help="The command to explain.")
    ] = None,
    file: options.UnusedFile = None,
    json: Annotated[bool, Option("--json", help=_IGNORED)] = False,
    plain: Annotated[bool, Option("--plain", help=_IGNORED)] = False,
) -> None:
    """List the commands, or explain one.

    It prints what --help does.
    """
    subject: Any = ctx.parent
    if name is not None:
        command = subject.command.get_command(subject, name)
        subject = command.make_context(name, [], parent=subject, resilient_parsing=True)
    write_out(subject.get_help() + "\n")
