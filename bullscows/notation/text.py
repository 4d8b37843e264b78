"""From bytes to lines, and from the many ways to type a character to one."""

import codecs
import re
import unicodedata

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES
from bullscows.core.rules import fold

# Far longer than any answer. Cutting here bounds the work on a line, in the regular expressions
# and in Unicode normalisation, which is quadratic in a run of accents.
_LONGEST_LINE = 1000
_CUT_MARK = "\ufffd"

# What may stand between two parts of an answer and mean nothing. A dash may be a minus.
FILLER = " \t,;:|/=()[]{}.!"

# The UTF-32 marks come first, because one of them opens with a UTF-16 mark.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_STAND_INS = {
    character: stand_in
    for stand_in, characters in {
        "-": "−─━═",
        "|": "│┃║",
        ",": "、・·",
        ".": "。",
        "/": "⁄",
        "=": "→⇒⟶➔➜➡👉",
        '"': "“”„«»「」",
        "'": "‘’‚",
        "*": "•",
        "●": "⚫⬤■⬛",
        "○": "⚪◯〇□⬜",
        "": "\ufe0e\ufe0f\u20e3",  # These choose how an emoji is drawn.
    }.items()
    for character in characters
}


def decoded_lines(data: bytes) -> list[str]:
    """The lines of a text file, whatever saved it."""
    if len(data) > MAX_BYTES:
        raise InputError(
            f"The input is over the limit of {MAX_BYTES >> 20} MiB.", remedy="give less"
        )
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise InputError(
            "The input is a workbook or a document.", remedy="save it as CSV or plain text"
        )
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_lines(data[: error.start].decode(encoding, "replace")))
        raise InputError(
            f"Line {line} is not UTF-8 or UTF-16 text.", remedy="save it as UTF-8"
        ) from None
    if "\0" in text:
        raise InputError("The input is not text.", remedy="save it as plain UTF-8 text")
    return _lines(text.rstrip("\x1a"))  # DOS programs close a file with Ctrl-Z.


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" not in data:
        return "utf-8"
    # In UTF-16, half of each digit, space and line end is a zero byte.
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def _lines(text: str) -> list[str]:
    # `splitlines` would also break at a form feed, and so number lines as no editor does.
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text.split("\n")


def normalised(text: str) -> str:
    """Text in one case and one width, with one kind of digit, dash, bar and quote."""
    if len(text) > _LONGEST_LINE:
        text = re.sub(" {8,}", " " * 8, text.rstrip(FILLER))
    if len(text) > _LONGEST_LINE:
        text = text[:_LONGEST_LINE] + _CUT_MARK
    if not (text.isascii() and text.isprintable()):
        text = "".join(map(_stand_in, fold("".join(map(_set_apart, text)))))
    text = text.lower().replace("=>", "=").replace("&", " and ").replace("(s)", "")
    if "->" in text:
        text = re.sub("(?<!-)-++>", "=", text)
    if "'" in text:
        text = re.sub(r"(?<=[a-z])'(?=(?:s|t|ve)\b)", "", text)  # `isn't` is one word.
    return text.replace("**", "").replace("`", "")


def _set_apart(character: str) -> str:
    """Folding makes plain digits of ① and ½, which must not run into the guess beside them."""
    return f" {character} " if unicodedata.category(character) == "No" else character


def _stand_in(character: str) -> str:
    match unicodedata.category(character):
        case "Pd":
            return "-"
        case "Cf":
            return ""
        case "Nd":
            return str(int(character))
    if character.isspace() and character != "\t":
        return " "
    return _STAND_INS.get(character, character)


def unquoted(text: str) -> str:
    """Text with a space for each quote, which keeps apart what the quotes kept apart."""
    return text.replace('"', " ").replace("'", " ")


def printable(text: str) -> str:
    """A user's own text, safe to show on one line."""
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_LINE]).strip()
