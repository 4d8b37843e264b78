"""Answers on a command line, where nothing marks the end of one, and in a dialogue."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, score
from bullscows.notation import refusals
from bullscows.notation.cuts import (
    best_readings,
    cut_up,
    lone_guess,
    read_line,
    readings,
    without_lead_in,
)
from bullscows.notation.model import Cut, Given, Habit, Passage, Reading, Unread, Written
from bullscows.notation.scores import meanings
from bullscows.notation.settle import TOO_MANY, settled, sound
from bullscows.notation.text import normalised
from bullscows.notation.tokens import Tokens, set_apart, tokens_of, without
from bullscows.notation.vocabulary import Word

_MOST_ARGUMENTS = 3  # for one answer: the guess, its bulls and its cows

_Way: TypeAlias = list[Passage]
"""One way to group arguments into answers."""


def read_arguments(arguments: Sequence[str], given: Given) -> Written:
    """The answers in arguments. Each is one argument, or a guess and then one or two more."""
    if len(arguments) > _MOST_ARGUMENTS * MAX_GUESSES:
        raise InputError(TOO_MANY, remedy="give fewer")
    if not arguments:
        return Written()
    starts = [list(_answers_at(start, arguments, given)) for start in range(len(arguments))]
    ways = _sound_ways(starts, given)
    if not ways:
        return settled(_probable_way(starts, arguments, given), given)
    if len(ways) > 1 and not given.secret:
        cause, remedy = "these group into answers in two ways", "write each like 0123:1,2"
        raise _passage(arguments, 0, len(arguments)).error(cause, remedy)
    # `01 20` is two guesses if 20 is the secret, and else one guess with its score.
    ends_in_secret = normalised(arguments[-1]) == given.secret
    return settled(max(ways, key=len) if ends_in_secret else min(ways, key=len), given)


def read_reply(line: str, suggested: Code, given: Given, known: Habit = Habit.NONE) -> Written:
    """A score for the suggested guess, or another guess with its score, after `known` habits."""
    tokens = set_apart(_unquoted(normalised(line).partition("#")[0]))
    found = _scored(suggested, tokens, given)
    # At length 1, `1 0` could also be the guess 1 scoring nothing; but a score was asked for.
    is_surely_score = len(suggested) == 1 and bool(found) and sum(found[0].score) <= 1
    if not is_surely_score:
        found += [it for it in read_line(tokens, given) if not (it.label or (found and it.remark))]
    if not found:
        found = readings([Cut(suggested, set_apart(without_lead_in(tokens)))], given)
    passage = Passage("your answer", 0, 0, line, tokens, found)
    if not found:
        _refuse_other_game(Unread(passage, Cut(suggested, tokens), tokens), given)
        remedy = (
            f"give the bulls and cows of {given.palette.spell(suggested)}, as in '1 2' or '1B2C', "
            "or another guess and its score"
        )
        raise passage.error("cannot read this", remedy)
    return settled([passage], given, known)


def _passage(arguments: Sequence[str], start: int, stop: int) -> Passage:
    source = " ".join(arguments[start:stop])
    return Passage("argument", start + 1, stop, source, tokens_of(normalised(source)))


def _unquoted(text: str) -> Tokens:
    return without(tokens_of(text), Word.QUOTE)


def _scored(guess: Code, written: Tokens, given: Given) -> list[Reading]:
    """The readings of a guess whose score is all of these tokens, with no remark."""
    cut = Cut(guess, written)
    return [Reading.of(cut, it, written) for it in meanings(written, len(guess), given.order)]


def _answers_at(start: int, arguments: Sequence[str], given: Given) -> Iterator[Passage]:
    """The answers that can start at one argument."""
    first = _passage(arguments, start, start + 1)
    tiers = cut_up(first.tokens, given, line=start + 1)
    cut = lone_guess(tiers)
    guess = cut.guess if cut and not cut.label else ""
    if given.secret and len(guess) == len(given.secret):
        yield first.read_as([Reading(guess, score(given.secret, guess))])
    elif found := best_readings(tiers, given):
        yield first.read_as(found)
    if not guess:
        return
    for stop in range(start + 2, min(start + _MOST_ARGUMENTS, len(arguments)) + 1):
        parts = [normalised(argument) for argument in arguments[start + 1 : stop]]
        if len(parts) > 1 and any(map(str.isalpha, parts)):
            continue  # The `cow` of `cat 0 cow` is as likely to be the next guess.
        if found := _scored(guess, set_apart(_unquoted(" ".join(parts))), given):
            yield _passage(arguments, start, stop).read_as(found)


def _sound_ways(starts: list[list[Passage]], given: Given) -> list[_Way]:
    """The different ways to group all the arguments, for any length that the first guess has."""
    lengths = {length for passage in starts[0] for length in passage.lengths}
    by_ends = {}
    for length in lengths:
        for way in _extreme_ways(starts, given._replace(length=given.length or length)):
            by_ends[tuple(passage.last for passage in way)] = way
    return list(by_ends.values())


def _extreme_ways(starts: list[list[Passage]], given: Given) -> list[_Way]:
    """The first and the last way to group the arguments into sound answers. Two show a doubt."""
    ways_from: dict[int, list[_Way]] = {len(starts): [[]]}
    for start in reversed(range(len(starts))):
        answers = [passage for passage in starts[start] if sound(passage, given)]
        ways = [[answer, *way] for answer in answers for way in ways_from[answer.last]]
        ways_from[start] = [ways[0], ways[-1]] if len(ways) > 2 else ways
    return ways_from[0]


def _probable_way(starts: list[list[Passage]], arguments: Sequence[str], given: Given) -> _Way:
    """Faulty arguments as they were probably meant, so that a refusal can name the fault."""

    def promise(answer: Passage) -> tuple[bool, int]:
        leads_on = answer.last == len(starts) or bool(starts[answer.last])
        return leads_on, answer.last

    way = []
    start = 0
    while start < len(starts):
        if not starts[start]:
            raise _unreadable(arguments, start, given)
        way.append(max(starts[start], key=promise))
        start = way[-1].last
    return way


def _unreadable(arguments: Sequence[str], start: int, given: Given) -> InputError:
    """The refusal of an argument at which no answer starts."""
    if " " in arguments[start] or given.palette.names:
        return refusals.trouble(_unread(_passage(arguments, start, start + 1), given), given)
    for stop in (start + 1, start + 2):
        _refuse_other_game(_unread(_passage(arguments, start, stop), given), given)
    passage = _passage(arguments, start, min(start + _MOST_ARGUMENTS, len(arguments)))
    remedy = "write it like 0123:1,2, and quote a score in words or signs with its guess"
    return passage.error("cannot read this as an answer", remedy)


def _unread(passage: Passage, given: Given) -> Unread:
    plain_cuts = cut_up(passage.tokens, given)[0]
    return Unread.of([passage], max(plain_cuts, key=lambda cut: len(cut.guess), default=None))


def _refuse_other_game(unread: Unread, given: Given) -> None:
    if refusal := refusals.marks_each_letter(unread, given):
        raise refusal
