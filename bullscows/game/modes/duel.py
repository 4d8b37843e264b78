"""You and the computer, each after the other's code. A round is always played out."""

from itertools import product

from bullscows.core.rules import Code, Rules, checked, fault, score
from bullscows.game.game import COMPUTER, YOU, Game, Player, Status
from bullscows.game.presets import DUEL_RULES, Level

_QUICK_TO_COUNT = 10_000


class Duel(Game):
    mode = "duel"

    @property
    def over(self) -> bool:
        return len(self.moves) % 2 == 0 and super().over

    def shows_target(self, player: Player) -> bool:
        return self.over or player.name == COMPUTER  # The computer aims at your own code.

    @property
    def opponent_remaining(self) -> int | None:
        # A duel has so few codes that importing NumPy would take longer than counting them.
        rules = self.rules
        if len(rules.symbols) ** rules.length > _QUICK_TO_COUNT:
            return None
        codes = list(map("".join, product(rules.symbols, repeat=rules.length)))
        codes = [code for code in codes if rules.repeats or len(set(code)) == len(code)]
        for answer in self.answers_of(self.players[1]):
            codes = [code for code in codes if score(code, answer.guess) == answer.score]
        return sum(not fault(rules, code) for code in codes)

    @property
    def winner(self) -> str | None:
        if self.resigned:
            return COMPUTER
        return self.crackers[0] if self.over and len(self.crackers) == 1 else None

    @property
    def outcome(self) -> Status:
        if self.winner is None:
            return "draw"
        return "won" if self.winner == YOU else "lost"

    @property
    def ending(self) -> str:
        if self.resigned:
            return "You resigned."
        return {YOU: "You win!", COMPUTER: "The computer wins.", None: "It's a draw."}[self.winner]

    @property
    def disclosure(self) -> str:
        secrets = self.secrets
        return f"The computer's code was {secrets[COMPUTER]}, and yours was {secrets[YOU]}."


def duel(level: Level, yours: Code, computers: Code, seed: int, rules: Rules = DUEL_RULES) -> Game:
    players = Player(YOU, checked(rules, computers)), Player(COMPUTER, checked(rules, yours), level)
    return Duel(rules, players, level, seed=seed)
