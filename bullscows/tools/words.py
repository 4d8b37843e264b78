"""Write the built-in word list from SCOWL: `python -m bullscows.tools.words`.

It reads Debian's package `scowl`, version 2020.12.07. The list is frozen: the word of each seed
and the solver's books depend on it, so this is a record of how it was made.
"""

import gzip
import re
import tomllib
from itertools import product
from pathlib import Path

from bullscows.core.rules import ENGLISH_LENGTHS
from bullscows.tools.checkout import write

SCOWL = Path("/usr/share/dict/scowl")
_README = Path("/usr/share/doc/scowl/README.gz")

# SCOWL files a word under a size, the lower the commoner, and `english` holds the words that are
# spelled alike everywhere. Names, most abbreviations and Roman numerals have files of their own.
_EVERYDAY = (["english"], [10, 20])
_KNOWN = (["english", "american", "british", "variant_1"], [10, 20, 35, 40, 50])

_CREDIT = """\
The words in everyday.txt and others.txt are a selection from SCOWL (Spell Checker Oriented Word
Lists) 2020.12.07, by Kevin Atkinson, with Alan Beale and the others named below. This is a
modified version: it keeps words of three to six letters up to size 50, and leaves some out.
SCOWL's notice follows, word for word from its README.

"""


def files() -> dict[str, str]:
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    left_out = set(" ".join(labels["left-out"].values()).split())
    never_drawn = set(" ".join(labels["never-drawn"].values()).split())
    marked = set(" ".join(labels["marked"].values()).split())
    known = _words(*_KNOWN) - left_out
    everyday = known & _words(*_EVERYDAY) - never_drawn
    notice = _notice()
    return {
        "bullscows/words/everyday.txt": "".join(f"{word}\n" for word in sorted(everyday)),
        "bullscows/words/others.txt": "".join(f"{word}\n" for word in sorted(known - everyday)),
        "bullscows/words/marked.txt": "".join(f"{word}\n" for word in sorted(marked)),
        "bullscows/words/COPYRIGHT": _CREDIT + notice,
    }


def _notice() -> str:
    """The README's section on copyright. Debian's own summary lacks two of its notices."""
    readme = gzip.decompress(_README.read_bytes())
    start, end = readme.index(b"COPYRIGHT, SOURCES, and CREDITS:"), readme.index(b"\nFUTURE PLANS:")
    return readme[start:end].decode("ascii")


def _words(spellings: list[str], sizes: list[int]) -> set[str]:
    paths = (SCOWL / f"{spelling}-words.{size}" for spelling, size in product(spellings, sizes))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").split())
    return {word for word in lines if len(word) in ENGLISH_LENGTHS and re.fullmatch("[a-z]+", word)}


if __name__ == "__main__":
    if not SCOWL.is_dir():
        raise SystemExit(f"There is no {SCOWL}; install Debian's package scowl.")
    write(files())
