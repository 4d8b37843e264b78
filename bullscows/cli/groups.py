"""Lets a command take a group of options as one parameter."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer must see it, with each group spelled out.

    A group is a keyword-only parameter with no default, such as `out: Output`. The parameters of
    its class are the options, and the command gets an instance.
    """
    parameters: list[inspect.Parameter] = []
    groups: dict[str, tuple[type, list[str]]] = {}
    for parameter in inspect.signature(command).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and parameter.default is parameter.empty:
            members = inspect.signature(parameter.annotation).parameters
            groups[parameter.name] = parameter.annotation, list(members)
            parameters += [each.replace(kind=each.KEYWORD_ONLY) for each in members.values()]
        else:
            parameters.append(parameter)

    @wraps(command)
    def spelled_out(**values: Any) -> None:
        for name, (group, members) in groups.items():
            values[name] = group(**{member: values.pop(member) for member in members})
        command(**values)

    spelled_out.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spelled_out.__annotations__ = {each.name: each.annotation for each in parameters}
    return spelled_out
