"""Write the shells' completion scripts: `python -m bullscows.tools.completions`."""

from bullscows.cli.commands.completion import SCRIPTS
from bullscows.tools import checkout
from bullscows.tools.outline import outline
from bullscows.tools.shells import bash, fish, zsh


def files() -> dict[str, str]:
    writers = {"bash": bash.script, "zsh": zsh.script, "fish": fish.script}
    suite, commands = outline()
    return {
        f"completions/{name}": writers[shell](suite, commands) for shell, name in SCRIPTS.items()
    }


if __name__ == "__main__":
    checkout.write(files())
