"""Styled text on the screen, parts of which can be clicked."""

from itertools import chain
from typing import TypeVar

from rich.console import Console, Group
from rich.text import Text
from textual.containers import VerticalScroll
from textual.events import Click
from textual.widget import Widget
from textual.widgets import Static

from bullscows.views.layout import stacked

W = TypeVar("W", bound=Widget)

SCROLLBAR = 1

# Textual's own "@click" would restyle the text as a link.
_ACTION = "action"
_WRAPPER = Console()


class Picture(Static):
    _shown = Text()

    def show(self, picture: Text) -> None:
        if (picture, picture.style) != (self._shown, self._shown.style):
            self._shown = picture
            # In a group, rich draws the text, and it looks as it does from the other commands.
            self.update(Group(picture))

    def on_click(self, event: Click) -> None:
        if action := event.style.meta.get(_ACTION):
            self.app.call_later(self.app.run_action, action, self.screen)


class Scroller(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Scrolls by the wheel, and leaves every key to the page."""

    def turn_pages(self, pages: int) -> None:
        lines = pages * max(1, self.size.height - 1)
        self.scroll_relative(y=lines, animate=False, immediate=True)


def section(title: str, widget: W) -> W:
    """Put a widget under a rule with a title."""
    widget.border_title = f" {title} "
    return widget.add_class("section")


def clickable(text: Text, action: str) -> Text:
    linked = text.copy()
    linked.apply_meta({_ACTION: action})
    return linked


def centred(block: Text, width: int) -> Text:
    """A block moved as a whole to the middle of a width."""
    lines = block.split(allow_blank=True)
    margin = " " * ((width - max(line.cell_len for line in lines)) // 2)
    return stacked(Text.assemble(margin, line) for line in lines)


def centred_lines(block: Text, width: int) -> Text:
    """Each line wrapped and centred on its own. Rich would shift one that ends in a space."""
    lines = block.split(allow_blank=True)
    pieces = ([line] if line.cell_len <= width else wrapped(line, width) for line in lines)
    return stacked(centred(piece, width) for piece in chain.from_iterable(pieces))


def wrapped(line: Text, width: int) -> list[Text]:
    pieces = list(line.wrap(_WRAPPER, max(1, width)))
    for piece in pieces:
        piece.rstrip()
    return pieces


def height_of(block: Text) -> int:
    return block.plain.count("\n") + 1
