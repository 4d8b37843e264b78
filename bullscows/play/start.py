"""Choosing a game: its kind and its level, and for a duel your own code."""

from collections.abc import Iterable
from typing import ClassVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from bullscows.actions.dealing import deal_duel, deal_solo
from bullscows.actions.puzzles import deal_puzzle
from bullscows.core.errors import InputError
from bullscows.core.palette import COLOURS, Palette
from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Code, Rules
from bullscows.game.game import Game
from bullscows.game.margin import blank_marks
from bullscows.game.presets import (
    DUEL_RULES,
    LEVELS,
    PUZZLE_RULES,
    SOLO,
    Level,
    Setup,
    custom_setup,
)
from bullscows.gamefile.state import Settings
from bullscows.play.dialogs import RESUME, Dialog, begin
from bullscows.play.entry import EntryPage
from bullscows.play.messages import describe_keys, legend
from bullscows.play.page import BACK, Command, Keys, Meta, Scroller
from bullscows.play.session import Session
from bullscows.views.messages import count, describe_rules, describe_symbols
from bullscows.views.theme import DOT, FADED
from bullscows.words import read_secret


def _words(length: int) -> Rules:
    return Rules(length, LETTERS, words=ENGLISH)


def _mastermind(pegs: int, colours: int) -> Rules:
    palette = Palette(COLOURS[:colours])
    return Rules(pegs, palette.symbols, repeats=True, palette=palette)


_KINDS = {
    "solo": "Crack the computer's code.",
    "duel": "Find its code before it cracks yours.",
    "words": "Crack an everyday English word.",
    "mastermind": "Crack a row of coloured pegs.",
    "puzzle": "Work a lock's code out from its clues.",
}
# The terms of each kind of solo game.
_SETUPS: dict[str, dict[str, Setup]] = {
    "solo": dict(SOLO.items()),
    "words": {f"of{length}": custom_setup(_words(length), None) for length in ENGLISH_LENGTHS},
    "mastermind": {
        "classic": custom_setup(_mastermind(4, 6), 10),
        "super": custom_setup(_mastermind(5, 8), 12),
    },
}
_DUEL_CODES = {"digits": DUEL_RULES, "word": _words(4), "colours": _mastermind(4, 6)}
_OPPONENTS: dict[Level, str] = {
    "easy": "It forgets its older answers.",
    "normal": "It tries any code that still fits.",
    "hard": "It plans for the worst answer.",
    "crazy": "It weighs every possible guess.",
}
_PUZZLES: dict[Level, str] = {
    "easy": "3 digits, one clue at a time.",
    "normal": "3 digits, and clues to compare.",
    "hard": "4 digits, and a what-if or two.",
    "crazy": "4 digits, and many what-ifs.",
}


class Picker(Tabs):
    BINDINGS: ClassVar[Keys] = [
        Binding("enter,space", "screen.play", "Play"),
        Binding("right,l", "next_tab", "Change", key_display="Left/Right"),
        Binding("left,h", "previous_tab"),
    ]

    def __init__(self, name: str, values: Iterable[str], active: str) -> None:
        # An id cannot start with a digit, so a word's length is like `of4`.
        tabs = (Tab(it.removeprefix("of").capitalize().center(3), id=it) for it in values)
        super().__init__(*tabs, id=name, active=active)


class Start(Dialog):
    TITLE = "Bulls and Cows"
    BINDINGS: ClassVar[Keys] = [RESUME]

    def __init__(self, session: Session, focus: str = "#play") -> None:
        """The choices are those of last time."""
        super().__init__(session)
        game, settings = self.session.game, self.session.state.settings
        self._first = focus if game and not game.over else "#play"
        self._chosen: dict[str, str] = {"kind": settings.mode, "words": "of4"}
        self._chosen.update(
            settings.levels.items(), mastermind="classic", code="digits", puzzle="normal"
        )
        if game:
            self._chosen.update(_choices_for(game))

    def controls(self) -> ComposeResult:
        yield Static(legend("symbol", "\n"), classes="caption", id="legend")
        yield Command(action="app.resume", id="continue")
        yield Static(classes="caption", id="saved")
        yield Picker("kind", _KINDS, self._chosen["kind"])
        yield Static(classes="caption", id="aim")
        # The focus moves by position, which a choice that was just unhidden has only by its group.
        with VerticalGroup():
            for kind in _KINDS:
                yield Picker(kind, _SETUPS.get(kind, LEVELS), self._chosen[kind])
        yield Static(classes="caption", id="terms")
        with VerticalGroup():
            yield Picker("code", _DUEL_CODES, self._chosen["code"])
        yield Command("Play", action="screen.play", id="play")
        if self.session.state.history.latest:
            yield Command("Past games", action="app.past_games")

    def on_mount(self) -> None:
        self.set_focus(self.query_one(self._first))

    async def click(self, widget: Widget, meta: Meta) -> None:
        if isinstance(widget, Tab):
            widget.query_ancestor(Picker).active = str(widget.id)
        else:
            await super().click(widget, meta)

    def draw(self) -> None:
        self._chosen = {str(picker.id): picker.active for picker in self.query(Picker)}
        game, kind = self.session.game, self._chosen["kind"]
        resume, saved = self.query_one("#continue", Command), self.query_one("#saved", Static)
        resume.display = saved.display = game is not None
        if game:
            resume.label = "Last result" if game.over else "Continue"
            played = count(game.attempts_used, "guess")
            saved.update(f"{game.mode.capitalize()} {DOT} {game.difficulty} {DOT} {played}")
        for each in _KINDS:
            self.query_one(f"#{each}").display = each == kind
        self.query_one("#code").display = kind == "duel"
        self.query_one("#aim", Static).update(_KINDS[kind])
        if setup := self._setup():
            rules = describe_symbols(setup.rules)
            terms = f"{rules}, {setup.attempt_limit} attempts."
        else:
            terms = (_PUZZLES if kind == "puzzle" else _OPPONENTS)[cast(Level, self._chosen[kind])]
        self.query_one("#terms", Static).update(terms)

    def remark(self) -> Text:
        if (game := self.session.state.game) and not (game.over or self.session.game):
            command = self.session.resuming_command(game.mode)
            return Text(f"A {game.mode} game is saved. To go on with it: {command}")
        return Text()

    def action_play(self) -> None:
        level = cast(Level, self._chosen[self._chosen["kind"]])
        if setup := self._setup():
            begin(self, deal_solo(setup), level if level in LEVELS else None)
        elif self._chosen["kind"] == "puzzle":
            begin(self, deal_puzzle(PUZZLE_RULES[level], level))
        else:
            self.app.push_screen(Secret(self.session, level, _DUEL_CODES[self._chosen["code"]]))

    def _setup(self) -> Setup | None:
        kind = self._chosen["kind"]
        return _SETUPS.get(kind, {}).get(self._chosen[kind])


def _choices_for(game: Game) -> dict[str, str]:
    """The choices that lead to a game like this one, of those that the settings do not keep."""
    if game.mode not in Settings().levels:
        return {"kind": game.mode, game.mode: str(game.difficulty)}
    if game.computer:
        names = {rules: name for name, rules in _DUEL_CODES.items()}
        return {"code": names.get(game.rules, "digits")}
    for kind in ("words", "mastermind"):
        for name, setup in _SETUPS[kind].items():
            if setup.rules == game.rules:
                return {"kind": kind, kind: name}
    return {}


class Secret(EntryPage):
    BINDINGS: ClassVar[Keys] = [BACK, Binding("enter", "send", "Start")]

    def __init__(self, session: Session, level: Level, rules: Rules) -> None:
        super().__init__(session)
        self._level, self.rules = level, rules

    def body(self) -> ComposeResult:
        with Scroller(classes="box") as box:
            box.border_title = f"Duel {DOT} {self._level}"
            request = Text.assemble(
                f"Choose your secret code{describe_keys(self.rules)}\n",
                (describe_rules(self.rules), FADED),
            )
            yield Static(request, classes="caption", id="question")
            yield from self.entry("Start")

    def draw(self) -> None:
        width, height = self.app.size
        self.draw_entry(blank_marks(self.rules), min(width - 2, 38), height - 11)

    def remark(self) -> Text:
        return Text("The computer never sees it: only the answers to its guesses.", FADED)

    def send(self, code: Code) -> None:
        try:
            read_secret(self.rules, self.rules.spell(code))
        except InputError as error:
            self.session.refusal = str(error)
        else:
            begin(self, deal_duel(self._level, code, rules=self.rules), self._level)
