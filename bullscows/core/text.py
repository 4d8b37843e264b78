"""Text as people save and type it."""

import unicodedata

UNREADABLE = "\ufffd"
"""What `decoded` puts in place of bytes that are no text."""


def decoded(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32."""
    from json import detect_encoding  # A piped move must not pay for this import.

    return data.decode(detect_encoding(data), "replace")


def fold(text: str) -> str:
    """Typed text in one case and one width."""
    return unicodedata.normalize("NFKC", text).lower()


def tidy_code(text: str) -> str:
    """A typed code without its spaces and commas, folded. It may still break the rules."""
    return "".join(fold(text).replace(",", " ").split())
