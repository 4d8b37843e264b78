"""Write the README's picture of a real game: `python -m bullscows.tools.picture`."""

import io
import os
import pty
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.text import Text

from bullscows.tools import checkout
from bullscows.views.layout import beside, stacked, width_of

_COLUMNS = 60
_UNSEEN = "new --secret 7062"
_PANES = (
    ("guess 0123 4567 1507", "solve"),
    ("guess 7062", "review"),
)


def files() -> dict[str, str]:
    with TemporaryDirectory() as folder:
        game_file = Path(folder, "game.toml")
        _output(_UNSEEN, game_file)
        left, right = (stacked(_session(commands, game_file)) for commands in _PANES)
    picture = beside(left, right, gap=4)
    console = Console(file=io.StringIO(), record=True, width=width_of(picture), height=1)
    console.print(picture)
    svg = console.export_svg(title="", unique_id="game")
    # A picture must fetch nothing, so the reader's own font takes the place of rich's web font.
    return {"docs/terminal.svg": re.sub(r"@font-face {[^}]*}", "", svg)}


def _session(commands: Iterable[str], game_file: Path) -> list[Text]:
    lines = []
    for command in commands:
        lines.append(Text.assemble(("$ ", "green"), (f"bullscows {command}", "bold")))
        lines += map(Text.from_ansi, _output(command, game_file).splitlines())
    return lines


def _output(command: str, game_file: Path) -> str:
    """What a command writes to a terminal. Without one on standard error it shows no progress."""
    environment = os.environ | {
        "BULLSCOWS_FILE": str(game_file),
        "COLUMNS": str(_COLUMNS),
        "LC_ALL": "C.UTF-8",
        "NO_COLOR": "",
        "TERM": "xterm-256color",
    }
    screen, device = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "bullscows", *shlex.split(command)],
        stdin=subprocess.DEVNULL,
        stdout=device,
        stderr=subprocess.DEVNULL,
        env=environment,
    ) as process:
        os.close(device)
        shown = b""
        with suppress(OSError):  # How Linux says that the other side has closed.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return shown.decode()


if __name__ == "__main__":
    checkout.write(files())
