"""You and the computer, each after the other's code. A round is always played out."""

from bullscows.core.rules import Code, Rules, checked
from bullscows.game.game import COMPUTER, YOU, Game, Player
from bullscows.game.presets import DUEL_RULES, Level


class Duel(Game):
    mode = "duel"
    description = "a duel"
    # Under other rules, a level is another opponent.
    counted_rules = DUEL_RULES

    @property
    def over(self) -> bool:
        return len(self.moves) % 2 == 0 and super().over

    def shows_target(self, player: Player) -> bool:
        return self.over or player.name == COMPUTER  # The computer aims at your own code.

    @property
    def disclosure(self) -> str:
        computers, yours = (self.rules.spell(self.secrets[owner]) for owner in (COMPUTER, YOU))
        return f"The computer's code was {computers}, and yours was {yours}."


def duel(level: Level, yours: Code, computers: Code, seed: int, rules: Rules = DUEL_RULES) -> Game:
    players = Player(YOU, checked(rules, computers)), Player(COMPUTER, checked(rules, yours), level)
    return Duel(rules, players, level, seed=seed)
