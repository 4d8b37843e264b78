"""Puzzles as one page of HTML to print. It loads nothing, and runs nothing."""

from html import escape
from pathlib import Path

from bullscows.actions.puzzles import Worksheet
from bullscows.core.rules import Answer, Rules, symbol_noun
from bullscows.reasoning.telling import Step
from bullscows.setter.locks import Lock
from bullscows.views.clues import clue_text
from bullscows.views.messages import describe_rules
from bullscows.views.sentences import Narrator

_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Crack the lock</title>
<style>
{style}</style>
</head>
<body>
<header><h1>Crack the lock</h1> <span>{level}</span> <span class="name">Name</span></header>
<p class="rules">Each code is {rules}. Each numbered answer tells how many {noun}s of one try are
<b>right</b>, which means in the code. Its other {noun}s are not in the code. Only one code fits all
the answers: cross out {noun}s as you go, and you need never guess.</p>
<main class="puzzles">
{puzzles}</main>
<footer>{origin}</footer>
{key}</body>
</html>
"""
_PUZZLE = """\
<section class="puzzle">
<h2>{padlock}Lock {number}</h2>
<table class="clues">
{clues}</table>
<p class="symbols">{symbols}</p>
<p class="code"><span>The code</span>{boxes}</p>
</section>
"""
_KEY = """\
<section class="key">
<h1>Solutions</h1>
<div class="solutions">
{solutions}</div>
</section>
"""
_SOLUTION = """\
<section class="solution">
<h2>Lock {number}: {code}</h2>
<ol>
{steps}</ol>
</section>
"""
_PADLOCK = (
    '<svg viewBox="0 0 16 18" aria-hidden="true">'
    '<path d="M4 8V5a4 4 0 0 1 8 0v3" fill="none" stroke="#000" stroke-width="2"/>'
    '<rect y="8" width="16" height="10" rx="2"/><circle cx="8" cy="13" r="2" fill="#fff"/></svg>'
)
_CLASSES = {"plain": "", "supposed": ' class="supposed"', "solution": ' class="found"'}


def worksheet_page(sheet: Worksheet, with_key: bool, origin: str) -> str:
    """`origin` is a line at the foot that tells how to get the same puzzles again."""
    numbered = list(enumerate(sheet.locks, start=1))
    key = _KEY.format(solutions="".join(_solution(*each) for each in numbered)) if with_key else ""
    return _PAGE.format(
        style=Path(__file__).with_suffix(".css").read_text(encoding="ascii"),
        level=sheet.level,
        rules=escape(describe_rules(sheet.rules)),
        noun=symbol_noun(sheet.rules),
        puzzles="".join(_puzzle(*each) for each in numbered),
        origin=escape(origin),
        key=key,
    )


def _puzzle(number: int, lock: Lock) -> str:
    rules = lock.rules
    return _PUZZLE.format(
        padlock=_PADLOCK,
        number=number,
        clues="".join(_clue(rules, *each) for each in enumerate(lock.clues, start=1)),
        symbols=" ".join(f"<span>{symbol.upper()}</span>" for symbol in rules.symbols),
        boxes='<span class="box"></span>' * rules.length,
    )


def _clue(rules: Rules, number: int, clue: Answer) -> str:
    guess = "".join(f"<b>{symbol}</b>" for symbol in clue.guess.upper())
    text = escape(clue_text(rules, clue.score))
    return f'<tr><th>{number}.</th> <td class="guess">{guess}</td> <td>{text}</td></tr>\n'


def _solution(number: int, lock: Lock) -> str:
    narrator = Narrator(lock.rules, lock.clues)
    steps = "".join(_step(step, narrator) for step in lock.steps)
    return _SOLUTION.format(number=number, code=lock.code.upper(), steps=steps)


def _step(step: Step, narrator: Narrator) -> str:
    paragraphs = [
        f"<p{_CLASSES[role]}>{escape(text, quote=False)}</p>"
        for text, role in narrator.paragraphs(step)
    ]
    return f"<li>{' '.join(paragraphs)}</li>\n"
