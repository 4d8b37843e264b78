"""A box of buttons and choices, one to a line, worked by the arrows or the mouse."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from bullscows.play.box import Box
from bullscows.play.page import Page, Tip, bind
from bullscows.play.picture import clickable, height_of
from bullscows.play.session import Session
from bullscows.views.layout import stacked
from bullscows.views.theme import ACCENT, FADED, STRONG

_BUTTON_WIDTH = 16
# The box's border and padding, the messages and the tips.
_LINES_AROUND = 7
_FOCUSED = f"{STRONG} reverse {ACCENT}"


class Button(NamedTuple):
    name: str
    action: str
    caption: str = ""


class Choice(NamedTuple):
    """Picking an option runs the action `name` with it. Enter runs `action`, as on a button."""

    name: str
    options: Sequence[str]
    chosen: str
    action: str
    caption: str = ""


Control: TypeAlias = Button | Choice


class Dialog(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up,shift+tab,k", "move(-1)"),
        bind("down,tab,j", "move(1)"),
        bind("left,h", "change(-1)"),
        bind("right,l", "change(1)"),
        bind("enter,space", "press"),
        bind("q,Q", "app.quit"),
    ]

    def __init__(self, session: Session, heading: str, focus: str) -> None:
        super().__init__(session)
        self._focus = focus
        self.box = Box(heading)

    def preamble(self) -> Text:
        return Text()

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """The controls as they stand, from the top."""

    @property
    def current(self) -> Control:
        """The control with the focus. If another command took it away, the last one."""
        controls = self.controls()
        return next((each for each in controls if each.name == self._focus), controls[-1])

    def body(self) -> ComposeResult:
        yield self.box

    def draw(self) -> None:
        controls, current = self.controls(), self.current
        blocks = [_drawn(control, control == current) for control in controls]
        picture = stacked(filter(None, [self.preamble(), *blocks]), gap=1)
        # A terminal too short for all of it gets the controls alone, close together.
        fits = height_of(picture) + _LINES_AROUND <= self.app.size.height
        self.box.show(picture if fits else stacked(blocks))

    def tips(self) -> Iterator[Tip]:
        yield Tip("Up/Down", "Move")
        if isinstance(self.current, Choice):
            yield Tip("Left/Right", "Change")
        yield Tip("Enter", "Select", "press")
        yield Tip("Q", "Quit", "app.quit")

    def action_move(self, steps: int) -> None:
        controls = self.controls()
        index = (controls.index(self.current) + steps) % len(controls)
        self._focus = controls[index].name

    async def action_change(self, steps: int) -> None:
        if isinstance(choice := self.current, Choice):
            index = (choice.options.index(choice.chosen) + steps) % len(choice.options)
            await self.action_pick(choice.name, choice.options[index])

    async def action_pick(self, name: str, option: str) -> None:
        self._focus = name
        await self.run_action(f"{name}('{option}')")

    async def action_press(self) -> None:
        await self.run_action(self.current.action)


def _drawn(control: Control, focused: bool) -> Text:
    face = _button(control, focused) if isinstance(control, Button) else _choice(control, focused)
    return stacked([face, Text(control.caption, FADED)]) if control.caption else face


def _button(button: Button, focused: bool) -> Text:
    label = button.name.center(_BUTTON_WIDTH)
    if focused:
        return clickable(Text(f">{label}<", _FOCUSED), button.action)
    return clickable(Text.assemble(("[", FADED), label, ("]", FADED)), button.action)


def _choice(choice: Choice, focused: bool) -> Text:
    def face(option: str) -> Text:
        if option != choice.chosen:
            return Text(f" {option.capitalize()} ")
        return Text(f"[{option.capitalize()}]", _FOCUSED if focused else f"{STRONG} {ACCENT}")

    options = (clickable(face(each), f"pick('{choice.name}', '{each}')") for each in choice.options)
    left, right = "<>" if focused else "  "
    return Text.assemble((f"{left} ", ACCENT), *options, (f" {right}", ACCENT))
