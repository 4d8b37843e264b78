"""Where a command's results and messages go, and in which form."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from bullscows.cli.flags.options import File, JsonFlag, PlainFlag
from bullscows.cli.terminal.streams import is_terminal, wrapped, write_err, write_out
from bullscows.core.rules import Rules

if TYPE_CHECKING:
    from rich.console import RenderableType

    from bullscows.gamefile import GameFile
    from bullscows.views.pen import Pen


class Presenter(Protocol):
    """One report in its three forms. The classes are in `presenters`."""

    def print_json(self, out: "Output") -> None: ...

    def print_plain(self, out: "Output") -> None: ...

    def print_picture(self, out: "Output") -> None: ...


class Output:
    """The options of every command. A command calls `show`, and its presenter calls the rest."""

    def __init__(self, file: File = None, json: JsonFlag = False, plain: PlainFlag = False) -> None:
        self.json, self.file = json, file
        self.styled = not (json or plain)
        self.terminal = self.styled and is_terminal(sys.stdout)

    @property
    def game_file(self) -> "GameFile":
        from bullscows.gamefile import GameFile

        return GameFile(self.file)

    def show(self, presenter: Presenter) -> None:
        if self.json:
            presenter.print_json(self)
        elif self.terminal:
            presenter.print_picture(self)
        else:
            presenter.print_plain(self)

    def show_text(self, text: str, as_json: object) -> None:
        """A result that is never drawn, and so needs no presenter."""
        if self.json:
            self.json_line(as_json)
        else:
            self.line(text)

    @property
    def width(self) -> int:
        """The columns that a picture may fill."""
        from bullscows.cli.terminal.canvas import picture_width

        return picture_width(self.terminal)

    def pen(self, rules: Rules) -> "Pen":
        from bullscows.views.pen import Pen

        return Pen(rules, self.width)

    def write(self, text: str) -> None:
        write_out(text)

    def line(self, text: str) -> None:
        self.lines([text])

    def lines(self, texts: Iterable[str]) -> None:
        text = "".join(f"{text}\n" for text in texts)
        self.write(wrapped(text, sys.stdout) if self.terminal else text)

    def json_line(self, value: object) -> None:
        import json

        self.line(json.dumps(value))

    def draw(self, picture: "RenderableType") -> None:
        """A picture: styled on a terminal, and the same without escape codes elsewhere."""
        from bullscows.cli.terminal.canvas import rendered

        self.write(rendered(picture, self.terminal))

    def message(self, text: str) -> None:
        """A line on standard error that JSON makes needless."""
        if not self.json:
            self.warn(text)

    def remark(self, text: str, label: str = "") -> None:
        """A message that belongs with a picture, and on a terminal is drawn like one."""
        if self.terminal and is_terminal(sys.stderr):
            from bullscows.cli.terminal.canvas import rendered_remark

            write_err(rendered_remark(text, label))
        else:
            self.message(text)

    def warn(self, text: str) -> None:
        """A line on standard error, whatever the form."""
        write_err(f"{text}\n")

    def suggest(self, *commands: str) -> None:
        """On a terminal, name commands to run next, on the `--file` of this one."""
        if self.terminal and is_terminal(sys.stderr):
            for index, command in enumerate(commands):
                self.remark(command_line(command, self.file), "  or: " if index else "Next: ")


def command_line(command: str, file: Path | None) -> str:
    """What a person must type to run a command on this `--file`."""
    if file is None:
        return f"bullscows {command}"
    import shlex

    path = str(file) if str(file).isprintable() else "PATH"
    return f"bullscows {command} -f {shlex.quote(path)}"
