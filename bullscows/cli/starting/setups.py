"""The solo game that a command line asks for, whether to play it or to send it."""

from dataclasses import replace

from bullscows.actions.dealing import deal_solo
from bullscows.cli.flags.options import RuleOptions
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError
from bullscows.core.rules import Code, Rules, fault
from bullscows.game.game import Game
from bullscows.game.presets import SOLO, Level, custom_setup, setup_of_length
from bullscows.words import read_secret


def solo_game(
    rule_options: RuleOptions,
    attempts: int | None,
    secret: str | None,
    difficulty: Level | None = None,
    seed: int | None = None,
    remembered: Level = "normal",
) -> Game:
    custom = rule_options.given or attempts is not None
    hidden = secret == "-"
    if hidden:
        secret = stdin.secret("The code to crack (hidden): ")
    if secret:
        rule_options.check_kind(secret)

    if secret is not None and rule_options.length is None and not difficulty:
        setup = setup_of_length(len(rule_options.palette.read(secret, hidden)))
    else:
        # One command line gives one game, whatever is remembered.
        setup = SOLO[difficulty or ("normal" if custom or seed is not None else remembered)]
    if custom:
        setup = custom_setup(rule_options.over(setup.rules), attempts)

    code = None if secret is None else chosen_code(setup.rules, secret, hidden)
    return deal_solo(setup, seed, code)


def chosen_code(rules: Rules, text: str, hidden: bool = False) -> Code:
    """A secret that a person chose. If only a repeat is wrong with it, the option is named."""
    code = rules.palette.read(text, hidden)
    try:
        return read_secret(rules, text, hidden)
    except InputError as error:
        if fault(rules, code) and not fault(replace(rules, repeats=True), code):
            error.remedy += ", or allow --repeats"
        raise
