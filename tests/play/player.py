"""Someone at the screen, who knows the app only by what it shows."""

import asyncio
import re
import time

from textual.events import Key, MouseDown, MouseUp

from tests.processes import PATIENCE


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen, with each run of blanks as one space."""
        return " ".join(" ".join(self.lines).split())

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "It never came:\n" + "\n".join(self.lines)
            await asyncio.sleep(0.01)

    async def sees(self, *phrases):
        await self.until(lambda: all(phrase in self.text for phrase in phrases))

    async def press(self, *inputs):
        """Send names of keys, places to click and pastes in one burst, as a slow link does."""
        for each in inputs:
            match each:
                case str(key):
                    self.app.post_message(Key(key, key if len(key) == 1 else None))
                case x, y:
                    # The pilot's own click goes to a widget, where a terminal's comes to the app.
                    for event in MouseDown, MouseUp:
                        self.app.post_message(event(None, x, y, 0, 0, 1, False, False, False, x, y))
                case paste:
                    self.app.post_message(paste)
        await self.settle()

    async def guess(self, *codes):
        await self.press(*(key for code in codes for key in (*code, "enter")))

    async def settle(self):
        """Wait until the app has handled every key so far, and has drawn the outcome."""
        drawn = asyncio.Event()

        async def last_turn():
            self.app.screen.call_after_refresh(drawn.set)

        self.app.call_later(self.app.turns.put_nowait, last_turn)
        await self.until(lambda: drawn.is_set() or self.app.return_code is not None)

    def find(self, pattern):
        """Where a pattern's group, or else the pattern, starts."""
        for y, line in enumerate(self.lines):
            if found := re.search(pattern, line):
                return found.start(found.lastindex or 0), y
        return None

    def style(self, pattern):
        return self.app.screen.get_style_at(*self.find(pattern))

    def highlights(self, pattern):
        return bool(self.find(pattern) and self.style(pattern).reverse)

    async def click(self, pattern):
        await self.until(lambda: self.find(pattern))
        await self.press(self.find(pattern))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()
