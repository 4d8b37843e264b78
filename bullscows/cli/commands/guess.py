"""`bullscows guess`"""

from typing import Annotated

from typer import Argument

from bullscows.actions import playing
from bullscows.actions.boards import Board, board_of
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.rounds import RoundsPresenter
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Rules, any_symbols, is_code, with_pegs_joined
from bullscows.core.style import Style
from bullscows.game.presets import SOLO
from bullscows.views.messages import count

EXAMPLES = (
    Example("Make a guess, starting a game if there is none", "bullscows guess 0123"),
    Example(
        "Record a turn of a game on paper, and get the best next guess",
        "bullscows guess 0123:0,2 && bullscows solve --game",
    ),
    Example("Make two, and get JSON", "bullscows guess 0123 4567 --json"),
    Example("Answer each line of a pipe", r"printf '0123\n4567\n' | bullscows guess"),
)


def guess(
    codes: Annotated[
        list[str] | None,
        Argument(
            metavar="[CODE... | ANSWER...]",
            help="Guesses, or answers on paper; with none, or -, each line of standard input.",
        ),
    ] = None,
    *,
    out: Output,
) -> None:
    """Guess the code.

    Several codes are played in order, until the game ends; if one breaks the rules, none is
    played. With no game yet, a solo game begins. In a pipe, each guess prints one line: the
    guess, its bulls and its cows.

    In a paper game, somebody else holds the code, and you give each guess with the score that it
    got, as in 0123:1,2. With no game yet, that begins one. A new score for an earlier guess
    replaces the old one.
    """
    board = _take(codes, out) if codes and codes != ["-"] else _take_lines(out)
    if board.game.viewer.takes_scores:
        from bullscows.cli.answers.recording import report_slip

        report_slip(board.game, out)
    if out.terminal:
        from bullscows.cli.presenters.game import suggest_next

        suggest_next(board, out)


def _take_lines(out: Output) -> Board:
    from bullscows.cli.prompts import take_lines

    if game := out.game_file.read().game:
        game.refuse_if_over()  # Now, and not after a wait for input.
    board = None

    def take(line: str) -> bool:
        nonlocal board
        board = _take([line], out)
        return board.game.over or (out.terminal and board.remaining == 0)

    prompt = "Your guess and its score: " if game and game.viewer.takes_scores else "Your guess: "
    take_lines(prompt, take, out)
    return board or _play([], out)


def _take(words: list[str], out: Output) -> Board:
    """Look at the game, decide whether the words are guesses or answers, and act on that."""
    state = out.game_file.read()
    game = state.game
    if not (game and game.viewer.takes_scores):
        rules = game.guess_rules if game else SOLO[state.settings.levels["solo"]].rules
        guesses = with_pegs_joined(rules, words)
        if _are_guesses(guesses, rules, is_dealt=game is not None):
            if stdin.can_ask():
                from bullscows.cli.starting.games import confirm_repeats

                confirm_repeats(game, guesses)
            return _play(guesses, out)
    from bullscows.cli.answers.recording import take_answers

    return take_answers(game, words, out)


def _are_guesses(words: list[str], rules: Rules, is_dealt: bool) -> bool:
    """Whether the words are meant as guesses, even bad ones. Good ones wait for no reader."""
    if all(is_code(any_symbols(rules), word) for word in words):
        return True
    if len(words) == rules.length > 1 and all(len(word) == 1 for word in words):
        spaced = quoted(" ".join(words))
        raise InputError(
            "These are several codes.", remedy=f"if it is all one guess, quote it: {spaced}"
        )
    from bullscows.notation.model import Given
    from bullscows.notation.reading.typed import have_scores

    # No guess holds a colon, so `682:1,0` is an answer whatever the rules are.
    has_colon = any(":" in word for word in words)
    return not (has_colon or have_scores(words, Given.of(rules, Style()) if is_dealt else Given()))


def _play(codes: list[str], out: Output) -> Board:
    played = playing.guess(out.game_file, codes)
    board = board_of(played.state)
    out.show(RoundsPresenter(played, board))
    game, rounds = board.game, len(played.rounds)
    # A retry's new guess is compared once it is played, and again at the end.
    if game.retry and (game.over or game.retry.kept >= len(game.moves) - rounds):
        from bullscows.cli.starting.games import tell_how_retry_compares

        tell_how_retry_compares(game, out)
    if unplayed := len(codes) - rounds:
        out.message(f"The game ended with {count(unplayed, 'guess')} left unplayed.")
    return board
