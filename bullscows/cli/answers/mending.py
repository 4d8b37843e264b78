"""What to type to mend a paper game: commands for a saved one, and replies in the dialogue."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from bullscows.cli.flags.rules_line import options_for
from bullscows.cli.output import command_line
from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.game import Game


class Commands(NamedTuple):
    game: Game
    file: Path | None

    def correcting(self, answers: Sequence[Answer]) -> list[str]:
        spell = self.game.rules.spell
        written = " ".join(f"{spell(guess)}:{bulls},{cows}" for guess, bulls, cows in answers)
        return [command_line(f"guess {written}", self.file)]

    def removing(self, guess: Code) -> list[str]:
        return [command_line(f"undo {self.game.rules.spell(guess)}", self.file)]

    def changing_rules(self, rules: Rules) -> list[str]:
        options = options_for(rules, self.game.answers)
        limit = f"--attempts {self.game.attempt_limit}" if self.game.attempt_limit else ""
        restart = command_line(
            " ".join(filter(None, ["new --paper", options, limit, "-"])), self.file
        )
        return [f"{command_line('show --answers', self.file)} | {restart}"]


class Replies(NamedTuple):
    rules: Rules

    def correcting(self, answers: Sequence[Answer]) -> list[str]:
        """The counts are named, so that `--order` does not change their meaning."""
        return [f"{self.rules.spell(guess)} {bulls}B{cows}C" for guess, bulls, cows in answers]

    def removing(self, guess: Code) -> list[str]:
        return [f"undo {self.rules.spell(guess)}"]

    def changing_rules(self, rules: Rules) -> list[str]:
        return []  # A dialogue keeps the rules that it began with.


Mending: TypeAlias = Commands | Replies
