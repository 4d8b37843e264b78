"""Completion for fish."""

import shlex
from collections.abc import Iterator, Sequence

from bullscows.tools.outline import Command, Parameter
from bullscows.tools.shells import NOTICE

_SCRIPT = """\
{notice}

# Succeeds if the line holds this subcommand; given no name, if it holds none yet.
function __bullscows_at --argument-names name
    set -l words (commandline -opc)[2..]
    while string match -q -- '-*' "$words[1]"
        contains -- $words[1] {valued}; and set -e words[1]
        set -e words[1]
    end
    test "$words[1]" = "$name"
end

complete -c bullscows -f

{rules}
"""


def script(suite: Command, commands: Sequence[Command]) -> str:
    names = (_rule("", "-a", each.name, "-d", each.summary.rstrip(".")) for each in commands)
    groups = [names, _rules("", suite), *(_rules(each.name, each) for each in commands)]
    return _SCRIPT.format(
        notice=NOTICE,
        valued=" ".join(flag for each in suite.options if each.value for flag in each.flags),
        rules="\n\n".join(map("\n".join, groups)),
    )


def _rules(name: str, command: Command) -> Iterator[str]:
    for option in command.options:
        words: list[str] = []
        for flag in option.flags:
            words += "-l" if flag.startswith("--") else "-s", flag.lstrip("-")
        if option.value:
            words += "-r" if option.takes_file else "-x", *_values(option)
        yield _rule(name, *words, "-d", option.help.rstrip("."))
    for argument in command.arguments:
        if values := _values(argument):
            yield _rule(name, *values)


def _values(parameter: Parameter) -> list[str]:
    if parameter.choices:
        return ["-k", "-a", " ".join(parameter.choices)]
    return ["-F"] if parameter.takes_file else []


def _rule(name: str, *words: str) -> str:
    condition = f"__bullscows_at {name}".strip()
    return shlex.join(["complete", "-c", "bullscows", "-n", condition, *words])
