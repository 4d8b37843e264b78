"""The titled box in the middle of a dialog."""

from rich.text import Text

from bullscows.play.picture import Picture, Scroller, centred_lines

_WIDEST = 46
_BORDERS = 2


class Box(Scroller):
    def __init__(self, title: str) -> None:
        self._content = Picture(classes="drawing")
        super().__init__(self._content)
        self.border_title = title

    @property
    def room(self) -> int:
        return max(1, min(_WIDEST, self.app.size.width) - _BORDERS)

    def show(self, picture: Text) -> None:
        self.styles.width = self.room + _BORDERS
        self._content.show(centred_lines(picture, self.room))
