"""What to type to mend a paper game: commands, or replies in the dialogue."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bullscows.cli.flags.rules_line import paper_options
from bullscows.cli.output import command_line
from bullscows.core.rules import Answer, Code, Rules
from bullscows.core.style import bare_numbers
from bullscows.game.game import YOU, Game


class Mending(NamedTuple):
    game: Game
    file: Path | None
    in_dialogue: bool = False

    def correcting(self, answers: Sequence[Answer]) -> str:
        typed = _typed(self.game, answers)
        return " ".join(typed) if self.in_dialogue else self._command("guess", *typed)

    def removing(self, guess: Code) -> str:
        code = self.game.rules.spell(guess)
        *_, latest = (move for move in self.game.moves if move.answer.guess == guess)
        # If the friend made the same guess later, theirs goes first, and is then put back.
        verbs = ["undo"] if latest.player == YOU else ["undo", "undo", "score"]
        if self.in_dialogue:
            return "\n  ".join(f"{verb} {code}" for verb in verbs)
        return " && ".join(self._command(verb, code) for verb in verbs)

    def changing_rules(self, rules: Rules) -> str:
        return restarting_command(self.game, rules, self.file)

    def _command(self, *words: str) -> str:
        return command_line(shlex.join(words), self.file)


def restarting_command(game: Game, rules: Rules, file: Path | None) -> str:
    """The command that starts a paper game with the answers of this one."""
    answers = shlex.join(_typed(game, game.answers))
    return command_line(f"new {paper_options(game, rules, game.answers)} {answers}".rstrip(), file)


def _typed(game: Game, answers: Sequence[Answer]) -> list[str]:
    """Answers in the player's own order. Letters might show a habit that the player has not."""
    return [
        "{}:{},{}".format(game.rules.spell(it.guess), *bare_numbers(game.style.order, it.score))
        for it in answers
    ]
