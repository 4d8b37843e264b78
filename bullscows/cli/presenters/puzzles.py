"""Lock puzzles: as lines, as JSON, as a picture, or as a page to print."""

from typing import NamedTuple

from bullscows.actions.puzzles import Worksheet
from bullscows.cli.flags.rules_line import options_for, rules_line
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, clue_json, rules_json
from bullscows.cli.presenters.steps import step_json
from bullscows.core.rules import DIGITS, Answer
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
                narrator = Narrator(lock.rules, lock.clues, noun="clue")
                steps = [step_json(step, narrator) for step in lock.steps]
                value |= {"code": lock.rules.spell(lock.code), "steps": steps}
            out.json_line(value)

    def print_plain(self, out: Output) -> None:
        out.line("\n\n".join("\n".join(self._lines(lock)) for lock in self.sheet.locks))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.puzzles import puzzles_view

        out.draw(puzzles_view(self.sheet, self.with_key, out.width))
        if not self.with_key:
            out.suggest(f"{self._command()} --key", f"new --puzzle {self._terms()}")

    def print_page(self, out: Output, title: str | None) -> None:
        from bullscows.views.worksheet import worksheet_page

        origin = f"Made with: bullscows {self._command()}"
        out.write(worksheet_page(self.sheet, self.with_key, title, origin))

    def _lines(self, lock: Lock) -> list[str]:
        """The solution is in comments, so that `solve` can still read the lines."""
        lines = [clue_line(lock.rules, clue) for clue in lock.clues]
        if rules := rules_line(lock.rules, lock.clues):
            lines.insert(0, rules)
        if self.with_key:
            narrator = Narrator(lock.rules, lock.clues, noun="clue")
            lines += [f"# {line}" for line in narrator.numbered_lines(lock.steps)]
        return lines

    def _command(self) -> str:
        count = len(self.sheet.locks)
        return f"puzzle {self._terms()}" + (f" --count {count}" if count > 1 else "")

    def _terms(self) -> str:
        """The options that give the same puzzles again, to someone who knows a chosen code."""
        rules, level, seed, has_chosen_code, _ = self.sheet
        # A puzzle of the level's usual rules needs no rule option.
        usual_clue = Answer(DIGITS[: PUZZLE_RULES[level].length], 0, 0)
        flags = [f"-d {level}", f"--seed {seed}", options_for(rules, [usual_clue])]
        if has_chosen_code:
            flags.append("--secret -")
        return " ".join(filter(None, flags))
