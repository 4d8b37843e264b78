"""The sentences that tell of a game, shared by messages and pictures."""

from pathlib import PurePath

from bullscows.core.errors import quoted
from bullscows.core.rules import (
    DIGITS,
    ENGLISH,
    LETTERS,
    Answer,
    Rules,
    Score,
    bars_zero,
    spell_symbols,
    symbol_noun,
)
from bullscows.game.game import COMPUTER, YOU, Game


def count(number: int, noun: str) -> str:
    """`1 bull`, `2 guesses`, `5,040 codes`."""
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def score_words(score: Score) -> str:
    return f"{count(score.bulls, 'bull')}, {count(score.cows, 'cow')}"


def rules_words(rules: Rules) -> str:
    """`4 different digits`, `5 symbols from 0-9a-f, repeats allowed`.

    In a word game: `4 different letters (an English word)`.
    """
    noun = symbol_noun(rules)
    words = count(rules.length, noun if rules.repeats or rules.length == 1 else f"different {noun}")
    if rules.symbols != (LETTERS if rules.words else DIGITS):
        words += f" from {spell_symbols(rules.symbols)}"
    if rules.words == ENGLISH:
        words += " (an English word)"
    elif rules.words:
        words += f" (a word from {quoted(PurePath(rules.words.source).name, limit=20)})"
    if rules.repeats:
        words += ", repeats allowed"
    return words + (", no leading zero" if bars_zero(rules) else "")


def dealt_words(game: Game) -> str:
    return f"Started a solo game on {game.difficulty}: {rules_words(game.rules)}."


def reply_words(answer: Answer) -> str:
    return f"The computer guessed {answer.guess}: {score_words(answer.score)}."


def standing_words(game: Game) -> str:
    """Where an unfinished game stands."""
    if game.mode == "versus":
        return f"{game.viewer.name} to guess"
    if game.attempts_left is None:
        return "No limit on attempts"
    return f"{count(game.attempts_left, 'attempt')} left"


def verdict_words(game: Game) -> str:
    """How a finished game ended."""
    if game.status == "draw":
        return "It's a draw."
    if game.mode == "versus":
        return f"{game.winner} wins!"
    if game.status == "won":
        return "You win!"
    return "The computer wins." if game.mode == "duel" else "Out of attempts."


def secrets_words(game: Game) -> str:
    secrets = game.secrets
    if game.mode == "solo":
        return f"The code was {secrets[COMPUTER]}."
    if game.mode == "duel":
        return f"The computer's code was {secrets[COMPUTER]}, and yours was {secrets[YOU]}."
    return " ".join(f"{owner}'s code was {code}." for owner, code in secrets.items())


def result_words(game: Game) -> str:
    took = f" It took {count(game.attempts_used, 'guess')}." if game.status == "won" else ""
    return f"{verdict_words(game)}{took} {secrets_words(game)}"


def next_command(game: Game | None) -> str:
    """The command to hint at, without the program's name."""
    if game and not game.over:
        return "guess CODE"
    return "new" if game is None or game.mode == "solo" else game.mode


def abandon_question(game: Game) -> str:
    cost = "" if game.mode == "versus" else " It counts as a loss."
    return f"Give up the unfinished {game.mode} game?{cost}"


def abandoned_words(game: Game) -> str:
    fate = "was dropped" if game.mode == "versus" else "counts as a loss"
    return f"The unfinished {game.mode} game {fate}. {secrets_words(game)}"
