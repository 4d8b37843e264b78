"""The manual's light markup, as man(7) source.

Blank lines part the blocks. A block indented by four spaces is shown as it stands. A block whose
second line is indented is a list, of terms each followed by its indented text. Any other is a
paragraph. `Backquotes` make bold, and so do --options, 'bullscows commands' and pages(1); *stars*
make italics.
"""

import re
import textwrap

_MARKS = re.compile(
    r"""
      `(?P<code>[^`]+)`
    | '(?P<command>bullscows\b[^']*)'
    | (?<![\w-])(?P<option>--[a-z][a-z-]*)
    | (?P<page>bullscows[a-z-]*)(?=\(\d\))
    | \*(?P<italic>[^*]+)\*
    | (?P<escaped>[\\~])
    """,
    re.VERBOSE,
)
# groff would set these as typographer's marks, which a shell does not understand.
_LITERAL = str.maketrans(
    {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "~": r"\(ti", "^": r"\(ha"}
)
_WIDTH = 76


def section(title: str, text: str) -> str:
    blocks = "\n".join(map(_block, re.split(r"\n{2,}", text.strip("\n"))))
    return f".SH {title}\n" + blocks.removeprefix(".PP\n")


def literal(text: str) -> str:
    return text.translate(_LITERAL)


def _block(text: str) -> str:
    if text.startswith("    "):
        lines = (_guarded(literal(line)) for line in textwrap.dedent(text).splitlines())
        return "\n".join([".PP", ".RS 4", ".EX", *lines, ".EE", ".RE"])
    if re.match(r".*\n ", text):
        items = re.findall(r"(.+)((?:\n .+)+)", text)
        return "\n".join(f".TP\n{_guarded(_inline(term))}\n{_filled(body)}" for term, body in items)
    return f".PP\n{_filled(text)}"


def _filled(text: str) -> str:
    """One sentence to a line or more, which is how roff tells where a sentence ends."""
    sentences = re.split(r"(?<=[^.]\.) ", _inline(" ".join(text.split())))
    return "\n".join(
        _guarded(line)
        for sentence in sentences
        for line in textwrap.wrap(sentence, _WIDTH, break_long_words=False, break_on_hyphens=False)
    )


def _inline(text: str) -> str:
    return _MARKS.sub(_in_font, text)


def _in_font(mark: re.Match[str]) -> str:
    words = literal(next(filter(None, mark.groups())))
    font = "I" if mark["italic"] else "B"
    return words if mark["escaped"] else rf"\f{font}{words}\fR"


def _guarded(line: str) -> str:
    """A line of text that roff cannot take for a request."""
    return rf"\&{line}" if line.startswith((".", "'")) else line
