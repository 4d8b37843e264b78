"""The notes of notes.toml."""

import tomllib
from pathlib import Path

import pytest

from bullscows.core.errors import InputError
from bullscows.core.palette import NO_NAMES, Palette
from tests.notation.reading import read_file

NOTES = tomllib.loads(Path(__file__).with_name("notes.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", NOTES)
def test_a_note(name):
    note, palette = NOTES[name], NO_NAMES
    given = dict(note.get("given", {}))
    if "colors" in given:
        palette = Palette.of(given.pop("colors"))
        given |= {"palette": palette, "symbols": palette.symbols}
    if "reads" not in note:
        with pytest.raises(InputError) as refusal:
            read_file(note["text"].encode(), **given)
        assert note["says"] in str(refusal.value)
        return
    written = read_file(note["text"].encode(), **given)
    reads = ", ".join(f"{palette.spell(it.guess)} {it.bulls} {it.cows}" for it in written.answers)
    assert reads == note["reads"]
    assert note["says"] in " ".join(written.warnings) if "says" in note else not written.warnings
