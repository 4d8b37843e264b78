"""Write the README's picture of a real game: `python -m bullscows.tools.picture`."""

import os
import pty
import shlex
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.text import Text

from bullscows.tools import checkout, svg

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
        panes = [_session(commands, game_file) for commands in _PANES]
    title = "A game of Bulls and Cows in a terminal, with a hint and a review"
    return {"docs/terminal.svg": svg.terminals(panes, _COLUMNS, title)}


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
