"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Option

from bullscows.core.errors import InputError
from bullscows.core.rules import Rules, read_symbols
from bullscows.game.presets import Level


def _file_option(words: str) -> Any:
    # An unreadable game file is exit 4, not a usage error.
    return Option("--file", "-f", metavar="PATH", readable=False, show_default=False, help=words)


# Every command takes these three, before or after its name, so that a wrapper can always pass
# them. Name the parameters `file`, `json` and `plain`.
File = Annotated[
    Path | None,
    _file_option(
        "The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml."
    ),
]
UnusedFile = Annotated[Path | None, _file_option("Ignored: this command needs no game file.")]
Json = Annotated[bool, Option("--json", help="Print JSON, one value a line.")]
Plain = Annotated[bool, Option("--plain", help="Print as for a pipe, even on a terminal.")]

Force = Annotated[bool, Option("--force", help="Give up an unfinished game without asking.")]
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="Make chance the same on every run and machine.")
]
Difficulty = Annotated[
    Level | None,
    Option("--difficulty", "-d", help="The difficulty, remembered for next time; at first normal."),
]


class RuleOptions(NamedTuple):
    """The rule options as they were typed."""

    length: Annotated[
        int | None, Option("--length", metavar="N", help="Symbols in a code, 1 to 10.")
    ] = None
    symbols: Annotated[
        str | None,
        Option("--symbols", metavar="SET", help="The symbols, such as 1-9, a-z, 0-9a-f or rgbyop."),
    ] = None
    repeats: Annotated[
        bool, Option("--repeats", help="Let a code use a symbol more than once.")
    ] = False
    no_leading_zero: Annotated[
        bool, Option("--no-leading-zero", help="Let no code start with 0.")
    ] = False

    @property
    def given(self) -> bool:
        return self != RuleOptions()

    def over(self, base: Rules) -> Rules:
        """`base`, changed where an option says so."""
        return Rules(
            base.length if self.length is None else self.length,
            base.symbols if self.symbols is None else read_symbols(self.symbols),
            base.repeats or self.repeats,
            base.leading_zero and not self.no_leading_zero,
            words=base.words,
        )


def at_most_one(flags: dict[str, bool]) -> None:
    """Refuse flags, keyed by their spelling, that exclude each other."""
    if len(given := [flag for flag, on in flags.items() if on]) > 1:
        raise InputError(f"{' and '.join(given)} do not go together; give one of them.")
