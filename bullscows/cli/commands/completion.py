"""`bullscows completion`"""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from typer import Argument

import bullscows
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.core.errors import StorageError

Shell: TypeAlias = Literal["bash", "zsh", "fish"]

SCRIPTS: dict[Shell, str] = {
    "bash": "bullscows.bash",
    "zsh": "_bullscows",
    "fish": "bullscows.fish",
}

EXAMPLES = (
    Example("Turn completion on in this bash", 'eval "$(bullscows completion bash)"'),
    Example(
        "Install it for fish",
        "mkdir -p ~/.config/fish/completions && cd ~/.config/fish/completions\n"
        "bullscows completion fish > bullscows.fish",
    ),
)


def completion(
    shell: Annotated[Shell, Argument(metavar="SHELL", help="One of bash, zsh and fish.")],
    file: options.UnusedFile = None,
    *,
    out: Output,
) -> None:
    """Print a shell's completion script.

    It completes commands, options, their values and file names. It starts no Python, so Tab
    answers at once.
    """
    script = _script(shell)
    if out.json:
        out.json_line({"shell": shell, "script": script})
    else:
        out.write(script)


def _script(shell: Shell) -> str:
    package = Path(bullscows.__file__).parent
    # A wheel carries the scripts inside the package; a checkout has them beside it.
    for home in (package, package.parent):
        if (script := home / "completions" / SCRIPTS[shell]).is_file():
            return script.read_text(encoding="utf-8")
    raise StorageError(f"The {shell} script is missing.", remedy="install bullscows again")
