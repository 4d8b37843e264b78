"""The explanations that a newcomer needs, and the subcommands leave to their help."""

from rich.text import Text

from bullscows.game.game import Game
from bullscows.game.presets import SOLO, Level
from bullscows.views.theme import BULL, COW, DOT, FADED
from bullscows.views.words import count, rules_words

MODE_WORDS = {
    "solo": "Crack the computer's code.",
    "duel": "Crack its code before it cracks yours.",
}

_OPPONENT_WORDS: dict[Level, str] = {
    "easy": "It forgets its older answers.",
    "normal": "It tries any code that still fits.",
    "hard": "It plans for the worst answer.",
    "crazy": "It weighs all 5,040 guesses.",
}


def legend(noun: str, width: int) -> Text:
    """What the two badges count. The halves are of one length, so centring keeps them aligned."""
    bull = Text.assemble((" Bull ", BULL), (f" right {noun}, right place", FADED))
    cow = Text.assemble((" Cow  ", COW), (f" right {noun}, wrong place", FADED))
    return bull + ("    " if len(bull) + 4 + len(cow) <= width else "\n") + cow


def level_words(mode: str, level: Level) -> str:
    if mode == "duel":
        return _OPPONENT_WORDS[level]
    _, rules, limit = SOLO[level]
    return f"{rules_words(rules).capitalize()}, {limit} attempts."


def summary_words(game: Game) -> str:
    played = count(game.attempts_used, "guess")
    return f"{game.mode.capitalize()} {DOT} {game.difficulty} {DOT} {played}"
