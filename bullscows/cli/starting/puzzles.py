"""The puzzle that a command line asks for, whether to print it or to play it."""

from dataclasses import replace

from bullscows.cli.flags.options import RuleOptions
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_SOLVE_CODES, PUZZLE_LENGTHS
from bullscows.core.rules import Code, Rules, code_count, read_code
from bullscows.game.presets import PUZZLE_RULES, Level


def rules_and_code(
    level: Level, rule_options: RuleOptions, secret: str | None
) -> tuple[Rules, Code | None]:
    """The rules of a level, changed by the options and the code. No refusal repeats the code."""
    if rule_options.words or rule_options.word_list or rule_options.no_leading_zero:
        raise InputError(
            "A puzzle takes no word list, and no rule against a leading zero.",
            remedy="of the rule options, give only --length, --symbols, --repeats or --colors",
        )
    usual = PUZZLE_RULES[level]
    if secret is None:
        return _rules(rule_options, usual, usual.length), None
    if secret == "-":
        secret = stdin.secret("The code of the lock (hidden): ")
    symbols = rule_options.palette.read(secret, hidden=True)
    if rule_options.alphabet is None and any(map(str.isalpha, symbols)):
        raise InputError(
            "That code has letters.",
            remedy="name all that the lock has, as in --symbols a-f or --colors red,green,blue",
        )
    repeats = len(set(symbols)) < len(symbols)
    rules = _rules(rule_options, replace(usual, repeats=repeats), len(symbols))
    return rules, read_code(rules, secret, hidden=True)


def _rules(rule_options: RuleOptions, usual: Rules, usual_length: int) -> Rules:
    """The limits are checked here, since the usual refusals suggest rules that no puzzle has."""
    length = usual_length if rule_options.length is None else rule_options.length
    if length not in PUZZLE_LENGTHS:
        least, most = PUZZLE_LENGTHS[0], PUZZLE_LENGTHS[-1]
        raise InputError(f"The code of a puzzle has {least} to {most} symbols, not {length}.")
    rules = rule_options.over(replace(usual, length=length))
    if (codes := code_count(rules)) > MAX_SOLVE_CODES:
        raise InputError(
            f"These rules allow {codes:,} codes, and the limit is {MAX_SOLVE_CODES:,}.",
            remedy="make the code shorter, or the symbols fewer",
        )
    return rules
