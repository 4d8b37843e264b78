"""The line of keys at the foot of a page. Textual's own footer would cut its last word."""

from collections.abc import Iterable

from rich.text import Text
from textual.binding import Binding

from bullscows.views.theme import ACCENT, STRONG

_GAP = "  "


def footer(bindings: Iterable[Binding], width: int) -> Text:
    """The keys in order, less those that do not fit whole. Each has its `key` as metadata."""
    by_action: dict[str, Binding] = {}
    for binding in bindings:
        if binding.show:
            by_action.setdefault(binding.action, binding)
    entries: list[Text] = []
    for binding in by_action.values():
        name = binding.key_display or binding.key
        entry = Text.assemble((name, f"{STRONG} {ACCENT}"), f" {binding.description}")
        entry.apply_meta({"key": binding.key})
        if Text(_GAP).join([*entries, entry]).cell_len <= width:
            entries.append(entry)
    return Text(_GAP).join(entries)
