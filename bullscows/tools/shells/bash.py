"""Completion for bash, from macOS's 3.2 on, with or without the bash-completion package."""

from collections.abc import Iterator, Sequence

from bullscows.tools.outline import Command, Parameter
from bullscows.tools.shells import NOTICE

_SCRIPT = """\
{notice}

_bullscows() {{
    local word=$2 previous=$3 command= words= prefix= i
    # bash splits --option=value into three words.
    [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    # bash 3.2 leaves it whole, and so does a later one that has no = in COMP_WORDBREAKS.
    if [[ ${{COMP_WORDS[COMP_CWORD]}} == --*=* ]]; then
        previous=${{COMP_WORDS[COMP_CWORD]%%=*}}
        [[ $word == "$previous"=* ]] && prefix=$previous= word=${{word#*=}}
    fi
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${{COMP_WORDS[i - 1]}} in {valued} | =) continue ;; esac
        case ${{COMP_WORDS[i]}} in -* | =) continue ;; esac
        command=${{COMP_WORDS[i]}}
        break
    done

    # Returning early leaves the word to bash, which completes file names.
    COMPREPLY=()
    case $command in
{cases}
    esac
    compopt +o default 2>/dev/null
    COMPREPLY=($(compgen -P "$prefix" -W "$words" -- "$word"))
}}

complete -o default -F _bullscows bullscows
"""


def script(suite: Command, commands: Sequence[Command]) -> str:
    cases = [*_case("''", suite, _offer([command.name for command in commands]))]
    for command in commands:
        cases += _case(command.name, command, "".join(map(_action, command.arguments[:1])))
    return _SCRIPT.format(
        notice=NOTICE,
        valued=" | ".join(_pattern(option) for option in suite.options if option.value),
        cases="\n".join(f"    {line}" for line in cases),
    )


def _case(label: str, command: Command, operand: str) -> Iterator[str]:
    """`operand` is the action for a word that is neither an option nor an option's value."""
    flags = _offer([flag for option in command.options for flag in option.flags])
    yield f"{label})"
    yield "    case $previous,$word in"
    for option in command.options:
        if option.value:
            yield f"    {_pattern(option, ',*')}) {_action(option) or ':'} ;;"
    if operand:
        yield f"    *,-*) {flags} ;;"
    yield f"    *) {operand or flags} ;;"
    yield "    esac ;;"


def _pattern(option: Parameter, suffix: str = "") -> str:
    return " | ".join(flag + suffix for flag in option.flags)


def _action(parameter: Parameter) -> str:
    return "return" if parameter.takes_file else _offer(parameter.choices)


def _offer(words: Sequence[str]) -> str:
    return f"words='{' '.join(words)}'" if words else ""
