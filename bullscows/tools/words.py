"""Write the built-in word list from SCOWL: `python -m bullscows.tools.words`.

It reads Debian's package `scowl`, version 2020.12.07. The list is frozen: the word of each seed
and the solver's books depend on it, so this is a record of how it was made.
"""

import re
import tomllib
from itertools import product
from pathlib import Path

from bullscows.core.rules import ENGLISH_LENGTHS
from bullscows.tools.checkout import write

SCOWL = Path("/usr/share/dict/scowl")

# SCOWL files a word under a size, the lower the commoner, and `english` holds the words that are
# spelled alike everywhere. Names, most abbreviations and Roman numerals have files of their own.
_EVERYDAY = (["english"], [10, 20])
_KNOWN = (["english", "american", "british", "variant_1"], [10, 20, 35, 40, 50])


def files() -> dict[str, str]:
    labels = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    words = {label: set(" ".join(groups.values()).split()) for label, groups in labels.items()}
    known = _words(*_KNOWN) - words["left-out"]
    everyday = known & _words(*_EVERYDAY) - words["never-drawn"]
    lists = {"everyday": everyday, "others": known - everyday, "marked": words["marked"]}
    return {
        f"bullscows/words/{name}.txt": "".join(f"{word}\n" for word in sorted(members))
        for name, members in lists.items()
    }


def _words(spellings: list[str], sizes: list[int]) -> set[str]:
    paths = (SCOWL / f"{spelling}-words.{size}" for spelling, size in product(spellings, sizes))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").split())
    return {word for word in lines if len(word) in ENGLISH_LENGTHS and re.fullmatch("[a-z]+", word)}


if __name__ == "__main__":
    if not SCOWL.is_dir():
        raise SystemExit(f"There is no {SCOWL}; install Debian's package scowl.")
    write(files())
