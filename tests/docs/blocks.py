"""Finds the examples in the README, the docs and the man pages.

In Markdown, the language of a fenced block says how it is checked:

    sh       bash runs it, and every command must succeed
    console  commands follow `$ ` and go on after `> `; the other lines are what they print, with
             `...` for any text; a command that fails must be followed by `echo $?`
    python   it must run to its end
    pycon    doctest checks it

Other languages are not run, nor is a block right under a line `<!-- not run: REASON -->`. Each
block starts in an empty folder, with no game.
"""

import re
from typing import NamedTuple

from bullscows.tools.checkout import ROOT

MARKDOWN = [
    ROOT / "README.md",
    *sorted((ROOT / "docs").rglob("*.md")),
    ROOT / "bullscows/tools/README.md",
    ROOT / "tests/benchmarks/README.md",
]

_FENCE = re.compile(r"^(<!-- not run: .+ -->\n)?```(\w*)\n((?s:.*?))^```$", re.MULTILINE)
_DISPLAY = re.compile(r"^\.EX\n((?s:.*?))^\.EE$", re.MULTILINE)
_ESCAPES = {
    r"\-": "-",
    r"\(aq": "'",
    r"\(ga": "`",
    r"\(ti": "~",
    r"\(ha": "^",
    r"\e": "\\",
    r"\&": "",
}


class Block(NamedTuple):
    place: str
    language: str
    text: str


def blocks(language):
    return [block for block in (*_fenced(), *_displayed()) if block.language == language]


def _fenced():
    for path in MARKDOWN:
        for fence in _FENCE.finditer(path.read_text(encoding="utf-8")):
            if not fence[1]:
                yield Block(_place(path, fence), fence[2], fence[3])


def _displayed():
    """A man page's display is a session if it has a prompt, and else a script under EXAMPLES."""
    for path in sorted((ROOT / "man").iterdir()):
        page = path.read_text(encoding="utf-8")
        for display in _DISPLAY.finditer(page):
            text = re.sub(r"\\(\(..|.)", lambda escape: _ESCAPES[escape[0]], display[1])
            if text.startswith("$ "):
                yield Block(_place(path, display), "console", text)
            elif display.start() > page.index(".SH EXAMPLES"):
                yield Block(_place(path, display), "sh", text)


def _place(path, match):
    line = match.string.count("\n", 0, match.start()) + 1
    return f"{path.relative_to(ROOT)}:{line}"
