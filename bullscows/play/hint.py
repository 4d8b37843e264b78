"""A page for a hint that is too long to stand under the board."""

from typing import ClassVar

from rich.text import Text

from bullscows.actions.nudges import Nudge
from bullscows.play.messages import HOW_TO_SOLVE
from bullscows.play.page import BACK, Keys
from bullscows.play.past import PicturePage
from bullscows.play.session import Session
from bullscows.views.pen import Pen
from bullscows.views.steps import nudge_view


class HintPage(PicturePage):
    BINDINGS: ClassVar[Keys] = [BACK, BACK.with_key("enter,question_mark")]

    def __init__(self, session: Session, nudge: Nudge) -> None:
        super().__init__(session)
        self._nudge = nudge

    def text(self, width: int) -> Text:
        return nudge_view(self._nudge, Pen(self._nudge.source.rules, width), HOW_TO_SOLVE)
