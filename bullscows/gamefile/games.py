"""One game to and from plain values, for the current game and the past ones alike.

A saved game is set up again and replayed, so the live rules check all of it. It brings its own
rules and limit: the presets play no part, and may change.
"""

from dataclasses import replace
from typing import Any, TypeAlias

from bullscows.core.errors import GameOverError
from bullscows.core.limits import MAX_GUESSES, MAX_LENGTH
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, Rules, WordList, checked, read_symbols, spell_symbols
from bullscows.game.game import COMPUTER, YOU, Game, Move, Retry
from bullscows.game.modes.duel import duel
from bullscows.game.modes.paper import paper, with_your_code
from bullscows.game.modes.puzzle import puzzle
from bullscows.game.modes.solo import solo
from bullscows.game.modes.versus import versus
from bullscows.game.presets import DIFFICULTIES, LEVELS, MODES, Setup
from bullscows.gamefile.sections import Section
from bullscows.gamefile.style import read_style, style_values
from bullscows.gamefile.veil import unveiled, veiled

Values: TypeAlias = dict[str, Any]


def present(values: Values) -> Values:
    return {key: value for key, value in values.items() if value is not None}


def terms(game: Game) -> Values:
    """All of a game but its moves."""
    rules, words, retry = game.rules, game.rules.words, game.retry
    return {
        "mode": game.mode,
        "difficulty": game.difficulty,
        "attempt_limit": game.attempt_limit,
        "seed": None if game.seed is None else veiled(str(game.seed)),
        "players": [it.name for it in game.players] if game.hot_seat else None,
        "practice": game.practice or None,
        "drawn": game.drawn or None,
        "resigned": game.resigned or None,
        "left": game.left or None,
        "assumed": game.assumed or None,
        "style": style_values(game.style) or None,
        "retry": retry and {"game": retry.number, "kept": retry.kept, "guess": retry.guess},
        "clues": [clue.guess for clue in game.clues] or None,
        "rules": present(
            {
                "length": rules.length,
                "symbols": spell_symbols(rules.symbols),
                "repeats": rules.repeats,
                "leading_zero": rules.leading_zero,
                "words": words and words.source,
                "words_digest": (words and words.digest) or None,
                "colors": ",".join(rules.palette.names) or None,
            }
        ),
        "secrets": {owner: veiled(code) for owner, code in game.secrets.items()} or None,
    }


def move_rows(game: Game) -> list[Values]:
    return [
        {"player": player, "guess": guess, "bulls": bulls, "cows": cows}
        for player, (guess, bulls, cows) in game.moves
    ]


def read_terms(section: Section, *other_keys: str) -> Game:
    """The game before its first move. The section may hold only the terms and `other_keys`."""
    read, mode_keys = _READERS[section.choice("mode", MODES)]
    section.only(
        "mode", "rules", "secrets", "practice", "drawn", "resigned", *mode_keys, *other_keys
    )
    game = read(section, read_rules(section.section("rules")), section.section("secrets"))
    section.section("secrets").only(*game.secrets)
    practice, drawn = section.get("practice", bool, False), section.get("drawn", bool, False)
    return replace(game, practice=practice, drawn=drawn)


def read_moves(section: Section, game: Game) -> Game:
    for number, move in enumerate(map(_move, section.sections("moves")), 1):
        try:
            game = game.restored(move)
        except GameOverError:
            raise section.damage("moves", "go on after the end of the game") from None
        if game.moves[-1] != move:
            raise section.damage(f"moves[{number}]", "has the wrong player or score")
    return game


def _move(section: Section) -> Move:
    section.only("player", "guess", "bulls", "cows")
    score = section.get("bulls", int), section.get("cows", int)
    return Move(section.get("player", str), Answer(section.get("guess", str), *score))


def read_ending(section: Section, game: Game) -> Game:
    """The game, whose moves have been replayed, with its resignation if it has one."""
    if game.turn and game.turn.level:
        raise section.damage("moves", "lack the computer's last guess")
    if game.retry and game.retry.kept > len(game.moves):
        raise section.damage("retry", "keeps more guesses than there are")
    game = replace(game, left=section.get("left", bool, False))
    return game.given_up() if section.get("resigned", bool, False) else game


def _solo(section: Section, rules: Rules, secrets: Section) -> Game:
    setup = Setup(section.choice("difficulty", DIFFICULTIES), rules, _limit(section))
    game = solo(setup, _secret(secrets, COMPUTER))
    if "retry" not in section:
        return game
    retry = section.section("retry").only("game", "kept", "guess")
    guess = checked(game.guess_rules, retry.get("guess", str))
    return replace(game, retry=Retry(retry.number("game", 1), retry.number("kept"), guess))


def _duel(section: Section, rules: Rules, secrets: Section) -> Game:
    seed = _secret(section, "seed")
    if not (seed.isdecimal() and len(seed) <= 20):
        raise section.damage("seed", "is not a seed")
    level = section.choice("difficulty", LEVELS)
    return duel(level, _secret(secrets, YOU), _secret(secrets, COMPUTER), int(seed), rules)


def _versus(section: Section, rules: Rules, secrets: Section) -> Game:
    match section.get("players", list):
        case [str(first), str(second)]:
            codes = _secret(secrets, first), _secret(secrets, second)
            return versus((first, second), codes, rules)
    raise section.damage("players", "should be two names")


def _puzzle(section: Section, rules: Rules, secrets: Section) -> Game:
    guesses = section.get("clues", list)
    if not all(isinstance(guess, str) for guess in guesses):
        raise section.damage("clues", "should be guesses")
    level, limit = (
        section.choice("difficulty", LEVELS),
        section.number("attempt_limit", 1, MAX_GUESSES),
    )
    return puzzle(level, rules, guesses, _secret(secrets, COMPUTER), limit)


def _paper(section: Section, rules: Rules, secrets: Section) -> Game:
    game = paper(rules, _limit(section))
    if YOU in secrets:
        game = with_your_code(game, _secret(secrets, YOU))
    style = read_style(section.section("style"), game.guess_rules)
    # A game from before version 5 has neither key, and keeps the rules that it was played by.
    return replace(game, style=style, assumed=section.get("assumed", bool, False))


def _limit(section: Section) -> int | None:
    return section.number("attempt_limit", 1, MAX_GUESSES) if "attempt_limit" in section else None


# For each mode, how to set it up again, and the keys that only it has.
_READERS = {
    "solo": (_solo, ("difficulty", "attempt_limit", "retry")),
    "duel": (_duel, ("difficulty", "seed")),
    "versus": (_versus, ("players",)),
    "puzzle": (_puzzle, ("difficulty", "attempt_limit", "clues")),
    "paper": (_paper, ("attempt_limit", "assumed", "style", "left")),
}


def _secret(section: Section, key: str) -> str:
    if (text := unveiled(section.get(key, str))) is None:
        raise section.damage(key, "has been altered")
    return text


def read_rules(section: Section) -> Rules:
    section.only("length", "symbols", "repeats", "leading_zero", "words", "words_digest", "colors")
    words = WordList(section.get("words", str, ""), section.get("words_digest", str, ""))
    symbols = read_symbols(section.get("symbols", str))
    palette = Palette.of(section.get("colors", str)) if "colors" in section else NO_NAMES
    if palette.names and (symbols != palette.symbols or words.source):
        raise section.damage("colors", "do not fit the other rules")
    return Rules(
        section.number("length", 1, MAX_LENGTH),
        symbols,
        section.get("repeats", bool),
        section.get("leading_zero", bool),
        words=words if words.source else None,
        palette=palette,
    )
