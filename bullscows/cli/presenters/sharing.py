"""A challenge or a result for a friend. Both are to be copied, so neither is drawn."""

from typing import NamedTuple

from bullscows.actions.sharing import Shared
from bullscows.cli.output import Output
from bullscows.game.game import Game
from bullscows.views.messages import count, describe_rules
from bullscows.views.sharing import result_lines


class ChallengePresenter(NamedTuple):
    game: Game
    token: str

    def print_json(self, out: Output) -> None:
        out.json_line({"token": self.token})

    def print_plain(self, out: Output) -> None:
        out.line(self.token)

    def print_picture(self, out: Output) -> None:
        limit = self.game.attempt_limit
        attempts = count(limit, "attempt") if limit else "no limit on attempts"
        out.remark(f"{describe_rules(self.game.rules)}; {attempts}. Send your friend this line:")
        out.line(_command(self.token))


class SharePresenter(NamedTuple):
    shared: Shared

    def print_json(self, out: Output) -> None:
        out.json_line({"text": self._text(), "token": self.shared.token})

    def print_plain(self, out: Output) -> None:
        out.line(self._text())

    def print_picture(self, out: Output) -> None:
        self.print_plain(out)

    def _text(self) -> str:
        game, hints, token = self.shared
        return "\n".join([*result_lines(game, hints), "Play it yourself:", _command(token)])


def _command(token: str) -> str:
    return f"bullscows new --challenge {token}"
