"""From bytes to lines, and from the many ways to type a character to one."""

import re
import unicodedata
from functools import cache

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES
from bullscows.core.text import UNREADABLE, decoded, fold

# Far longer than any answer. Cutting here bounds the work on a line, in the regular expressions
# and in Unicode normalisation, which is quadratic in a run of accents.
_LONGEST_LINE = 1000
# What may stand between two parts of an answer and mean nothing. A dash may be a minus.
FILLER = " \t,;:|/=()[]{}.!"
# In each group, the first character stands in for the others.
_ALIKE = "-−─━═ |│┃║ ,、・· .。 /⁄ =→⇒⟶➔➜➡👉 \"“”„«»「」 '‘’‚ *• ●⚫⬤■⬛ ○⚪◯□⬜"
_STAND_INS = {character: group[0] for group in _ALIKE.split() for character in group}
_STAND_INS |= {disc: f" {unicodedata.name(disc).split()[1]} " for disc in "🔴🟠🟡🟢🔵🟣🟤"}
_STAND_INS |= dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These choose how an emoji is drawn.


def decoded_lines(data: bytes) -> list[str]:
    """The lines of a text file, whatever saved it."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The input is over {MAX_BYTES >> 20} MiB.", remedy="give less")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise InputError("The input is a workbook or a document.", remedy="save it as CSV or text")
    text = decoded(data)
    if "\0" in text:
        raise InputError("The input is not text.", remedy="save it as plain UTF-8 text")
    # DOS programs close a file with Ctrl-Z. `splitlines` would count a form feed as a line.
    lines = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text.rstrip("\x1a")).split("\n")
    for number, line in enumerate(lines, start=1):
        if UNREADABLE in line:
            cause = f"Line {number} is not UTF-8 or UTF-16 text."
            raise InputError(cause, remedy="save the file as UTF-8")
    return lines


def normalised(text: str) -> str:
    """Text in one case and one width, with one kind of digit, dash, bar and quote."""
    text = re.sub(" {9,}", " " * 8, text[: len(text.rstrip(FILLER)) + 8])  # Long padding
    if len(text) > _LONGEST_LINE:
        text = text[:_LONGEST_LINE] + "?"
    if not (text.isascii() and text.isprintable()):
        text = fold("".join(map(_stand_in, text)))
    text = text.lower().replace("=>", "=").replace("&", " and ").replace("(s)", "")
    text = re.sub("(?<!-)-++>", "=", text).replace("**", "").replace("`", "").replace("][", " ")
    return re.sub(r"'(?<=[a-z]')(?=(?:s|t|ve|re)\b)", "", text)  # `isn't` is one word.


@cache
def _stand_in(character: str) -> str:
    category, folded = unicodedata.category(character), fold(character)
    if folded != character and len(folded) <= 4:  # A longer one is a ligature of a whole phrase.
        # Folding makes plain digits of ① and ½, which must not run into the guess beside them.
        return (" {} " if category == "No" else "{}").format("".join(map(_stand_in, folded)))
    if category == "Nd":
        return str(int(character))
    if folded != character or (character.isspace() and character != "\t"):
        return " " if character.isspace() else "?"
    return {"Pd": "-", "Cf": ""}.get(category, _STAND_INS.get(character, character))


def unquoted(text: str) -> str:
    """Text with a space for each quote, which keeps apart what the quotes kept apart."""
    return text.replace('"', " ").replace("'", " ")


def printable(text: str) -> str:
    """A user's own text, safe to show on one line."""
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_LINE]).strip()
