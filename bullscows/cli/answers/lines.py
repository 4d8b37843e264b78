"""Changing one line of somebody's text file, in its own encoding and with its own line ends."""

import re

from bullscows.core.text import decoded

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_MARK = "\ufeff"
_LINE_END = re.compile("\r\n|\n|\r")


def with_added(content: bytes, line: str) -> bytes:
    text = decoded(content)
    end = first[0] if (first := _LINE_END.search(text)) else "\n"
    is_open = text and not text.endswith(("\n", "\r"))
    addition = end + line + end if is_open else line + end
    return content + addition.encode(_encoding(content))


def with_replaced(content: bytes, line: str | None, new: str | None) -> bytes:
    """The file with its last copy of a whole line replaced or removed, if it has one."""
    encoding = _encoding(content)
    text = content.decode(encoding, "surrogateescape")
    pattern = rf"(?<![^\r\n{_MARK}]){re.escape(line or '')}(\r\n|\n|\r|\Z)"
    copies = list(re.finditer(pattern, text)) if line else []
    if not copies:
        return content
    last = copies[-1]
    changed = text[: last.start()] + (new + last[1] if new else "") + text[last.end() :]
    return changed.encode(encoding, "surrogateescape")


def _encoding(content: bytes) -> str:
    """The encoding of a file, by a name that adds no byte order mark."""
    text = decoded(content)
    fitting = (it for it in _ENCODINGS if content in (text.encode(it), (_MARK + text).encode(it)))
    return next(fitting, "utf-8")  # Some bytes are no text, and are left as they are.
