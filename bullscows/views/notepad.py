"""The numbered guesses with their badges: one column alone, two in a duel or versus."""

import math
from collections.abc import Sequence

from rich.text import Text

from bullscows.core.rules import Answer, Score
from bullscows.game.game import Game, Player
from bullscows.views.layout import beside, padded, stacked, width_of
from bullscows.views.messages import count
from bullscows.views.theme import ARROW, BULL, COW, DOT, FADED, STRONG, badge


def notepad(game: Game, last: int | None = None) -> Text:
    """Every round or only the `last` few, and a blank line for the guess to come."""
    rounds = math.ceil((len(game.moves) + (not game.over)) / len(game.players))
    skipped = max(0, rounds - last) if last else 0
    columns = [
        answer_column(game.answers_of(player)[skipped:], game.rules.length, player == game.turn)
        for player in game.players
    ]
    numbers = range(skipped + 1, rounds + 1)
    if len(columns) == 1:
        return numbered(columns[0], ["#", *numbers])
    left, right = (
        stacked([_aim(game, player, width_of(column)), column])
        for player, column in zip(game.players, columns, strict=True)
    )
    return numbered(beside(left, right, gap=3), ["", "#", *numbers])


def numbered(body: Text, labels: Sequence[int | str]) -> Text:
    """A block with a label before each line."""
    size = max(2, len(str(labels[-1])))
    return beside(stacked(Text(f"{label:>{size}}", FADED) for label in labels), body, gap=2)


def answer_column(answers: Sequence[Answer], length: int, open_line: bool = False) -> Text:
    """Guesses and their badges under a heading."""
    width = max(length, len("Guess"))
    lines = [Text(f"{'Guess':<{width}} Bulls Cows", FADED)]
    lines += [
        padded(Text(answer.guess, STRONG), width + 2) + score_cells(answer.score)
        for answer in answers
    ]
    if open_line:
        lines.append(Text(DOT * length, FADED))
    return stacked(lines)


def score_cells(score: Score) -> Text:
    """A score as two badges, spaced to stand under the heading `Bulls Cows`."""
    return Text.assemble(badge(score.bulls, BULL), "   ", badge(score.cows, COW))


def score_badges(score: Score) -> Text:
    """A score on its own, where no heading says which number is which."""
    return Text("  ").join(
        Text(f" {count(number, noun)} ", style if number else FADED)
        for number, noun, style in ((score.bulls, "bull", BULL), (score.cows, "cow", COW))
    )


def player_label(game: Game, name: str, width: int) -> Text:
    """A person's name as it was typed, cut to fit, or `You` or `Computer`."""
    label = Text(name if name in game.chosen_names else name.capitalize())
    label.truncate(width, overflow="ellipsis")
    return label


def _aim(game: Game, player: Player, width: int) -> Text:
    """Who guesses in a column, and at which code."""
    known = game.shows_target(player)
    code = player.target if known else "?" * game.rules.length
    aim = Text.assemble((f" {ARROW} ", FADED), (code, STRONG if known else FADED))
    return player_label(game, player.name, width - aim.cell_len) + aim
