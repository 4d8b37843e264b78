"""From bytes to lines, and from the many ways to type a character to one."""

import re
import unicodedata
from functools import cache

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES
from bullscows.core.text import UNREADABLE, decoded, fold
from bullscows.notation.vocabulary import Word

# Far longer than any answer. Cutting here bounds the work on a line, in the regular expressions
# and in Unicode normalisation, which is quadratic in a run of accents.
_LONGEST_LINE = 1000
_LONGEST_PADDING = 8
_PADDING = " " + "".join(Word.PUNCTUATION.members)
# In each group, the first character stands in for the others.
_ALIKE = "-−─━═ |│┃║ ,、・· .。 /⁄ =→⇒⟶➔➜➡👉 \"“”„«»「」 '‘’‚ *• ●⚫⬤■⬛ ○⚪◯□⬜"
_STAND_INS = {character: group[0] for group in _ALIKE.split() for character in group}
_STAND_INS |= {disc: f" {unicodedata.name(disc).split()[1]} " for disc in "🔴🟠🟡🟢🔵🟣🟤"}
_STAND_INS |= dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These choose how an emoji is drawn.

_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")  # `splitlines` would count a form feed too.
_LONG_PADDING = re.compile(f" {{{_LONGEST_PADDING},}}")
_ARROW = re.compile("=>|(?<!-)-++>")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_APOSTROPHE = re.compile(r"(?<=[a-z])'(?=(?:s|t|ve|re)\b)")


def decoded_lines(data: bytes) -> list[str]:
    """The lines of a text file, whatever saved it."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The input is over {MAX_BYTES >> 20} MiB.", remedy="give less")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise InputError("The input is a workbook or a document.", remedy="save it as CSV or text")
    text = decoded(data)
    if "\0" in text:
        raise InputError("The input is not text.", remedy="save it as plain UTF-8 text")
    lines = _LINE_END.split(text.rstrip("\x1a"))  # DOS programs close a file with Ctrl-Z.
    for number, line in enumerate(lines, start=1):
        if UNREADABLE in line:
            cause = f"Line {number} is not UTF-8 or UTF-16 text."
            raise InputError(cause, remedy="save the file as UTF-8")
    return lines


def normalised(text: str) -> str:
    """Text in one case and one width, with one kind of digit, dash, bar and quote."""
    text = _shortened(text)
    if not (text.isascii() and text.isprintable()):
        text = fold("".join(map(_stand_in, text)))
    text = _ARROW.sub("=", text.lower())
    text = _BOLD.sub(r"\1", text).replace("`", "")  # Markdown
    text = text.replace("&", " and ")
    text = text.replace("(s)", "")  # 2 bull(s)
    text = text.replace("][", " ")  # [4][8][2]
    return _APOSTROPHE.sub("", text)  # `isn't` is one word.


def _shortened(text: str) -> str:
    """Text without long padding. What is still too long is cut, and ends in a mark of doubt."""
    text = text[: len(text.rstrip(_PADDING)) + _LONGEST_PADDING]
    text = _LONG_PADDING.sub(" " * _LONGEST_PADDING, text)
    return text[:_LONGEST_LINE] + "?" if len(text) > _LONGEST_LINE else text


@cache
def _stand_in(character: str) -> str:
    """The plain text that a character is read as."""
    category, folded = unicodedata.category(character), fold(character)
    if folded != character:
        if len(folded) > 4:
            return "?"  # A ligature of a whole phrase.
        plain = "".join(map(_stand_in, folded))
        # Folding makes plain digits of ① and ½, which must not run into the guess beside them.
        return f" {plain} " if category == "No" else plain
    if character.isspace() and character != "\t":
        return " "
    match category:
        case "Nd":  # A digit of any script
            return str(int(character))
        case "Pd":  # A dash
            return "-"
        case "Cf":  # An invisible mark, such as that of right-to-left text
            return ""
    return _STAND_INS.get(character, character)


def printable(text: str) -> str:
    """A user's own text, safe to show on one line."""
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_LINE]).strip()
