"""The comment that holds the rules of some notes, as in `# rules: --repeats --symbols 1-8`."""

import re
import shlex
from collections.abc import Sequence
from functools import cache
from typing import Any

import typer

from bullscows.cli.flags.groups import as_command
from bullscows.cli.flags.options import RuleOptions
from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import (
    ENGLISH,
    LETTERS,
    Answer,
    Rules,
    bars_zero,
    read_symbols,
    spell_symbols,
)
from bullscows.core.text import decoded
from bullscows.game.game import Game
from bullscows.notation.implied import implied_rules, sign_of_repeats

# A spreadsheet may have put the line in quotes, and empty cells after it.
_RULES_LINE = re.compile(r'(?:^|(?<=\r))[ \t"]*#[ \t]*rules:[ \t]*(--[^\r\n]*)', re.I | re.M)
_LONGEST = 5000


def rules_line(rules: Rules, answers: Sequence[Answer]) -> str | None:
    """The line for these rules, unless the guesses alone suggest them."""
    options = options_for(rules, answers)
    return f"# rules: {options}" if options else None


def options_for(rules: Rules, answers: Sequence[Answer]) -> str:
    """The options that make these rules out of what the guesses suggest, as a shell takes them."""
    implied = implied_rules(answers)
    options = []
    if rules.length != implied.length:
        options += ["--length", str(rules.length)]
    if rules.palette.names:
        options += ["--colors", ",".join(rules.palette.names)]
    elif rules.symbols != (LETTERS if rules.words else implied.symbols):
        options += ["--symbols", spell_symbols(rules.symbols)]
    if rules.words:
        options += ["--words"] if rules.words == ENGLISH else ["--word-list", rules.words.source]
    if rules.repeats or rules.palette.names or (not options and sign_of_repeats(answers)):
        options.append("--repeats" if rules.repeats else "--no-repeats")
    if bars_zero(rules):
        options.append("--no-leading-zero")
    return shlex.join(options)


def paper_options(game: Game, rules: Rules, answers: Sequence[Answer] = ()) -> str:
    """The options for a paper game on the terms of this one."""
    limit = f"--attempts {game.attempt_limit}" if game.attempt_limit else ""
    order = f"--order {game.style.order}" if game.style.order else ""
    options = options_for(rules, answers) or (
        "" if game.assumed or game.opponent else "--no-repeats"
    )
    return " ".join(filter(None, ["--paper", options, limit, order]))


def has_more_than_rules(notes: bytes) -> bool:
    return bool(_RULES_LINE.sub("", decoded(notes)).strip())


def with_rules_of(notes: bytes, options: RuleOptions) -> RuleOptions:
    """The options, and those of each rules line. One that disagrees with a line is refused."""
    for line in dict.fromkeys(_RULES_LINE.findall(decoded(notes))):
        stated = _parsed(line)
        if flag := _disagreement(stated, options):
            raise InputError(
                f"{flag} disagrees with the rules in the notes, {quoted(line, limit=100)}.",
                remedy="leave it out, or change that line",
            )
        given = {name: value for name, value in stated._asdict().items() if value}
        options = options._replace(**given)
    return options


@cache
def _parser() -> Any:
    """Typer's own reading of the rule options, which is slow to build."""

    def rules(*, rule_options: RuleOptions) -> RuleOptions:
        return rule_options

    return as_command(rules, add_help_option=False)


def _parsed(line: str) -> RuleOptions:
    try:
        words = shlex.split(line[:_LONGEST].rstrip(' \t,;"'), comments=True)
        options: RuleOptions = _parser().invoke(_parser().make_context("rules", words))
    except (ValueError, typer.TyperException):
        raise InputError(
            f"Cannot read the rules in the notes, {quoted(line, limit=100)}.",
            remedy="give only rule options there, as in '# rules: --repeats --symbols 1-8'",
        ) from None
    return options


def _disagreement(stated: RuleOptions, options: RuleOptions) -> str | None:
    """The option that says something else than the line does. Where the line is silent, none."""
    if stated.length and options.length not in (None, stated.length):
        return "--length"
    if (stated.repeats and options.no_repeats) or (stated.no_repeats and options.repeats):
        return "--repeats" if options.repeats else "--no-repeats"
    if stated.colors and options.colors and stated.palette != options.palette:
        return "--colors"
    alphabets = {frozenset(read_symbols(it.symbols)) for it in (stated, options) if it.symbols}
    if len(alphabets) > 1:
        return "--symbols"
    lists = {each.word_list and each.word_list.absolute() for each in (stated, options)}
    if all(each.words or each.word_list for each in (stated, options)) and len(lists) > 1:
        return "--word-list" if options.word_list else "--words"
    return None
