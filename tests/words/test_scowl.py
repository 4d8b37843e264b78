"""The frozen word list is what Debian's package `scowl` 2020.12.07 and our labels make."""

import re
import tomllib
from itertools import product
from pathlib import Path

import pytest

from bullscows import words

SCOWL = Path("/usr/share/dict/scowl")

# SCOWL files a word under a size, the lower the commoner, and `english` holds the words that are
# spelled alike everywhere. Names, most abbreviations and Roman numerals have files of their own.
EVERYDAY = (["english"], [10, 20])
KNOWN = (["english", "american", "british", "variant_1"], [10, 20, 35, 40, 50])


def scowl(spellings, sizes):
    paths = (SCOWL / f"{spelling}-words.{size}" for spelling, size in product(spellings, sizes))
    lines = (line for path in paths for line in path.read_text("utf-8").split())
    return {word for word in lines if re.fullmatch("[a-z]{3,6}", word)}


@pytest.mark.skipif(not SCOWL.is_dir(), reason="needs Debian's package scowl")
def test_the_shipped_lists_follow_from_scowl():
    labels = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))
    labelled = {label: set(" ".join(groups.values()).split()) for label, groups in labels.items()}
    known = scowl(*KNOWN) - labelled["left-out"]
    everyday = known & scowl(*EVERYDAY) - labelled["never-drawn"]
    lists = {"everyday": everyday, "others": known - everyday, "marked": labelled["marked"]}
    for name, members in lists.items():
        shipped = Path(words.__file__).with_name(f"{name}.txt").read_text("utf-8")
        assert shipped.split() == sorted(members)
