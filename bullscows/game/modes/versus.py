"""Two people at one keyboard. The first to crack the other's code wins."""

from dataclasses import replace

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_NAME
from bullscows.core.rules import Code, Rules, checked
from bullscows.game.game import Game, Player
from bullscows.game.presets import VERSUS_RULES


class Versus(Game):
    mode = "versus"
    description = "between two people"
    hot_seat = True
    can_be_retried = False

    @property
    def guess_rules(self) -> Rules:
        return replace(super().guess_rules, repeats=True)

    @property
    def viewer(self) -> Player:
        """The next to move, and at the end the last who did."""
        return self.turn or self.players[(len(self.moves) - 1) % 2]

    @property
    def revealed_secret(self) -> None:
        return None

    @property
    def winner(self) -> str | None:
        return self.viewer.name if self.crackers or self.resigned else None

    @property
    def ending(self) -> str:
        if self.resigned:
            return f"{self._next_player.name} resigned. {self.winner} wins!"
        return f"{self.winner} wins!" if self.winner else "It's a draw."

    @property
    def disclosure(self) -> str:
        return " ".join(
            f"{owner}'s code was {self.rules.spell(code)}." for owner, code in self.secrets.items()
        )


def versus(names: tuple[str, str], codes: tuple[Code, Code], rules: Rules = VERSUS_RULES) -> Game:
    """`codes` are the players' own, in the order of `names`."""
    first = Player(read_name(names[0]), checked(rules, codes[1]))
    second = Player(read_name(names[1], taken=first.name), checked(rules, codes[0]))
    return Versus(rules, (first, second))


def read_name(text: str, taken: str | None = None) -> str:
    """The name that a player typed, or a refusal."""
    name = text.strip()
    if not (1 <= len(name) <= MAX_NAME and name.isprintable()):
        raise InputError(
            f"{quoted(name)} is no name.", remedy=f"use 1 to {MAX_NAME} printable characters"
        )
    if name == taken:
        raise InputError(f"{quoted(name)} is taken.", remedy="choose another name")
    return name
