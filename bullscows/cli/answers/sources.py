"""Where `solve` and `review` find their answers: arguments, a file, a pipe or the saved game."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bullscows.actions.source import Source
from bullscows.cli.answers.doubts import code_may_repeat, mention_words
from bullscows.cli.answers.questions import Questioner
from bullscows.cli.flags.options import RuleOptions
from bullscows.cli.flags.order import with_options
from bullscows.cli.flags.rules_line import has_more_than_rules, with_rules_of
from bullscows.cli.output import Output
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.core.limits import MAX_BYTES
from bullscows.core.rules import Rules
from bullscows.core.style import Order, Style
from bullscows.game.game import Game
from bullscows.game.modes.paper import Paper, paper
from bullscows.notation.implied import implied_rules, sign_of_repeats
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.files import read_file
from bullscows.notation.reading.settle import Written
from bullscows.notation.reading.typed import read_typed

Answers = Annotated[
    list[str] | None,
    Argument(
        metavar="[ANSWER... | FILE | -]",
        help="As in 0123:1,2; a file; or - for standard input.",
    ),
]
SavedGame = Annotated[
    bool, Option("--game", help="Use the saved game, and leave standard input alone.")
]

_SILENCE_SECONDS = 2


@dataclass
class Finder:
    """Finds and reads answers by a command's options. `secret` scores guesses with no score."""

    rule_options: RuleOptions
    out: Output
    order: Order | None = None
    secret: str | None = None

    def find(self, arguments: Sequence[str], saved: bool) -> Source:
        """The answers from the first source that applies, in the order that the manual gives."""
        if arguments:
            return self.source(self.read(arguments))
        if saved or self.out.file:
            return self._from_file()
        if stdin.redirected():
            if not stdin.ready_within(_SILENCE_SECONDS) and self._has_game_under_way():
                self.out.warn("Waiting for answers on standard input; for your game, add --game.")
            data = stdin.all_bytes()
            if not (data.strip() or self.rule_options.given) and self._has_game_under_way():
                raise InputError(
                    "Standard input holds no answers, and a game is under way.",
                    remedy="give --game for that game, or - for an empty list",
                )
            return self.source(self.notes(data))
        if not self.rule_options.given and self.out.game_file.read().game:
            return self._from_file()
        return self.source(Written())

    def read(self, arguments: Sequence[str]) -> Written:
        """The answers that the arguments hold, or name."""
        if list(arguments) == ["-"]:
            return self.notes(stdin.all_bytes())
        # Unlike `Path.exists`, this takes any text, however long.
        if len(arguments) == 1 and os.path.exists(arguments[0]):  # noqa: PTH110
            return self.notes(_contents(arguments[0]))
        try:
            return self._reported(lambda given: read_typed(arguments, given))
        except NotationError:
            if len(arguments) == 1 and _looks_like_a_path(arguments[0]):
                raise InputError(
                    f"There is no file {quoted(arguments[0], limit=200)}.",
                    remedy="name a file of answers, or give answers as in 0123:1,2",
                ) from None
            raise

    def notes(self, data: bytes) -> Written:
        """The answers in a file or a paste. A person who is there is asked what cannot be read."""
        self.rule_options = with_rules_of(data, self.rule_options)

        def read(given: Given) -> Written:
            can_ask = self.out.terminal and stdin.on_terminal()
            if can_ask and self.rule_options.words and b" " not in data and b":" not in data:
                self.out.warn("This is read as notes; for a list of words, give --word-list.")
            return read_file(data, given, Questioner(self.out, given) if can_ask else None)

        written = self._reported(read)
        if not written.answers and has_more_than_rules(data):
            self.out.warn("No answers were read: every line is a comment, a header or skipped.")
        return written

    def _reported(self, read: Callable[[Given], Written]) -> Written:
        """What a reader finds by the options. Its warnings are printed, and name the options."""
        options = self.rule_options
        alphabet = options.alphabet
        # An impossible length or set is the fault to name, not the first answer that breaks it.
        options._replace(words=False, word_list=None).over(Rules(1, repeats=True))
        given = Given(options.code_length, alphabet, Style(self.order), options.palette)
        if self.secret is not None:
            given = given._replace(secret=given.palette.read(self.secret))
        try:
            written = read(given)
        except NotationError as error:
            if options.words:
                error.options.pop("symbols", None)  # No other symbols spell English words.
            raise with_options(error) from None
        for warning in written.warnings:
            self.out.warn(str(with_options(warning)))
        return written

    def source(self, written: Written) -> Source:
        """Written answers, under the rules that they and the options give."""
        sign = sign_of_repeats(written.answers, written.style.habits)
        if sign and not self.rule_options.given:
            example = "'--symbols 1-6 --repeats' for Mastermind"
            repeats = code_may_repeat(sign, self.out, example)
            self.rule_options = RuleOptions(repeats=repeats, no_repeats=not repeats)
        rules = self.rule_options.over(implied_rules(written.answers))
        mention_words(rules, written.answers, self.out)
        return Source(rules, written.answers, written.sources, written.style.habits)

    def game(self, written: Written, attempt_limit: int | None = None) -> Paper:
        """The paper game that written answers begin."""
        game = paper(self.source(written).rules, attempt_limit, written.answers)
        return replace(game, style=written.style, assumed=not self.rule_options.given)

    def agrees_with(self, rules: Rules) -> bool:
        return self.rule_options.over(rules) == rules

    def from_game(self, game: Game, number: int | None) -> Source:
        if not self.agrees_with(game.rules):
            raise InputError(
                "The saved game has rules of its own.", remedy="leave the rule options out"
            )
        return Source.of_game(game, number)

    def _has_game_under_way(self) -> bool:
        """Whether the saved game is one that the usual opening guess would be wrong for."""
        with suppress(StorageError):
            if (game := self.out.game_file.read().game) and not game.over:
                return bool(game.evidence) or game.rules != Rules()
        return False

    def _from_file(self) -> Source:
        state = self.out.game_file.read()
        game = state.current_game()
        return self.from_game(game, state.history.latest if game.over else None)


def _contents(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte over is enough for the reader to refuse it.
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {quoted(name, limit=200)}: {error.strerror}.") from None


def _looks_like_a_path(text: str) -> bool:
    return Path(text).suffix[1:].isalpha() or text.startswith(("/", "./", "../", "~"))
