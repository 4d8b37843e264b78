"""Reading answers from a command line, where nothing marks the end of one."""

import re
from collections.abc import Iterator, Sequence

from bullscows.core.limits import MAX_GUESSES
from bullscows.notation.lines import Entry, readings, unnumbered_readings
from bullscows.notation.settle import Given, Notepad, settled, too_many
from bullscows.notation.text import normalised

_MOST_ARGUMENTS = 3  # for one answer: the guess, its bulls and its cows

# The entries that can start at one argument, by the index of the argument that follows them.
Steps = dict[int, Entry]


def read_arguments(
    arguments: Sequence[str], *, length: int | None = None, symbols: str | None = None
) -> Notepad:
    """The answers in arguments. Each is one argument, or a guess and then one or two more."""
    if len(arguments) > _MOST_ARGUMENTS * MAX_GUESSES:
        raise too_many()
    given = Given(length, symbols)
    texts = [normalised(argument) for argument in arguments]
    steps = [dict(_steps(arguments, texts, start)) for start in range(len(arguments))]
    if not steps:
        return Notepad()
    lengths = {len(r.guess) for entry in steps[0].values() for r in given.sound(entry.readings)}
    ways = {
        tuple(stops) for size in lengths for stops in _groupings(steps, given._replace(length=size))
    }
    if len(ways) > 1:
        raise _entry(arguments, 0, len(arguments)).refusal(
            "these group into answers in two ways; write each as one argument, like 0123:1,2"
        )
    stops = ways.pop() if ways else tuple(_likeliest_grouping(arguments, steps, given))
    return settled([steps[a][b] for a, b in zip((0, *stops), stops, strict=False)], given)


def _entry(arguments: Sequence[str], start: int, stop: int) -> Entry:
    place = f"argument {stop}" if stop == start + 1 else f"arguments {start + 1} to {stop}"
    return Entry(place, " ".join(arguments[start:stop]), [])


def _steps(arguments: Sequence[str], texts: list[str], start: int) -> Iterator[tuple[int, Entry]]:
    guess = "".join(re.findall(r"\w", texts[start]))
    for stop in range(start + 1, min(start + _MOST_ARGUMENTS, len(texts)) + 1):
        score = texts[start + 1 : stop]
        if not score:
            found = readings(texts[start], start + 1)
        elif len(score) > 1 and any(text.isalpha() for text in score):
            continue  # The `cow` of `cat 0 cow` is as likely to be the next guess.
        else:
            found = [r for r in unnumbered_readings(" ".join([guess, *score])) if r.guess == guess]
        if found and (not score or _is_guess(texts[start])):
            yield stop, _entry(arguments, start, stop)._replace(readings=found)


def _is_guess(text: str) -> bool:
    """Whether an argument is a guess, spaced or not, with no part of a score."""
    words = re.findall(r"\w+", text)
    is_whole = len(words) == 1 or all(len(word) == 1 for word in words)
    return is_whole and not re.search(r"[^\w ,:=;'\"-]|[:=].*\w", text)


def _groupings(steps: list[Steps], given: Given) -> Iterator[list[int]]:
    """Up to two ways to group all the arguments into sound answers, each as where they stop."""
    onward: dict[int, list[int]] = {len(steps): []}
    for start in reversed(range(len(steps))):
        options = steps[start].items()
        if stops := [stop for stop, e in options if stop in onward and given.sound(e.readings)]:
            onward[start] = stops
    if 0 in onward:
        # Always the nearest stop and always the farthest agree only if there is never a choice.
        for choose in (min, max):
            way = [choose(onward[0])]
            while way[-1] < len(steps):
                way.append(choose(onward[way[-1]]))
            yield way


def _likeliest_grouping(
    arguments: Sequence[str], steps: list[Steps], given: Given
) -> Iterator[int]:
    """How arguments with a fault in them were probably meant, so that the refusal can name it."""
    start = 0
    while start < len(steps):
        if not steps[start]:
            raise _entry(arguments, start, min(start + _MOST_ARGUMENTS, len(steps))).refusal(
                "cannot read this as an answer; write it like 0123:1,2, and quote a score in "
                "words or signs together with its guess"
            )
        *_, start = max(_merit(steps, start, stop, given) for stop in steps[start])
        yield start


def _merit(steps: list[Steps], start: int, stop: int, given: Given) -> tuple[bool, bool, int]:
    leads_on = stop == len(steps) or bool(steps[stop])
    return leads_on, bool(given.sound(steps[start][stop].readings)), stop
