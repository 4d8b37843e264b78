"""The line of keys at the foot of a page. Textual's own footer would cut its last word."""

from collections.abc import Iterable

from rich.text import Text
from textual.binding import Binding

from bullscows.views.theme import ACCENT, STRONG

_GAP = "  "


def footer(bindings: Iterable[Binding], width: int) -> Text:
    """The keys in order, less those that do not fit whole. Each has its `key` as metadata."""
    entries: dict[str, Text] = {}
    for binding in bindings:
        name = binding.key_display or binding.key.capitalize()
        entry = Text.assemble((name, f"{STRONG} {ACCENT}"), f" {binding.description}")
        entry.apply_meta({"key": binding.key})
        if binding.show and Text(_GAP).join([*entries.values(), entry]).cell_len <= width:
            entries.setdefault(binding.action, entry)
    return Text(_GAP).join(entries.values())
