"""A line without its comment, and with one way to type each character."""

import re
import unicodedata
from functools import cache

# Far longer than any answer. Cutting here bounds the work on a line, in the regular expressions
# and in Unicode normalisation, which is quadratic in a run of accents.
LONGEST_LINE = 1000
_LONGEST_PADDING = 8
# In each group, the first character stands in for the others.
_ALIKE = "-−─━═ |│┃║ ,、・· .。 /⁄ =→⇒⟶➔➜➡👉 >❯›▶ *• ●⚫⬤■⬛ ○⚪◯□⬜"
_STAND_INS = {character: group[0] for group in _ALIKE.split() for character in group}
_STAND_INS |= {disc: f" {unicodedata.name(disc).split()[1]} " for disc in "🔴🟠🟡🟢🔵🟣🟤"}
_STAND_INS |= dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These choose how an emoji is drawn.

_LONG_PADDING = re.compile(f" {{{_LONGEST_PADDING},}}")
_ARROW = re.compile("=>|(?<!-)-++>")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_APOSTROPHE = re.compile(r"(?<=[a-z])['’](?=(?:s|t|ve|re)\b)", re.IGNORECASE)
_QUOTE = re.compile("[\"'`“”„«»「」‘’]")
# The # of `Guess #3` opens no comment, and nor does that of a spreadsheet's `#N/A` or `#REF!`.
_COMMENT = re.compile(
    r"""
    ( (?:guess|try|turn|round|move|attempt|clue|hint|code) [ ]? [#＃] (?=[ ]?\d) )
    | [#＃] (?! n/a | (?:ref|value|div/0)! ) .*
    """,
    re.IGNORECASE | re.VERBOSE,
)


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text)


def normalised(text: str) -> str:
    """Text in one width, with one kind of digit, dash and bar, and without quotes."""
    text = _shortened(text)
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFKC", "".join(map(_stand_in, text)))
    text = _ARROW.sub("=", text)
    text = _BOLD.sub(r"\1", text)  # Markdown
    text = text.replace("&", " and ")
    text = text.replace("(s)", "")  # 2 bull(s)
    text = text.replace("][", " ")  # [4][8][2]
    text = _APOSTROPHE.sub("", text)  # `isn't` is one word.
    return _QUOTE.sub(" ", text)


def _shortened(text: str) -> str:
    """Text without long padding. What is still too long is cut, and ends in a mark of doubt."""
    text = _LONG_PADDING.sub(" " * _LONGEST_PADDING, text.rstrip(" \t,;"))
    return text[:LONGEST_LINE] + "?" if len(text) > LONGEST_LINE else text


@cache
def _stand_in(character: str) -> str:
    """The plain text that a character is read as."""
    category = unicodedata.category(character)
    folded = unicodedata.normalize("NFKC", character)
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
