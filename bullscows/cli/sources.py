"""Where `solve` and `review` find their answers: arguments, a file, a pipe or the saved game."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Argument, Option

from bullscows.cli.options import RuleOptions
from bullscows.cli.output import Output
from bullscows.cli.stdin import Input
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.core.limits import MAX_BYTES
from bullscows.core.rules import Answer, Rules

if TYPE_CHECKING:
    from bullscows.game.game import Game
    from bullscows.gamefile.state import State
    from bullscows.notation import Notepad

Answers = Annotated[
    list[str] | None,
    Argument(
        metavar="[ANSWER... | FILE | -]",
        help="Guesses and scores, as in 0123:1,2; a file of them; or - for standard input.",
    ),
]
SavedGame = Annotated[
    bool, Option("--game", help="Use the saved game, and leave standard input alone.")
]

_SILENCE_SECONDS = 2


class Source(NamedTuple):
    rules: Rules
    answers: Sequence[Answer]
    texts: Sequence[str] = ()
    """What the user wrote for each answer, unless they come from a game."""
    game: "Game | None" = None


def find_answers(
    arguments: Sequence[str], saved: bool, file: Path | None, options: RuleOptions, out: Output
) -> Source:
    """The answers from the first source that applies, in the order that the manual gives."""
    if arguments:
        return written_answers(arguments, options, out)
    if saved or file:
        return _from_game(_state(file).current_game(), options)
    stdin = Input()
    if stdin.redirected:
        if silent := not stdin.stirs_within(_SILENCE_SECONDS):
            _mention_game(out, "Waiting for answers on standard input")
        data = stdin.all_bytes()
        if not (silent or data.strip()):
            _mention_game(out, "Standard input holds no answers")
        return _from_bytes(data, options, out)
    if not options.given and (game := _state(file).game):
        return _from_game(game, options)
    return Source(options.over(Rules()), ())


def written_answers(arguments: Sequence[str], options: RuleOptions, out: Output) -> Source:
    """The answers that the arguments hold, or name."""
    from bullscows.notation import read_arguments

    if list(arguments) == ["-"]:
        return _from_bytes(Input().all_bytes(), options, out)
    # Unlike `Path.exists`, this takes any text, however long.
    if len(arguments) == 1 and os.path.exists(arguments[0]):  # noqa: PTH110
        return _from_bytes(_contents(arguments[0]), options, out)
    length, symbols = _given(options)
    try:
        notepad = read_arguments(arguments, length=length, symbols=symbols)
    except InputError:
        if len(arguments) == 1 and _looks_like_a_path(arguments[0]):
            raise InputError(
                f"There is no file {quoted(arguments[0], limit=200)}; "
                "name a file of answers, or give answers as in 0123:1,2."
            ) from None
        raise
    return _from_notepad(notepad, options, out)


def _state(file: Path | None) -> "State":
    from bullscows.gamefile import GameFile

    return GameFile(file).read()


def _from_game(game: "Game", options: RuleOptions) -> Source:
    if options.over(game.rules) != game.rules:
        raise InputError("The saved game has rules of its own; leave the rule options out.")
    return Source(game.rules, game.answers, game=game)


def _mention_game(out: Output, cause: str) -> None:
    with suppress(StorageError):
        if (game := _state(None).game) and not game.over:
            out.warn(f"{cause}; for the game in progress, add --game.")


def _from_bytes(data: bytes, options: RuleOptions, out: Output) -> Source:
    from bullscows.notation import read_file

    if b"\nversion = " in b"\n" + data and b"\n[settings]" in data:
        raise InputError("That is a game file, not a list of answers; name it with --file.")
    length, symbols = _given(options)
    return _from_notepad(read_file(data, length=length, symbols=symbols), options, out)


def _from_notepad(notepad: "Notepad", options: RuleOptions, out: Output) -> Source:
    from bullscows.notation import implied_rules

    for warning in notepad.warnings:
        out.warn(warning)
    length, symbols = _given(options)
    rules = implied_rules(
        notepad.answers,
        length=length,
        symbols=symbols,
        repeats=options.repeats,
        leading_zero=not options.no_leading_zero,
    )
    return Source(options.over(rules), notepad.answers, notepad.sources)


def _given(options: RuleOptions) -> tuple[int | None, str | None]:
    """The length and the symbols, where the options give them."""
    # An impossible length or set is the fault to name, not the first answer that breaks it.
    options._replace(words=False, word_list=None).over(Rules(1, repeats=True))
    return options.length, options.alphabet


def _contents(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte over is enough for the reader to refuse it.
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {quoted(name, limit=200)}: {error.strerror}.") from None


def _looks_like_a_path(text: str) -> bool:
    return Path(text).suffix[1:].isalpha() or text.startswith(("/", "./", "../", "~"))
