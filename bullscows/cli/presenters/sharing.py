"""A challenge or a result for a friend. Both are to be copied, so neither is drawn."""

from bullscows.actions.sharing import Shared
from bullscows.cli.output import Output
from bullscows.game.game import Game
from bullscows.views.messages import count, describe_rules
from bullscows.views.sharing import result_lines


def show_challenge(game: Game, token: str, out: Output) -> None:
    if not out.terminal:
        out.show_text(token, {"token": token})
        return
    limit = game.attempt_limit
    attempts = count(limit, "attempt") if limit else "no limit on attempts"
    out.remark(f"{describe_rules(game.rules)}; {attempts}. Send your friend this line:")
    out.line(_command(token))


def show_result(shared: Shared, out: Output) -> None:
    game, hints, token = shared
    text = "\n".join([*result_lines(game, hints), "Play it yourself:", _command(token)])
    out.show_text(text, {"text": text, "token": token})


def _command(token: str) -> str:
    return f"bullscows new --challenge {token}"
