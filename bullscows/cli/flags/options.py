"""The options that several commands share."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Option

from bullscows.cli.terminal.streams import write_err
from bullscows.core.errors import InputError, quoted
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Rules, WordList, read_symbols
from bullscows.game.presets import Level


def _file_option(words: str) -> Any:
    # An unreadable game file is exit 4, not a usage error.
    return Option("--file", "-f", metavar="PATH", readable=False, show_default=False, help=words)


_rule_option = partial(Option, rich_help_panel="Rule options")

# Every command takes these three, before or after its name, so that a wrapper can always pass
# them. Name the parameters `file`, `json` and `plain`.
File = Annotated[
    Path | None,
    _file_option(
        "The game file, in place of $BULLSCOWS_FILE or ~/.local/state/bullscows/game.toml."
    ),
]
UnusedFile = Annotated[Path | None, _file_option("Ignored: this command needs no game file.")]
JsonFlag = Annotated[bool, Option("--json", help="Print JSON, one value a line.")]
PlainFlag = Annotated[bool, Option("--plain", help="Print as for a pipe, even on a terminal.")]

Force = Annotated[bool, Option("--force", help="Give up an unfinished game without asking.")]
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="Make chance the same on every run and machine.")
]
Attempts = Annotated[
    int | None, Option("--attempts", metavar="N", help="The limit on attempts, 1 to 1,000.")
]
Difficulty = Annotated[
    Level | None,
    Option("--difficulty", "-d", help="The difficulty, remembered for next time; at first normal."),
]
Symbols = Annotated[
    str | None,
    _rule_option(
        "--symbols", metavar="SET", help="The symbols, such as 1-9, a-z, 0-9a-f or rgbyop."
    ),
]
Repeats = Annotated[bool, _rule_option("--repeats", help="Let a code use a symbol more than once.")]
NoRepeats = Annotated[
    bool, _rule_option("--no-repeats", help="Let no code use a symbol more than once.")
]
Colors = Annotated[
    str | None,
    _rule_option(
        "--colors",
        "--colours",
        metavar="LIST",
        help="Colours, which may repeat: red,green,blue, or a number (Mastermind has 6).",
    ),
]


class RuleOptions(NamedTuple):
    """The rule options as they were typed."""

    length: Annotated[
        int | None, _rule_option("--length", metavar="N", help="Symbols in a code, 1 to 10.")
    ] = None
    symbols: Symbols = None
    repeats: Repeats = False
    no_leading_zero: Annotated[
        bool, _rule_option("--no-leading-zero", help="Let no code start with 0.")
    ] = False
    words: Annotated[
        bool, _rule_option("--words", help="The code is an English word, of 3 to 6 letters.")
    ] = False
    word_list: Annotated[
        Path | None,
        _rule_option(
            "--word-list",
            metavar="FILE",
            readable=False,
            help="The code is a word from this file, one on each line.",
        ),
    ] = None
    colors: Colors = None
    no_repeats: NoRepeats = False

    @property
    def palette(self) -> Palette:
        return NO_NAMES if self.colors is None else Palette.of(self.colors)

    @property
    def alphabet(self) -> str | None:
        """Each symbol, if the options tell them: a word is made of a-z unless they say."""
        if self.colors is not None:
            words = self.words or self.word_list
            at_most_one({"--colors": True, "--symbols": self.symbols, "--words": words})
            return self.palette.symbols
        if self.symbols is not None:
            return _symbols(self.symbols)
        return LETTERS if self.words or self.word_list else None

    @property
    def code_length(self) -> int | None:
        """The length, if the options tell it, as a list of words of one length does."""
        if self.word_list:
            _, length = _own_list(self.word_list)
            return length if self.length is None else self.length
        return self.length

    @property
    def given(self) -> bool:
        return self != RuleOptions()

    def check_kind(self, secret: str) -> None:
        """Refuse a code with no digit in it, if no option has said what else it is made of."""
        if self.alphabet is None and not any(map(str.isdigit, secret)):
            raise InputError(
                "That code has no digits.",
                remedy="use only 0-9, or give --words, --colors or --symbols",
            )

    def over(self, base: Rules) -> Rules:
        """`base`, changed where an option says so. This reads a list of one's own."""
        at_most_one({"--repeats": self.repeats, "--no-repeats": self.no_repeats})
        repeats = base.repeats or self.repeats or self.colors is not None
        # The 27th colour is kept as the symbol 0, and is no zero.
        no_leading_zero = self.no_leading_zero and self.colors is None
        rules = Rules(
            base.length if self.code_length is None else self.code_length,
            base.symbols if self.alphabet is None else self.alphabet,
            repeats and not self.no_repeats,
            base.leading_zero and not no_leading_zero,
            words=base.words,
            palette=base.palette if self.alphabet is None else self.palette,
        )
        if self.word_list:
            return _with_own_list(rules, self.word_list)
        if self.words and rules.length not in ENGLISH_LENGTHS:
            raise InputError(
                f"The built-in words have {ENGLISH_LENGTHS[0]} to {ENGLISH_LENGTHS[-1]} letters, "
                f"not {rules.length}.",
                remedy="play one of those lengths, or give your own words with --word-list",
            )
        return replace(rules, words=ENGLISH) if self.words else rules


def _symbols(text: str) -> str:
    words = text.replace(",", " ").split()
    if len(words) > 1 and all(word.isalpha() and len(word) > 2 for word in words):
        raise InputError(
            f"--symbols takes single letters, and {quoted(text)} looks like names.",
            remedy="give --colors, or write the letters as one word",
        )
    return read_symbols(text)


@cache
def _own_list(path: Path) -> tuple[WordList, int | None]:
    from bullscows.words import common_length, open_list

    words = open_list(path)
    return words, common_length(words)


@cache
def _with_own_list(rules: Rules, path: Path) -> Rules:
    """Cached, so that a command tells of the skipped lines once."""
    from bullscows.words import skipped

    rules = replace(rules, words=_own_list(path)[0])
    if lines := skipped(rules):
        write_err(
            f"Skipped {lines:,} line{'s' * (lines > 1)} of {quoted(str(path), limit=200)} "
            "that the rules do not allow as a code, counting any heading.\n"
        )
    return rules


def at_most_one(flags: Mapping[str, object]) -> None:
    """Refuse flags that exclude each other. One that was not typed is None or False."""
    given = [flag for flag, value in flags.items() if value is not None and value is not False]
    if len(given) > 1:
        raise InputError(f"{' and '.join(given)} do not go together.", remedy="give one of them")
