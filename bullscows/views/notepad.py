"""The numbered guesses with their badges: a column for each side."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from bullscows.core.rules import Answer, Rules, Score
from bullscows.game.game import Game, Player
from bullscows.views.clues import clue_text
from bullscows.views.layout import beside, hanging, padded, stacked, width_of
from bullscows.views.messages import count
from bullscows.views.pegs import pegs
from bullscows.views.theme import ARROW, BULL, COW, DOT, FADED, STRONG

_GAP = 3
_NARROWEST_SENTENCE = 24


def notepad(game: Game, width: int, last: int | None = None) -> Text:
    """Every round or only the `last` few, and a blank line for the guess to come.

    Where the width is short, two players stand one above the other. Only if that is too wide as
    well do colours shrink to their keys. A puzzle's guesses go on where its clues end.
    """
    if game.clues:
        return clue_list(game.rules, game.evidence, width)
    for short in (False, True):
        columns, labels = _columns(game, last, short)
        if width_of(picture := _abreast(columns, labels, width)) <= width:
            break
        picture = stacked((numbered(column, labels) for column in columns), gap=1)
        if width_of(picture) <= width:
            break
    return picture


def clue_list(rules: Rules, clues: Sequence[Answer], width: int) -> Text:
    """Numbered guesses, each with its score as a sentence: beside it if there is room."""
    guesses = [Text(" ").join(pegs(rules, symbol) for symbol in clue.guess) for clue in clues]
    column = max(guess.cell_len for guess in guesses)
    room = width - len(" 1  ") - column - 2
    lines = []
    for number, (guess, clue) in enumerate(zip(guesses, clues, strict=True), start=1):
        label, sentence = f"{number:>2}  ", Text(clue_text(rules, clue.score))
        if room >= _NARROWEST_SENTENCE:
            left = Text.assemble((label, FADED), padded(guess, column))
            lines.append(beside(left, hanging("", sentence, room), gap=2))
        else:
            lines += [hanging(label, guess, width), hanging(" " * len(label), sentence, width)]
    return stacked(lines)


def steady_notepad(game: Game, width: int) -> Text:
    """Every round on a line of its own, in a width that no later guess changes."""
    rules = game.rules
    longest = max(cell_len(rules.spell(symbol * rules.length)) for symbol in rules.symbols)
    picture = _abreast(*_columns(game, None, False, longest), width)
    if rules.palette.names and width_of(picture) > width:
        return _abreast(*_columns(game, None, True), width)
    return picture


def numbered(body: Text, labels: Sequence[int | str]) -> Text:
    """A block with a label before each line."""
    size = max(2, len(str(labels[-1])))
    return beside(stacked(Text(f"{label:>{size}}", FADED) for label in labels), body, gap=2)


def answer_column(guesses: Sequence[Text], scores: Sequence[Score], least: int = 0) -> Text:
    """Guesses and their badges under a heading, with at `least` so many columns for a guess."""
    width = max(least, len("Guess"), *(guess.cell_len for guess in guesses))
    lines = [Text(f"{'Guess':<{width}} Bulls Cows", FADED)]
    lines += [
        padded(guess, width + 2) + score_cells(score)
        for guess, score in zip(guesses, scores, strict=True)
    ]
    return stacked(lines)


def score_cells(score: Score) -> Text:
    """A score as two badges, spaced to stand under the heading `Bulls Cows`."""
    badges = zip(score, (BULL, COW), strict=True)
    return Text("   ").join(Text(f"{it:^3}", style if it else FADED) for it, style in badges)


def score_badges(score: Score) -> Text:
    """A score on its own, where no heading says which number is which."""
    return Text("  ").join(
        Text(f" {count(number, noun)} ", style if number else FADED)
        for number, noun, style in ((score.bulls, "bull", BULL), (score.cows, "cow", COW))
    )


def what_to_tell(score: Score) -> Text:
    return Text.assemble(("Tell your friend: ", STRONG), score_badges(score))


def target_pegs(game: Game, player: Player, short: bool = False) -> Text:
    """The code that a player aims at, if it is known and may be shown."""
    if game.shows_target(player) and (code := game.target_of(player)):
        return pegs(game.rules, code, short)
    return Text("?" * game.rules.length, FADED)


def player_label(game: Game, name: str, width: int) -> Text:
    """A person's name as it was typed, cut to fit, or `You` or `Computer`."""
    label = Text(name if game.hot_seat else name.capitalize())
    label.truncate(width, overflow="ellipsis")
    return label


def _columns(
    game: Game, last: int | None, short: bool, least: int = 0
) -> tuple[list[Text], list[int | str]]:
    """Each player's column, and the label of each of its lines."""
    turn = game.turn
    rounds = len(game.clues) + max(len(game.answers_of(it)) + (it == turn) for it in game.players)
    skipped = max(0, rounds - last) if last else 0
    columns = [_column(game, player, skipped, short, least) for player in game.players]
    headings = ["", "#"] if game.players[1:] else ["#"]
    return columns, [*headings, *range(skipped + 1, rounds + 1)]


def _column(game: Game, player: Player, skipped: int, short: bool, least: int) -> Text:
    rules, answers = game.rules, (game.clues + game.answers_of(player))[skipped:]
    target = target_pegs(game, player, short)
    guesses = [pegs(rules, answer.guess, short) for answer in answers]
    column = answer_column(guesses, [it.score for it in answers], max(least, target.cell_len))
    if player == game.turn:
        column = stacked([column, Text(DOT * rules.length, FADED)])
    if not game.players[1:]:
        return column
    aim = Text.assemble((f" {ARROW} ", FADED), target)
    return stacked([player_label(game, player.name, width_of(column) - aim.cell_len) + aim, column])


def _abreast(columns: Sequence[Text], labels: Sequence[int | str], width: int) -> Text:
    """The columns side by side, closer together if the width is short."""
    first, *others = columns
    picture = numbered(first, labels)
    for column in others:
        spare = width - width_of(picture) - width_of(column)
        picture = beside(picture, column, gap=max(1, min(_GAP, spare)))
    return picture
