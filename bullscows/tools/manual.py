"""Write the man pages: `python -m bullscows.tools.manual`.

Synopses, options and examples come from the app. Whatever `--help` has no room for is in `prose/`,
a TOML key for each section, in the markup that `roff` describes.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import indent
from typing import Any, TypeAlias

from bullscows import __version__
from bullscows.cli.app import PURPOSES
from bullscows.cli.examples import Example
from bullscows.tools import checkout, markdown, roff
from bullscows.tools.outline import Command, Parameter, outline

Sections: TypeAlias = Mapping[str, str]

# A page must have a date. The clock's would make each run differ, so a release sets it.
_RELEASED = "2027-01-01"
_OPENING = ("NAME", "SYNOPSIS", "DESCRIPTION", "COMMANDS", "ARGUMENTS", "OPTIONS")
_CLOSING = ("ENVIRONMENT", "FILES", "EXIT STATUS", "EXAMPLES", "SEE ALSO")
_ALL = {"EXIT STATUS": "For 4, 130 and 141, which any command can give, see bullscows(1)."}


def files() -> dict[str, str]:
    suite, commands = outline()
    answers = (checkout.ROOT / "docs" / "answers.md").read_text("utf-8")
    pages: dict[str, list[Sections]] = {
        "bullscows.1": [_suite_sections(suite, commands), _prose("suite")],
        "bullscows.5": [_prose("gamefile")],
        "bullscows-answers.7": [_prose("answers"), markdown.sections(answers)],
        **{
            f"bullscows-{command.name}.1": [
                _command_sections(command),
                _prose(f"commands/{command.name}"),
                _ALL,
            ]
            for command in commands
        },
    }
    return {f"man/{name}": _page(name, parts) for name, parts in pages.items()}


def _prose(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).with_name("prose") / f"{name}.toml").read_text("utf-8"))


def _page(file_name: str, parts: Sequence[Sections]) -> str:
    """The parts as one page. Where several have a section, their texts follow each other."""
    name, number = file_name.split(".")
    special = (title for part in parts for title in part if title not in _OPENING + _CLOSING)
    texts = {
        title: "\n\n".join(part[title] for part in parts if part.get(title))
        for title in (*_OPENING, *special, *_CLOSING)
    }
    lines = [
        r".\" Written by `python -m bullscows.tools.manual`; edits here will be lost.",
        f'.TH {roff.literal(name.upper())} {number} {_RELEASED} "bullscows {__version__}"',
        # Hyphenation and justification would break up options and codes.
        ".nr HY 0",
        ".nh",
        ".ad l",
        ".SH NAME",
        roff.literal(f"{name} - {texts.pop('NAME')}"),
        *(roff.section(title, text) for title, text in texts.items() if text),
    ]
    return "\n".join(lines) + "\n"


def _suite_sections(suite: Command, commands: Sequence[Command]) -> Sections:
    return {
        "SYNOPSIS": "`bullscows` [*OPTION*]... *COMMAND* [*ARGUMENT*]...",
        "COMMANDS": _commands_by_purpose(commands),
        "OPTIONS": "\n".join(map(_entry, suite.options)),
        "EXAMPLES": "\n\n".join(map(_example, suite.examples)),
    }


def _commands_by_purpose(commands: Sequence[Command]) -> str:
    entries = {each.name: f"bullscows-{each.name}(1)\n {each.summary}" for each in commands}
    return "\n\n".join(
        f"{purpose}:\n\n" + "\n".join(entries[name] for name in names)
        for purpose, names in PURPOSES.items()
    )


def _command_sections(command: Command) -> Sections:
    operands = " ".join(_italicised(argument.value) for argument in command.arguments)
    return {
        "NAME": command.summary[0].lower() + command.summary[1:].rstrip("."),
        "SYNOPSIS": f"`bullscows {command.name}` [*OPTION*]... {operands}",
        "DESCRIPTION": f"{command.summary} {command.description}",
        "ARGUMENTS": "\n".join(map(_entry, command.arguments)),
        "OPTIONS": "\n".join(map(_entry, command.options)),
        "EXAMPLES": "\n\n".join(map(_example, command.examples)),
    }


def _entry(parameter: Parameter) -> str:
    flags = ", ".join(f"`{flag}`" for flag in parameter.flags)
    choices = "|".join(f"`{choice}`" for choice in parameter.choices)
    value = choices if flags and choices else _italicised(parameter.value)
    return f"{flags} {value}".strip() + f"\n {parameter.help}"


def _italicised(synopsis: str) -> str:
    return re.sub("[A-Z]+", r"*\g<0>*", synopsis.replace("-", "`-`"))


def _example(example: Example) -> str:
    return f"{example.purpose}:\n\n{indent(example.command, ' ' * 4)}"


if __name__ == "__main__":
    checkout.write(files())
