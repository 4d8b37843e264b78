"""The length and the symbols of the game, decided once: by the commonest guess with a score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import DIGITS, LETTERS
from bullscows.core.style import Habit
from bullscows.notation.grammar.guesses import SHORTEST_IN_PROSE
from bullscows.notation.grammar.tokens import Shape, has, has_only, words_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Given
from bullscows.notation.reading import refusals
from bullscows.notation.reading.passages import Passage, Turn
from bullscows.notation.reading.turns import Turns, stray_guess, turns_of


class _Trial(NamedTuple):
    """The notes, read as one game."""

    game: Given
    found: Turns
    turns: list[Turn]
    """Those whose guess is of this game."""

    @property
    def scored(self) -> list[Turn]:
        return list(filter(_has_sound_score, self.turns))

    @property
    def is_unbroken(self) -> bool:
        return any(turn.cut and not turn.cut.is_spaced for turn in self.scored)

    @property
    def support(self) -> tuple[int, bool, bool, int, bool]:
        """How well the notes bear the game out. The later items only break ties."""
        scored = {turn.guess for turn in self.scored}
        likely = scored | {turn.guess for turn in self.turns if _is_surely_guess(turn)}
        is_of_digits = bool(likely) and self.game.symbols == DIGITS
        strays = sum(bool(turn.cut) for turn in self.found.turns) - len(self.turns)
        votes = len(scored) + len(likely) - min(strays, 1)
        return votes, is_of_digits, bool(scored), len(likely or self.turns), self.is_unbroken


def decided(lines: Sequence[Passage], given: Given) -> tuple[Given, Turns]:
    """The game that the lines bear out best, and their turns in it."""
    trials = [trial for form in _forms(lines) for trial in _trials(form, given)]
    *rivals, best = sorted(trials, key=lambda trial: trial.support)
    by_line = {turn.passage.last: turn for turn in best.scored}
    for rival in rivals:
        # `4 3 2 1 0` is 432 scoring 1 and 0 as well as 4321 scoring nothing.
        reads_as_much = not best.is_unbroken and len(rival.scored) >= len(best.scored)
        if rival.support != best.support and not reads_as_much:
            continue
        for turn in rival.scored:
            same = by_line.get(turn.passage.last)
            if same and same.guess != turn.guess:
                raise refusals.two_readings(same, turn, given)
    return (best.game if best.turns else given), best.found


def _forms(lines: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    """The lines; and if they are like `1 9 4 6`, `2 5 4 3`, also without their first column."""
    spaced = {line.first: line for line in lines if _starts_with_lone_symbols(line)}
    column = [words_of(line.tokens)[0].text for line in spaced.values()]
    if len(column) > 1 and column == [str(number) for number in range(1, len(column) + 1)]:
        yield [it._replace(tokens=it.tokens[1:]) if it.first in spaced else it for it in lines]
    yield lines


def _starts_with_lone_symbols(line: Passage) -> bool:
    start = words_of(line.tokens)[:4]
    return len(start) == 4 and has_only(start, Shape.SYMBOL)


def _trials(lines: Sequence[Passage], given: Given) -> Iterator[_Trial]:
    """Each game that the options allow and that some line has a guess of, the shortest first."""
    strays = [None if given.palette.names else stray_guess(line) for line in lines]
    for symbols in [given.symbols] if given.symbols else [LETTERS, DIGITS]:
        cuts = [line.cuts(symbols, given.palette) for line in lines]
        lengths = {min(len(cut.guess), MAX_LENGTH) for some in cuts for cut in some}
        for length in [given.length] if given.length else sorted(lengths) or [MAX_LENGTH]:
            game = given._replace(length=length, symbols=symbols)
            own = ([cut for cut in some if len(cut.guess) == length] for some in cuts)
            found = turns_of(zip(lines, own, strays, strict=True), length, given.secret)
            yield _Trial(game, found, [turn for turn in found.turns if game.allows(turn.guess)])


def _has_sound_score(turn: Turn) -> bool:
    """Whether the score fits the guess. The `-2` of `0 3 2 4 1-2` is too doubtful to count."""
    if not turn.scoring or turn.scoring.meanings[0].needs is Habit.SIGNED_COUNTS:
        return False
    return turn.scoring.total <= len(turn.guess)


def _is_surely_guess(turn: Turn) -> bool:
    """Whether it counts with no score: a long number does, and a word that was asked for."""
    cut = turn.cut
    if not cut or len(cut.guess) < SHORTEST_IN_PROSE:
        return False
    is_part_of_run = cut.is_spaced and has(cut.rest[:2], Shape.COUNT)
    return has(cut.label, Word.GUESSING) if cut.is_word else not is_part_of_run
