"""One typed line: the score of a guess that was named, or another guess with its score."""

from bullscows.core.rules import Code
from bullscows.notation.grammar.framing import scoring_of
from bullscows.notation.grammar.guesses import Cut
from bullscows.notation.grammar.tokens import without_comment
from bullscows.notation.model import Given, Habit
from bullscows.notation.reading import refusals
from bullscows.notation.reading.game import decided
from bullscows.notation.reading.passages import Passage, Turn
from bullscows.notation.reading.settle import Written, answer_of, habits_of


def read_reply(text: str, named: Code | None, given: Given, known: Habit = Habit.NONE) -> Written:
    """The answer in a reply. `known` are the habits of the earlier ones."""
    line = Passage.of("your answer", 0, without_comment(text), given.order)._replace(is_whole=True)
    game, found = decided([line], given)
    turn = found.turns[0]
    # The 1 of `1 cow` is a count, unless the game has guesses of one symbol.
    is_whole = turn.scoring and not turn.label and (len(turn.guess) > 1 or given.length == 1)
    scoring = scoring_of(line.tokens, len(named), given.order) if named else None
    scored = Turn(line, Cut(named or "", rest=line.tokens), scoring)
    is_word = is_whole and turn.cut and turn.cut.is_word
    # `cow cow` is either. But the `hint` of `hint 1 2` is a guess, and no lead-in.
    if is_word and scoring and scoring.written == line.tokens:
        raise refusals.two_readings(scored, turn, given)
    if scoring and not is_word:
        turn, game = scored, Given()
    elif not is_whole:
        wanted = f"the bulls and cows of {given.palette.spell(named)}, or " if named else ""
        remedy = f"give {wanted}a guess and its score, as in '0123 1 2'"
        raise refusals.other_game(scored, given) or line.error("cannot read this", remedy)
    habits = known | habits_of([turn])
    return Written((answer_of(turn, game, habits),), (line.shown,), habits=habits)
