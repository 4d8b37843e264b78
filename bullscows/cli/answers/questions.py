"""The questions that a person at a terminal is asked about notes that cannot be read."""

from typing import get_args

from bullscows.cli.output import Output
from bullscows.cli.terminal import stdin
from bullscows.core.style import Order, Style, count_names
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.doubts import ORDERS
from bullscows.notation.reading.questions import SKIP, Copy, Question
from bullscows.views.messages import describe_score


class Questioner:
    """The `Person` that the reader asks. It writes to standard output, known to be a terminal."""

    def __init__(self, out: Output, given: Given, explains: bool = True) -> None:
        self._out, self._given = out, given
        self._explains, self._has_explained = explains, False

    def ask(self, question: Question) -> str:
        """One reply, which the reader may object to. The end of input gives up."""
        if question.objection:
            self._out.line(str(question.objection))
        elif self._explains:
            self._introduce(question)
        self._out.write(self._prompt(question))
        reply = stdin.line()
        if reply is None:
            self._out.line("")
            raise question.trouble
        return reply

    def ask_order(self, doubt: NotationError) -> Order:
        """An order, by its name or the start of it."""
        self._out.line(doubt.cause)
        orders: tuple[Order, ...] = get_args(Order)
        for reply in stdin.lines(f"Is it {ORDERS}? "):
            for order in orders:
                if reply and order.startswith(reply.lower()):
                    self._given = self._given._replace(style=Style(order))
                    return order
        raise doubt

    def tell(self, copy: Copy) -> None:
        passage, original, answer = copy
        outcome = f"so it scores {describe_score(answer.score)}" if answer else "so it is skipped"
        self._out.lines(["", passage.error(f"worded as {original.place} is, {outcome}").cause])

    def _introduce(self, question: Question) -> None:
        if not self._has_explained:
            self._has_explained = True
            self._out.lines(
                [
                    "Some lines cannot be read. Ctrl-D gives up.",
                    f"Reply with {self._counts} (1 2), the whole answer (793 1 0), or {SKIP}.",
                ]
            )
        self._out.lines(["", question.trouble.cause])

    def _prompt(self, question: Question) -> str:
        if question.guess is None:
            return f"Its guess, {self._counts}, or {SKIP}: "
        spelled = self._given.palette.spell(question.guess)
        return f"{self._counts.capitalize()} of {spelled}, or {SKIP}: "

    @property
    def _counts(self) -> str:
        """What two bare numbers are, in a reply as in the notes."""
        return " and ".join(count_names(self._given.order))
