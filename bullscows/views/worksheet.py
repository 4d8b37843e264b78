"""Puzzles as one page of HTML to print. It loads nothing, and runs nothing."""

import re
from html import escape
from pathlib import Path

from bullscows.actions.puzzles import Worksheet
from bullscows.core.rules import Answer, Code, Rules, place_noun, symbol_noun
from bullscows.reasoning.telling import Step
from bullscows.setter.locks import Lock
from bullscows.views.clues import clue_text
from bullscows.views.messages import describe_symbols
from bullscows.views.sentences import Narrator

_USUAL_TITLE = "Crack the lock"
_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{style}</style>
</head>
<body class="{kind}">
<header><h1>{title}</h1> <span>{level}</span> <span class="name">Name</span></header>
<p class="rules">{rules}</p>
<main class="puzzles">
{puzzles}</main>
<footer>{origin}</footer>
{key}</body>
</html>
"""
_KEY = """\
<section class="key">
<header><h1>{title}</h1> <span>{level}: the key</span></header>
<p class="rules">{rules}</p>
{solutions}</section>
"""
_PADLOCK = (
    '<svg viewBox="0 0 16 18" aria-hidden="true">'
    '<path d="M4 8V5a4 4 0 0 1 8 0v3" fill="none" stroke="#000" stroke-width="2"/>'
    '<rect y="8" width="16" height="10" rx="2"/><circle cx="8" cy="13" r="2" fill="#fff"/></svg>'
)
_CLASSES = {"plain": "", "supposed": ' class="supposed"', "solution": ' class="found"'}


def worksheet_page(sheet: Worksheet, with_key: bool, title: str | None, origin: str) -> str:
    """`origin` is a line at the foot that tells how to get the same puzzles again."""
    several = len(sheet.locks) > 1
    named = [
        (f"Lock {number}" if several else "The lock", lock)
        for number, lock in enumerate(sheet.locks, start=1)
    ]
    heading = {
        "title": _as_text(title or _USUAL_TITLE),
        "level": sheet.level,
        "rules": _rules(sheet.rules, several),
    }
    solutions = "".join(_solution(name, lock) for name, lock in named)
    page = _PAGE.format(
        **heading,
        style=Path(__file__).with_suffix(".css").read_text(encoding="ascii"),
        kind="names" if sheet.rules.palette.names else "signs",
        puzzles="".join(_puzzle(name, lock) for name, lock in named),
        origin=_as_text(origin),
        key=_KEY.format(**heading, solutions=solutions) if with_key else "",
    )
    # In ASCII, a title or a colour survives whatever encoding the output has.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _as_text(typed: str) -> str:
    """Neither a browser nor a terminal may take it for an instruction."""
    return escape(re.sub(r"[\x00-\x1f\x7f]", " ", typed), quote=False)


def _rules(rules: Rules, several: bool) -> str:
    noun = symbol_noun(rules)
    if rules.repeats:
        repeats = f"A {noun} may repeat."
        counting = f"Two of a {noun} in a try are both right only if the code has two."
    else:
        repeats = f"No {noun} repeats."
        counting = f"Its other {noun}s are not in the code."
    return f"""\
{"Each" if several else "The"} code is {describe_symbols(rules)}. <b>{repeats}</b> \
Each numbered clue tells how many {place_noun(rules)}s of one try
are <b>right</b>, which means in the code. {counting} Only one code fits all the clues: cross out
{noun}s as you go, and you need never guess."""


def _labels(rules: Rules, code: Code) -> list[str]:
    """A colour is printed as its name, which needs no ink of that colour."""
    if rules.palette.names:
        return [_as_text(rules.spell(symbol)) for symbol in code]
    return list(code.upper())


def _puzzle(name: str, lock: Lock) -> str:
    rules = lock.rules
    symbols = " ".join(f"<span>{label}</span>" for label in _labels(rules, rules.symbols))
    boxes = '<span class="box"></span>' * rules.length
    return f"""\
<section class="puzzle">
<h2>{_PADLOCK}{name}</h2>
{_clues(lock)}
<p class="symbols">{symbols}</p>
<p class="code"><span>The code</span>{boxes}</p>
</section>
"""


def _clues(lock: Lock) -> str:
    rows = "".join(_clue(lock.rules, *each) for each in enumerate(lock.clues, start=1))
    return f'<div class="clues">\n{rows}</div>'


def _clue(rules: Rules, number: int, clue: Answer) -> str:
    guess = "".join(f"<b>{label}</b>" for label in _labels(rules, clue.guess))
    says = f'<span class="says">{clue_text(rules, clue.score)}</span>'
    return f'<p><span class="guess"><small>{number}.</small> {guess}</span> {says}</p>\n'


def _solution(name: str, lock: Lock) -> str:
    narrator = Narrator(lock.rules, lock.clues, noun="clue")
    separator = ", " if lock.rules.palette.names else ""
    steps = "".join(_step(step, narrator) for step in lock.steps)
    return f"""\
<section class="solution">
<h2>{name}: {separator.join(_labels(lock.rules, lock.code))}</h2>
{_clues(lock)}
<ol>
{steps}</ol>
</section>
"""


def _step(step: Step, narrator: Narrator) -> str:
    paragraphs = [
        f"<p{_CLASSES[role]}>{_as_text(text)}</p>" for text, role in narrator.paragraphs(step)
    ]
    return f"<li>{' '.join(paragraphs)}</li>\n"
