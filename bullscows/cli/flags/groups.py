"""Lets a command take a group of options as one parameter."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from typer import Typer
from typer.main import get_command

# With these typer never imports rich, which would double the time of a piped move.
LEAN: dict[str, Any] = {
    "add_completion": False,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
}


def as_command(function: Callable[..., object], **settings: Any) -> Any:
    """Typer's command for a function, with each group spelled out.

    A group is a keyword-only parameter with no default, such as `out: Output`. The parameters of
    its class are the options, and the function gets an instance. The two may share an option.
    """
    own = inspect.signature(function).parameters
    options: dict[str, inspect.Parameter] = {}
    groups: dict[str, list[str]] = {}
    for name, parameter in own.items():
        if parameter.kind is parameter.KEYWORD_ONLY and parameter.default is parameter.empty:
            members = inspect.signature(parameter.annotation).parameters
            groups[name] = list(members)
            for member in members.values():
                options.setdefault(member.name, member.replace(kind=member.KEYWORD_ONLY))
        else:
            options[name] = parameter

    @wraps(function)
    def spelled_out(**values: Any) -> object:
        for name, members in groups.items():
            values[name] = own[name].annotation(**{member: values[member] for member in members})
        return function(**{name: values[name] for name in own})

    spelled_out.__signature__ = inspect.Signature([*options.values()])  # type: ignore[attr-defined]
    spelled_out.__annotations__ = {name: each.annotation for name, each in options.items()}
    app = Typer(**LEAN)
    app.command(**settings)(spelled_out)
    return get_command(app)
