"""A page of the docs as sections in the manual's markup, so that both have one source."""

import re
from textwrap import indent

_BLOCK = re.compile(r"(?:<!--.*-->\n)?```(?s:.*?)\n```|(?:.+\n?)+")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_ITEM = re.compile(r"^(?:- |\d\. )", re.MULTILINE)


def sections(page: str) -> dict[str, str]:
    """Each part of a page under its heading. What comes before the first is the description."""
    _, opening, *parts = re.split(r"^# .+\n|^## (?=.)", page, flags=re.MULTILINE)
    titled = dict(part.split("\n", 1) for part in [f"Description\n{opening}", *parts])
    return {
        title.upper(): "\n\n".join(filter(None, map(_block, _BLOCK.findall(text))))
        for title, text in titled.items()
    }


def _block(text: str) -> str:
    if text.startswith("<!--"):
        return ""  # The tests run every example of a man page, and this one cannot be run.
    if text.startswith("```"):
        return indent("\n".join(text.splitlines()[1:-1]), " " * 4)
    text = _BOLD.sub(r"*\1*", _LINK.sub(r"\1", text))
    if text.startswith("|"):
        return _table(text)
    paragraphs = filter(None, _ITEM.split(text))
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _table(text: str) -> str:
    """Each row as a term and its text. A third column is introduced by its heading."""
    (_, _, *headings), _, *rows = (line.strip("| ").split(" | ") for line in text.splitlines())
    items = []
    for term, body, *others in rows:
        more = [f"{heading}: {cell}" for heading, cell in zip(headings, others, strict=True)]
        items.append(f"{term}\n {' - '.join([body, *more])}")
    return "\n".join(items)
