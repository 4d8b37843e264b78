"""The sentences that tell of a game, shared by messages and pictures."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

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
from bullscows.game.game import YOU, Game, Player

if TYPE_CHECKING:
    from bullscows.actions.advice import Odds


def joined(items: Iterable[str], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last


def cited(noun: str, numbers: Sequence[int]) -> str:
    """`answer 2`, `places 1 and 3`."""
    return f"{noun}{'s' * (len(numbers) > 1)} {joined(map(str, numbers))}"


def count(number: int, noun: str) -> str:
    """`1 bull`, `2 guesses`, `5,040 codes`."""
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def describe_score(score: Score) -> str:
    return f"{count(score.bulls, 'bull')}, {count(score.cows, 'cow')}"


def answer_line(rules: Rules, answer: Answer) -> str:
    """`0123 1 2`, as scripts get it."""
    return f"{rules.spell(answer.guess)} {answer.bulls} {answer.cows}"


def describe_symbols(rules: Rules) -> str:
    """`4 different digits`, `5 symbols from 0-9a-f`, `4 pegs in 6 colours`."""
    if colours := rules.palette.names:
        return f"{count(rules.length, 'peg')} in {len(colours)} colours"
    noun = symbol_noun(rules)
    words = count(rules.length, noun if rules.repeats or rules.length == 1 else f"different {noun}")
    if rules.symbols != (LETTERS if rules.words else DIGITS):
        words += f" from {spell_symbols(rules.symbols)}"
    return words


def describe_rules(rules: Rules) -> str:
    """`4 different letters (an English word)`, `5 digits, repeats allowed`."""
    words = describe_symbols(rules)
    if rules.words == ENGLISH:
        words += " (an everyday English word)" if rules.everyday else " (an English word)"
    elif rules.words:
        words += f" (a word from {quoted(PurePath(rules.words.source).name, limit=20)})"
    if rules.repeats:
        words += ", repeats allowed"
    elif rules.palette.names:
        words += ", no repeats"
    return words + (", no leading zero" if bars_zero(rules) else "")


def describe_colours(rules: Rules) -> list[str]:
    """A sentence for someone who is to choose a code, if it is one of colours."""
    return [f"The colours are {joined(rules.palette.names)}."] if rules.palette.names else []


def describe_deal(game: Game) -> str:
    return f"Started a solo game on {game.difficulty}: {describe_rules(game.rules)}."


def describe_reply(rules: Rules, answer: Answer) -> str:
    return f"The computer guessed {rules.spell(answer.guess)}: {describe_score(answer.score)}."


def describe_opponent(game: Game, remaining: int) -> str:
    opponent = game.players[-1]
    if opponent.name in game.crackers:
        return f"{opponent.title} has cracked your code."
    left = "only your code" if remaining == 1 else count(remaining, "code")
    return f"{opponent.title} has {left} left."


def describe_chance(chance: "Odds", proven: bool) -> str:
    within, share = chance
    when = "with this guess" if within == 1 else f"within {within} guesses, counting this one"
    if share == 1:
        return f"It is sure to crack the code {when}."
    # Neither a small chance nor a large one may be rounded into a certainty.
    rounded = float(f"{min(share, 0.999) * 100:.3g}")
    percent = f"{rounded:.7f}".rstrip("0").rstrip(".")  # `g` would write a tiny one as 2.76e-05.
    bound = "" if proven else "At least "
    return f"{bound}{percent}% chance to crack the code {when}."


def describe_result(game: Game) -> str:
    if game.status == "won" and not game.resigned:
        return f"{game.ending} It took {count(game.attempts_used, 'guess')}. {game.disclosure}"
    return f"{game.ending} {game.disclosure}".rstrip()


def describe_side(game: Game, player: Player) -> str:
    """Whose guesses are meant in a game for two, and how it ended."""
    if game.hot_seat:
        owner = f"{player.name}'s"
    else:
        owner = "Your" if player.name == YOU else f"{player.title}'s"
    whose = f"{owner} guesses in the {game.mode} game."
    return f"{whose} {game.ending}" if game.over else whose


def describe_kind(game: Game) -> str:
    return "retry" if game.retry else f"{game.mode} game"


def abandon_question(game: Game) -> str:
    cost = " It counts as a loss." if game.category else ""
    return f"Give up the unfinished {describe_kind(game)}?{cost}"


def describe_abandoned(game: Game) -> str:
    kept = "goes into the history as it stands" if game.left_behind() else "was dropped"
    fate = "counts as a loss" if game.category else kept
    return f"The unfinished {describe_kind(game)} {fate}. {game.disclosure}".rstrip()
