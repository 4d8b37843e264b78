"""The layout of `--help`, for the suite and for each command."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import cleandoc
from typing import Any

from bullscows.cli.examples import Example, examples_text

_COMMON = "Common options"

# A longer spelling has a line to itself, so that it cannot squeeze the words of all the others.
_WIDEST_OPTION = 19


def write_suite_help(
    purposes: Mapping[str, Sequence[str]], examples: Iterable[Example], ctx: Any, formatter: Any
) -> None:
    suite = ctx.command
    formatter.write_text(cleandoc(suite.help))
    formatter.write_paragraph()
    formatter.write(examples_text(examples) + "\n")
    suite.format_usage(ctx, formatter)
    column = max(len(name) for names in purposes.values() for name in names)
    for purpose, names in purposes.items():
        with formatter.section(purpose):
            formatter.write_dl([_command_row(suite.get_command(ctx, it), column) for it in names])
    _write_parameters(suite, ctx, formatter)
    formatter.write_paragraph()
    formatter.write_text("For more on any command: bullscows help COMMAND")


def write_command_help(examples: Iterable[Example], ctx: Any, formatter: Any) -> None:
    command = ctx.command
    formatter.write(examples_text(examples) + "\n")
    command.format_usage(ctx, formatter)
    command.format_help_text(ctx, formatter)
    _write_parameters(command, ctx, formatter)
    formatter.write_paragraph()
    formatter.write_text(f"In full: man bullscows-{command.name}")


def _command_row(command: Any, column: int) -> tuple[str, str]:
    return f"{command.name:{column}}", command.help.partition("\n")[0]


def _write_parameters(command: Any, ctx: Any, formatter: Any) -> None:
    """Each under its heading, which an option can name as its `rich_help_panel`."""
    sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
    for parameter in command.get_params(ctx):
        sections.setdefault(_heading(parameter), []).append(parameter.get_help_record(ctx))
    sections[_COMMON] = sections.pop(_COMMON)
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows, col_max=_WIDEST_OPTION)


def _heading(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return "Arguments"
    if parameter.name in ("file", "json", "plain", "help", "version"):
        return _COMMON
    return parameter.rich_help_panel or "Options"
