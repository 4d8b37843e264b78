"""A file or a paste, from its bytes to its answers."""

from operator import attrgetter

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.notation import doubts, refusals
from bullscows.notation.arguments import read_arguments
from bullscows.notation.groups import grouped
from bullscows.notation.kinds import classified
from bullscows.notation.layout import laid_out
from bullscows.notation.leftovers import sorted_out
from bullscows.notation.model import Ask, Given, Passage, Unread, Written
from bullscows.notation.players import chosen_turns, turns_by_player
from bullscows.notation.questions import answered
from bullscows.notation.settle import doubtful, settled
from bullscows.notation.text import decoded_lines
from bullscows.notation.titles import count_titles
from bullscows.notation.tokens import words_of

_in_file_order = attrgetter("first")


def read_file(data: bytes, given: Given, ask: Ask | None = None) -> Written:
    """The answers in a file or a paste. Lines that cannot be read are asked about, or refused."""
    texts = decoded_lines(data)
    if "[settings]" in texts and any(text.startswith("version = ") for text in texts):
        raise InputError(
            "That is a game file, not a list of answers.", remedy="name it with --file"
        )
    if guesses := _guesses_alone(texts, given):
        return read_arguments(guesses, given)

    layout = laid_out(texts, given)
    lines = classified(layout.lines, given, are_rows=bool(layout.headers))
    grouping = grouped(lines, given)
    title_count = 0 if given.palette.names else count_titles(grouping.answers)
    titles, read = grouping.answers[:title_count], grouping.answers[title_count:]
    runs_at_top = 0 if layout.headers else title_count + 1
    leftovers = sorted_out(grouping, lines, given, runs_at_top)
    read, unread = _without_doubtful(read, leftovers.unread, given)
    replies = _from_person(unread, read, given, ask)

    prose = sorted([*titles, *grouping.chatter, *leftovers.prose], key=_in_file_order)
    prose = [line for line in prose if words_of(line.tokens)]
    players = turns_by_player(read, layout.lines, prose)
    if len(players) > 1:
        read = sorted(chosen_turns(players, given, ask), key=_in_file_order)
    answers = sorted([*read, *replies], key=_in_file_order)
    written = settled(answers, given)

    warnings = (
        *doubts.skipped(prose, "there is no guess or score there"),
        *doubts.skipped(leftovers.secrets, "it tells the secret"),
        *doubts.skipped(leftovers.turned_down, "that guess was turned down"),
        *doubts.lost_answers(layout.asides, answers, given),
        *doubts.order_doubts(read, layout.headers, layout.asides + prose, given),
    )
    return written._replace(warnings=warnings + written.warnings)


def _guesses_alone(texts: list[str], given: Given) -> list[str]:
    """The words of a file that holds only guesses at a given secret, perhaps all on one line."""
    if not given.secret:
        return []
    words = " ".join(texts).split()
    return words if all(len(it) == len(given.secret) and it.isalnum() for it in words) else []


def _without_doubtful(
    read: list[Passage], unread: list[Unread], given: Given
) -> tuple[list[Passage], list[Unread]]:
    """What is read and what is unread, once the answers that the list cannot settle have moved."""
    moved = doubtful(read, given)
    # One line may hold several answers, so its number does not tell them apart.
    places = {(passage.first, passage.source) for passage in moved}
    sure = [passage for passage in read if (passage.first, passage.source) not in places]
    return sure, sorted([*unread, *map(Unread.in_doubt, moved)], key=lambda it: it.passage.first)


def _from_person(
    unread: list[Unread], read: list[Passage], given: Given, ask: Ask | None
) -> list[Passage]:
    """The unread passages as a person reads them. With nobody to ask, a refusal of them all."""
    if not unread:
        return []
    if hopeless := refusals.hopeless(unread, given):
        raise hopeless
    is_other_game = not read and all(map(_breaks_given_rules, unread))
    if not ask or is_other_game or len(read) + len(unread) > MAX_GUESSES:
        raise refusals.refusal(unread, given)
    like = settled(read, given).answers[-1].guess if read else None
    return answered(unread, given, like, ask)


def _breaks_given_rules(unread: Unread) -> bool:
    """Whether a guess would do under another length or other symbols, which no reply can give."""
    fault = unread.passage.fault
    return fault is not None and not fault.given.keys().isdisjoint(["length", "symbols"])
