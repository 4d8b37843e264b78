"""The examples that open each command's help. The manual and the tests read them too."""

from collections.abc import Iterable
from typing import NamedTuple

DEMO = "bullscows -f demo.toml"
"""Starts each command of an example that wins, so that a copy leaves no false personal best."""

DEMO_GAME = f"{DEMO} new --secret 4271\n{DEMO} guess 0123 4567 0189 4271"


class Example(NamedTuple):
    """A shell command that succeeds as it stands, with no game file yet."""

    purpose: str
    command: str
    typed: str = ""
    """What a person would type, if the command asks."""


def examples_text(examples: Iterable[Example]) -> str:
    blocks = (f"\n# {example.purpose}\n{example.command}" for example in examples)
    return "Examples:" + "\n".join(block.replace("\n", "\n  ") for block in blocks) + "\n"
