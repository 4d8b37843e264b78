"""Choosing one reading for each passage, by what the whole list has in common."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES, MAX_LENGTH
from bullscows.core.rules import Answer, Code, Score, spell_symbols
from bullscows.notation.model import Given, Habit, NotationError, Passage, Reading, Written
from bullscows.notation.prose import may_tell_order
from bullscows.notation.refusals import COMMENT_OUT, date_refusal
from bullscows.notation.text import printable
from bullscows.notation.tokens import Shape, has, spelled, without_trailing

TOO_MANY = f"The list is over the limit of {MAX_GUESSES:,} answers."
_EITHER_B = Habit.B_IS_BULL | Habit.B_IS_COW
_DROPPED_ZERO = " (spreadsheets drop a leading zero)"


class _Game(NamedTuple):
    """What all the guesses of a list must share."""

    length: int
    of_letters: bool


class _Narrowed(NamedTuple):
    sure: list[Passage]
    """Each of these has one reading."""
    doubtful: list[Passage]
    habits: Habit


def settled(passages: Sequence[Passage], given: Given, before: Habit = Habit.NONE) -> Written:
    """The one way to read a list, or a refusal. `before` are the habits of earlier answers."""
    passages, failed, habits = _narrowed(passages, given, before)
    if failed and (fault := failed[0].fault):
        raise fault
    if not passages:
        return Written()
    _check_turns(passages)
    chosen = [passage.readings[0] for passage in passages]
    warnings = (_dashes_doubt(passages), _remark_doubt(passages), _column_doubt(passages, given))
    return Written(
        tuple(Answer(reading.guess, *reading.score) for reading in chosen),
        tuple(printable(passage.source) for passage in passages),
        tuple(filter(None, warnings)),
        habits,
    )


def doubtful(passages: Sequence[Passage], given: Given) -> list[Passage]:
    """The passages that the list leaves with no reading or with several, each with its fault."""
    return _narrowed(passages, given, Habit.NONE).doubtful


def sound(passage: Passage, given: Given) -> list[Reading]:
    """The readings that can stand, whatever the rest of the list says."""
    return [it for it in passage.readings if not any(_objections(passage, it, given))]


def counts_turns(column: list[str]) -> bool:
    """Whether a column counts up from 0 or from 1."""
    return any(column == [str(first + turn) for turn in range(len(column))] for first in (0, 1))


def _narrowed(passages: Sequence[Passage], given: Given, before: Habit) -> _Narrowed:
    """Narrow the readings in three steps. A passage that fails one takes no part in the next."""
    if len(passages) > MAX_GUESSES:
        raise InputError(TOO_MANY, remedy="give fewer")
    failed: list[Passage] = []

    def each(step: Callable[[Passage], Passage], passages: Sequence[Passage]) -> list[Passage]:
        passed = []
        for passage in passages:
            try:
                passed.append(step(passage))
            except NotationError as fault:
                failed.append(passage._replace(fault=fault))
        return passed

    habits = before | _habits(passages)
    passages = each(lambda it: _with_possible_readings(it, given, habits), passages)
    if passages:
        model = _model(passages, given)
        passages = _of_one_game(each(lambda it: _like(model, it, given), passages), given)
    habits = before | _habits(passages)
    passages = each(lambda it: _with_one_reading(it, habits), passages)
    return _Narrowed(passages, failed, habits)


def _objections(passage: Passage, reading: Reading, given: Given) -> Iterator[NotationError]:
    """Why a reading cannot stand, the gravest reason first."""
    yield from _objections_to_guess(passage, reading.guess, given)
    yield from _objections_to_score(passage, reading)


def _objections_to_guess(passage: Passage, guess: Code, given: Given) -> Iterator[NotationError]:
    size = len(guess)
    # The options under which this guess would do.
    options: dict[str, object] = {} if given.length in (None, size) else {"length": size}
    if size > MAX_LENGTH:
        yield passage.error(f"the guess has {size} symbols, and the limit is {MAX_LENGTH}")
    if given.symbols is None and not (guess.isdigit() or guess.isalpha()):
        yield passage.error("the guess mixes digits and letters", "correct it", symbols="0-9a-f")
    if given.symbols and (strangers := [it for it in guess if it not in given.symbols]):
        options["symbols"] = "0-9" if guess.isdigit() else "a-z" if guess.isalpha() else "0-9a-z"
        remedy = f"use only {spell_symbols(given.symbols)}"
        yield passage.error(f"the guess holds {quoted(strangers[0])}", remedy, **options)
    if "length" in options:
        may_be_from_sheet = passage.unit == "line" and guess.isdigit()
        remedy = "correct it" + (_DROPPED_ZERO if may_be_from_sheet else "")
        yield passage.error(f"the guess has length {size}, not {given.length}", remedy, **options)


def _objections_to_score(passage: Passage, reading: Reading) -> Iterator[NotationError]:
    size, (bulls, cows) = len(reading.guess), reading.score
    if cows < 0:
        yield passage.error("the total is less than the bulls", "check the order of the numbers")
    if bulls + cows > size:
        options = {}
        if Habit.BARE_NUMBERS in reading.shows and max(bulls, cows) <= size:
            options["order"] = "total-bulls" if bulls >= cows else "bulls-total"
        cause = f"{_in_words(reading.score)} add up to more than {size}, the length of the guess"
        remedy = "count each symbol once, as a bull or as a cow"
        if reading.guess.isalpha():
            remedy += f", or {COMMENT_OUT}"
        yield passage.error(cause, remedy, **options)


def _habits(passages: Iterable[Passage]) -> Habit:
    """All that any reading shows."""
    habits = Habit.NONE
    for shown in {reading.shows for passage in passages for reading in passage.readings}:
        habits |= shown
    return habits


def _with_possible_readings(passage: Passage, given: Given, habits: Habit) -> Passage:
    """A passage with only the readings that can stand. It is refused if none can."""
    allowed = habits | _EITHER_B
    if Habit.DASH_IS_COW not in habits:
        allowed |= Habit.DASH_IS_BLANK
    usual = [reading for reading in passage.readings if reading.needs in allowed]
    if readings := sound(passage.read_as(usual), given):
        return passage.read_as(readings)
    if refusal := date_refusal(passage):
        raise refusal
    if usual:
        raise next(_objections(passage, usual[0], given))
    raise passage.error("the dash may be a minus or a separator", "write '0 1' or '+0 -1'")


def _model(passages: list[Passage], given: Given) -> Passage:
    """The first passage of the commonest game, with only its readings of that game."""
    counts = Counter(game for it in passages for game in sorted(_games(it.readings, given)))
    commonest = max(counts, key=lambda game: (counts[game], not game.of_letters))
    first = next(it for it in passages if commonest in _games(it.readings, given))
    return first.read_as([it for it in first.readings if _game(it, given) == commonest])


def _like(model: Passage, passage: Passage, given: Given) -> Passage:
    """A passage that can be of the model's game. Any other is refused."""
    [there] = _games(model.readings, given)
    if there in _games(passage.readings, given):
        return passage
    here = min(_games(_likely(passage.readings), given))
    if here.of_letters != there.of_letters:
        these, those = ("letters", "digits") if here.of_letters else ("digits", "letters")
        cause = f"this has {these} for a guess, but {model.place} has {those}"
        raise passage.error(cause, COMMENT_OUT, symbols="0-9a-f")
    lengths = f"{here.length} here and {there.length} at {model.place}"
    remedy = "write each in full" + ("" if here.of_letters else _DROPPED_ZERO)
    raise passage.error(f"the guesses have unequal lengths, {lengths}", remedy)


def _of_one_game(passages: list[Passage], given: Given) -> list[Passage]:
    """The passages with only the readings of a length and an alphabet that all of them can have."""
    common = set.intersection(*(_games(it.readings, given) for it in passages))
    likely = common.intersection(*(_games(_likely(it.readings), given) for it in passages))
    games = likely or common
    return [
        passage.read_as([it for it in passage.readings if _game(it, given) in games])
        for passage in passages
    ]


def _game(reading: Reading, given: Given) -> _Game:
    return _Game(len(reading.guess), reading.guess.isalpha() and not given.symbols)


def _games(readings: Iterable[Reading], given: Given) -> set[_Game]:
    return {_game(reading, given) for reading in readings}


def _likely(readings: Sequence[Reading]) -> Sequence[Reading]:
    return [reading for reading in readings if not reading.unlikely] or readings


def _with_one_reading(passage: Passage, habits: Habit) -> Passage:
    """A passage with its one reading, or a refusal. Until a list shows what B is, it is either."""
    ruled_out = _EITHER_B & ~habits if habits & _EITHER_B else Habit.NONE
    first, *others = _likely([it for it in passage.readings if not it.needs & ruled_out])
    rivals = [other for other in others if (other.guess, other.score) != (first.guess, first.score)]
    if not rivals:
        return passage.read_as([first])
    if first.needs & _EITHER_B and all(rival.guess == first.guess for rival in rivals):
        cause = "B can be a bull (as in 1B2C) or a cow (as in 1A2B), and no other answer settles it"
        count = sum(first.score)
        raise passage.error(cause, f"write {count}B0C for bulls or 0A{count}B for cows")
    rival = next((rival for rival in rivals if rival.guess != first.guess), rivals[0])
    one, other = (f"{it.guess} with {_in_words(it.score)}" for it in (first, rival))
    remedy = f"write it like {first.guess}:{first.score.bulls},{first.score.cows}"
    raise passage.error(f"this can be {one}, or {other}", remedy)


def _check_turns(passages: Sequence[Passage]) -> None:
    """Refuse bare line numbers that do not count up: they may be the start of each guess."""
    numbered = [(it, turn) for it in passages if (turn := it.readings[0].turn) is not None]
    for index, (passage, turn) in enumerate(numbered):
        guess = passage.readings[0].guess
        if len(guess) == 3:
            # This is how thousands are written, so only a full count from the top will do.
            start = min(numbered[0][1], 1)
            counts_up = len(numbered) == len(passages) and turn == start + index
        else:
            # A line that was struck out leaves a gap.
            before, turn_before = numbered[index - 1]
            counts_up = index == 0 or 0 < turn - turn_before <= passage.first - before.first
        if not counts_up:
            cause = f"{turn} may number the line or start the guess, as the lines do not count up"
            raise passage.error(cause, f"write '{turn}{guess}' or '{turn}) {guess}'")


def _dashes_doubt(passages: Sequence[Passage]) -> NotationError | None:
    """`--` is read as no score, but may be two cows."""
    for passage in passages:
        is_blank = passage.readings[0].needs is Habit.DASH_IS_BLANK
        if is_blank and _closing_dashes(passage) > 1:
            return passage.error(
                "read as no bulls and no cows", "if the dashes are cows, write 0B2C"
            )
    return None


def _closing_dashes(passage: Passage) -> int:
    words = without_trailing(passage.tokens, Shape.MARK)
    return sum(mark.text == "-" for mark in passage.tokens[len(words) :])


def _remark_doubt(passages: Sequence[Passage]) -> NotationError | None:
    """The remark of `1 bull (and maybe 2 cows)` may hold the count that went unsaid."""
    for passage in passages:
        reading = passage.readings[0]
        has_both_counts = sum(token.is_a(Shape.NUMBER) for token in reading.written) > 1
        if 0 in reading.score and not has_both_counts and may_tell_order(reading.remark):
            return passage.error(
                "its end is taken for a remark", "if it counts, write it like 1B2C"
            )
    return None


def _column_doubt(passages: Sequence[Passage], given: Given) -> NotationError | None:
    """The first symbols of spaced guesses may be the numbers of the lines, if they count up."""
    guesses = [passage.readings[0].guess for passage in passages]
    label = passages[0].readings[0].label
    if given.length or has(label, Shape.NUMBER) or not counts_turns([it[0] for it in guesses]):
        return None
    spaced = [it for it, at in zip(guesses, passages, strict=True) if it not in spelled(at.tokens)]
    # One line shows no counting, unless it is like `guess 1 9 4 6`.
    enough = 1 if spelled(label).strip().isalpha() else 2
    if len(spaced) < enough or len(spaced[0]) < 3:
        return None
    cause = f"The first column counts up, but is read as part of each guess: {spaced[0]}."
    return NotationError(cause, "if it numbers the lines, remove it", length=len(spaced[0]) - 1)


def _in_words(score: Score) -> str:
    bulls, cows = score
    return f"{bulls} bull{'' if bulls == 1 else 's'} and {cows} cow{'' if cows == 1 else 's'}"
