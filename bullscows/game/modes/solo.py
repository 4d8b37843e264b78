"""You against a hidden code, perhaps with a limit on attempts."""

from typing import ClassVar

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, checked
from bullscows.game.game import COMPUTER, YOU, Game, Player
from bullscows.game.presets import Mode, Setup


class Solo(Game):
    mode: ClassVar[Mode] = "solo"
    description: ClassVar[str] = "a solo game"

    @property
    def secrets(self) -> dict[str, Code]:
        return {COMPUTER: code} if (code := self.viewer.target) else {}

    @property
    def disclosure(self) -> str:
        code = self.target_of(self.viewer)
        return f"The code was {self.rules.spell(code)}." if code else ""


def solo(setup: Setup, secret: Code) -> Game:
    difficulty, rules, limit = setup
    return Solo(rules, (Player(YOU, checked(rules, secret)),), difficulty, checked_limit(limit))


def checked_limit(limit: int | None) -> int | None:
    if limit is not None and not 1 <= limit <= MAX_GUESSES:
        raise InputError(f"A game has 1 to {MAX_GUESSES:,} attempts, not {limit}.")
    return limit
