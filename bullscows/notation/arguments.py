"""Answers on a command line, where nothing marks the end of one, and in a dialogue."""

from collections.abc import Iterator, Sequence

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, score
from bullscows.notation.lines import Cut, lone_guess, read_line, readings
from bullscows.notation.model import Given, Habit, Passage, Reading, Written
from bullscows.notation.prose import score_in
from bullscows.notation.scores import scored
from bullscows.notation.settle import TOO_MANY, settled, sound, unreadable
from bullscows.notation.text import normalised, unquoted

_MOST_ARGUMENTS = 3  # for one answer: the guess, its bulls and its cows


def read_arguments(arguments: Sequence[str], given: Given) -> Written:
    """The answers in arguments. Each is one argument, or a guess and then one or two more."""
    if len(arguments) > _MOST_ARGUMENTS * MAX_GUESSES:
        raise InputError(TOO_MANY, remedy="give fewer")
    starts = [list(_passages(arguments, start, given)) for start in range(len(arguments))]
    lengths = {len(reading.guess) for some in starts[:1] for p in some for reading in p.readings}
    ways = {
        tuple(passage.last for passage in way): way
        for length in lengths
        for way in _groupings(starts, given._replace(length=given.length or length))
    }
    if len(ways) > 1 and not given.secret:
        cause, remedy = "these group into answers in two ways", "write each like 0123:1,2"
        raise _passage(arguments, 0, len(arguments)).error(cause, remedy)
    if ways:
        # `01 20` is two guesses if 20 is the secret, and else one guess with its score.
        choose = max if normalised(arguments[-1]) == given.secret else min
        return settled(choose(ways.values(), key=len), given)
    # There is a fault. Group them as they were probably meant, so that the refusal can name it.
    way: list[Passage] = []
    while (start := way[-1].last if way else 0) < len(starts):
        if not starts[start] and (" " in arguments[start] or given.palette.names):
            raise unreadable(_passage(arguments, start, start + 1), given)
        if not starts[start]:
            remedy = "write it like 0123:1,2, and quote a score in words or signs with its guess"
            stop = min(start + _MOST_ARGUMENTS, len(starts))
            raise _passage(arguments, start, stop).error("cannot read this as an answer", remedy)
        way.append(max(starts[start], key=lambda p: (all(starts[p.last : p.last + 1]), p.last)))
    return settled(way, given)


def read_reply(line: str, suggested: Code, given: Given, known: Habit = Habit.NONE) -> Written:
    """A score for the suggested guess, or another guess with its score, after `known` habits."""
    text = unquoted(normalised(line)).partition("#")[0].strip()
    found = scored(suggested, f" {text}", given.order)
    # At length 1, `1 0` could also be the guess 1 scoring nothing; but a score was asked for.
    if not (len(suggested) == 1 and found and sum(found[0].score) <= 1):
        found += [it for it in read_line(text, given) if not (it.label or (found and it.remark))]
    found = found or readings([Cut(suggested, " " + score_in(text))], given)
    passage = Passage("your answer", 0, 0, line, text, found)
    if not found:
        remedy = f"give the bulls and cows of {given.palette.spell(suggested)}, as in '1 2' or "
        raise passage.error("cannot read this", remedy + "'1B2C', or another guess and its score")
    return settled([passage], given, known)


def _passage(arguments: Sequence[str], start: int, stop: int) -> Passage:
    source = " ".join(arguments[start:stop])
    return Passage("argument", start + 1, stop, source, normalised(source))


def _passages(arguments: Sequence[str], start: int, given: Given) -> Iterator[Passage]:
    """The answers that can start at one argument."""
    first = _passage(arguments, start, start + 1)
    lone = lone_guess(first.text, given)
    lone = None if lone and lone.label else lone
    if lone and given.secret and len(lone.guess) == len(given.secret):
        yield first._replace(readings=[Reading(lone.guess, score(given.secret, lone.guess))])
    elif found := read_line(first.text, given, start + 1):
        yield first._replace(readings=found)
    for stop in range(start + 2, min(start + _MOST_ARGUMENTS, len(arguments)) + 1):
        rest = [unquoted(normalised(argument)) for argument in arguments[start + 1 : stop]]
        # The `cow` of `cat 0 cow` is as likely to be the next guess.
        is_score = len(rest) == 1 or not any(map(str.isalpha, rest))
        if lone and is_score and (found := scored(lone.guess, " ".join(["", *rest]), given.order)):
            yield _passage(arguments, start, stop)._replace(readings=found)


def _groupings(starts: list[list[Passage]], given: Given) -> list[list[Passage]]:
    """The shortest and the longest way to group all the arguments into sound answers."""
    ways: dict[int, list[list[Passage]]] = {len(starts): [[]]}
    for start in reversed(range(len(starts))):
        found = [[p, *way] for p in starts[start] if sound(p, given) for way in ways[p.last]]
        ways[start] = found[:1] + found[1:][-1:]
    return ways[0]
