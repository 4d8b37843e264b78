"""Where a command's results and messages go, and in which form."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from bullscows.cli.options import Json, Plain
from bullscows.cli.streams import is_terminal, write_err, write_out

if TYPE_CHECKING:
    from rich.console import RenderableType


class Output:
    """A command prints JSON if `json`, draws if `terminal`, and else prints its plain lines.

    Only drawing imports rich, so import a view in the branch that draws it.
    """

    def __init__(self, json: Json = False, plain: Plain = False) -> None:
        self.json = json
        self.styled = not (json or plain)
        self.terminal = self.styled and is_terminal(sys.stdout)

    @property
    def width(self) -> int:
        """The columns that a picture may fill."""
        from bullscows.cli.canvas import picture_width

        return picture_width(self.terminal)

    def line(self, text: str) -> None:
        self.lines([text])

    def lines(self, texts: Iterable[str]) -> None:
        write_out("".join(f"{text}\n" for text in texts))

    def value(self, value: object) -> None:
        """One JSON value on one line."""
        import json

        self.line(json.dumps(value))

    def draw(self, picture: "RenderableType") -> None:
        """A picture: styled on a terminal, and the same without escape codes elsewhere."""
        from bullscows.cli.canvas import rendered

        write_out(rendered(picture, self.terminal))

    def message(self, text: str) -> None:
        if not self.json:
            self.warn(text)

    def remark(self, text: str) -> None:
        """A message that belongs with a picture, and on a terminal is drawn like one."""
        if self.terminal and is_terminal(sys.stderr):
            from bullscows.cli.canvas import rendered_remark

            write_err(rendered_remark(text))
        else:
            self.message(text)

    def warn(self, text: str) -> None:
        write_err(f"{text}\n")

    def suggest(self, *commands: str, file: Path | None = None) -> None:
        """On a terminal, name commands to run next. `file` is the `--file` they must be given."""
        if self.terminal and is_terminal(sys.stderr):
            import shlex

            from bullscows.cli.canvas import rendered_remark

            path = str(file) if str(file).isprintable() else "PATH"
            option = f" -f {shlex.quote(path)}" if file else ""
            for index, command in enumerate(commands):
                write_err(
                    rendered_remark(f"bullscows {command}{option}", "  or: " if index else "Next: ")
                )
