"""Completion for zsh, to be put in `$fpath` or sourced."""

import re
import shlex
from collections.abc import Iterator, Sequence
from textwrap import indent

from bullscows.tools.outline import Command, Parameter
from bullscows.tools.shells import NOTICE

_SCRIPT = """\
#compdef bullscows
{notice}

_bullscows() {{
    local curcontext=$curcontext state state_descr line
    local -A opt_args
    local -a subcommands=(
{summaries}
    )
{suite} && return

    if [[ $state == command ]]; then
        _describe command subcommands
        return
    fi
    curcontext=${{curcontext%:*:*}}:bullscows-$words[1]:
    case $words[1] in
{cases}
    esac
}}

# Loaded from $fpath, this file is the body of the function, and is completing right now.
if [[ $funcstack[1] == _bullscows ]]; then
    _bullscows "$@"
else
    compdef _bullscows bullscows
fi
"""


def script(suite: Command, commands: Sequence[Command]) -> str:
    summaries = (shlex.quote(f"{each.name}:{each.summary.rstrip('.')}") for each in commands)
    cases = (f"{each.name})\n{_call('-s -S', [*_specs(each)])} ;;" for each in commands)
    return _SCRIPT.format(
        notice=NOTICE,
        summaries=indent("\n".join(summaries), " " * 8),
        suite=_call("-C", [*_specs(suite), "(-): :->command", "(-)*:: :->rest"]),
        cases=indent("\n".join(cases), " " * 4),
    )


def _call(switches: str, specs: Sequence[str]) -> str:
    return " \\\n        ".join([f"    _arguments {switches}", *map(shlex.quote, specs)])


def _specs(command: Command) -> Iterator[str]:
    for option in command.options:
        rivals = f"({' '.join(option.flags)})" if len(option.flags) > 1 else ""
        for flag in option.flags:
            spec = f"[{_escaped(option.help)}]"
            if option.value:
                joiner = "=" if flag.startswith("--") else "+"
                spec = f"{joiner}{spec}:{option.value}:{_action(option)}"
            yield rivals + flag + spec
    for argument in command.arguments:
        yield f"{'*' * argument.variadic}:{_escaped(argument.help)}:{_action(argument)}"


def _action(parameter: Parameter) -> str:
    if parameter.choices:
        return f"({' '.join(parameter.choices)})"
    return "_files" if parameter.takes_file else " "


def _escaped(sentence: str) -> str:
    return re.sub(r"[][:\\]", r"\\\g<0>", sentence.rstrip("."))
