"""Lock puzzles: as lines, as JSON, as a picture, or as a page to print."""

from typing import NamedTuple

from bullscows.actions.puzzles import Worksheet
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, clue_json, rules_json
from bullscows.cli.presenters.steps import step_json
from bullscows.core.rules import DIGITS, spell_symbols
from bullscows.game.presets import PUZZLE_RULES
from bullscows.setter.locks import Lock
from bullscows.views.clues import clue_line
from bullscows.views.sentences import Narrator


class PuzzlesPresenter(NamedTuple):
    sheet: Worksheet
    with_key: bool

    def print_json(self, out: Output) -> None:
        for lock in self.sheet.locks:
            value: Json = {
                "rules": rules_json(lock.rules),
                "level": lock.level,
                "seed": self.sheet.seed,
                "clues": [clue_json(lock.rules, clue) for clue in lock.clues],
            }
            if self.with_key:
                narrator = Narrator(lock.rules, lock.clues)
                steps = [step_json(step, narrator) for step in lock.steps]
                value |= {"code": lock.code, "steps": steps}
            out.json_line(value)

    def print_plain(self, out: Output) -> None:
        out.line("\n\n".join("\n".join(self._lines(lock)) for lock in self.sheet.locks))
        if (symbols := self.sheet.rules.symbols) != DIGITS:
            out.message(f"To solve, give --symbols {spell_symbols(symbols)} again.")

    def print_picture(self, out: Output) -> None:
        from bullscows.views.puzzles import puzzles_view

        out.draw(puzzles_view(self.sheet, self.with_key, out.width))
        if not self.with_key:
            out.suggest(f"{self._command()} --key", f"new --puzzle {self._terms()}")

    def print_page(self, out: Output) -> None:
        from bullscows.views.worksheet import worksheet_page

        origin = f"Made with: bullscows {self._command()}"
        out.write(worksheet_page(self.sheet, self.with_key, origin))

    def _lines(self, lock: Lock) -> list[str]:
        """The solution is in comments, so that `solve` can still read the lines."""
        lines = [clue_line(lock.rules, clue) for clue in lock.clues]
        if self.with_key:
            narrator, numbered = Narrator(lock.rules, lock.clues), enumerate(lock.steps, start=1)
            lines += [f"# {number}. {narrator.text(step)}" for number, step in numbered]
        return lines

    def _command(self) -> str:
        count = len(self.sheet.locks)
        return f"puzzle {self._terms()}" + (f" --count {count}" if count > 1 else "")

    def _terms(self) -> str:
        """The options that give the same puzzles again."""
        rules, level, seed, _ = self.sheet
        flags = [f"-d {level}", f"--seed {seed}"]
        if rules.length != PUZZLE_RULES[level].length:
            flags.append(f"--length {rules.length}")
        if rules.symbols != DIGITS:
            flags.append(f"--symbols {spell_symbols(rules.symbols)}")
        return " ".join(flags)
