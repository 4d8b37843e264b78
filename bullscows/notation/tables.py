"""Headers, and the rows under them."""

import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from bullscows.core.errors import quoted
from bullscows.notation.lines import THOUSANDS, Cut, lone_guess, read_line, readings
from bullscows.notation.model import Given, Order, Passage, Reading
from bullscows.notation.settle import counts_turns
from bullscows.notation.text import FILLER, unquoted
from bullscows.notation.vocabulary import AND, GUESS_HEADINGS, HEADINGS, NAMES, ROLES, words_in

_SPACES = ("  ", " ")
_COUNT_NAMES = NAMES | {"total"}
# More words than this in a heading, or unknown words among spaced headings, make it a title.
_SPARE_WORDS = 2


class Header(NamedTuple):
    """Each column is a key of `HEADINGS`, `bulls`, `cows`, `total`, `other`, or empty."""

    line: Passage
    delimiter: str
    columns: list[str]
    order: Order | None

    def places(self, *kinds: str) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column in kinds]


def read_header(line: Passage) -> Header | None:
    """The header that a line is, if it names the guesses and their scores."""
    words = set(words_in(text := line.text))
    # `Your guess: clue` is a prompt and a guess.
    if words.isdisjoint(GUESS_HEADINGS) or re.fullmatch(r"[\w ]*\w[:>] *[a-z]++", text):
        return None
    text = re.sub(r'(?<![\w+-])\+([ \t,;|/"]++)-(?![\w+-])', r"bulls\1cows", text)
    text = re.sub(r'(?<![\w+-])-([ \t,;|/"]++)\+(?![\w+-])', r"cows\1bulls", text)
    text = re.sub(r" \([^()0-9]*+\)", _unless_aside, text)
    for delimiter in (mark for mark in ("\t", "|", ";", ",", *_SPACES) if mark in text):
        headings = _cells(text, delimiter)
        if delimiter in _SPACES:  # The dash of `guess - result` heads no column.
            headings = [heading for heading in headings if re.search(r"[\w#]", heading)]
        counts = _counts_named(headings)
        columns = list(map(_column, headings, counts))
        is_title = columns.count("other") > _SPARE_WORDS or words & AND or re.search("[0-9]", text)
        if {"guess", "guess or turn"}.isdisjoint(columns) or (delimiter == " " and is_title):
            continue
        named = list(dict.fromkeys(count for some in counts for count in some))
        pair = "-".join(count for count in named if count != "total" or "cows" not in named)
        order = next((order for order in get_args(Order) if order == pair), None)
        if "score" in columns or (order and "bulls" in columns):
            return Header(line, delimiter, columns, order)
    return None


def read_rows(header: Header, rows: Sequence[Passage], given: Given) -> list[Passage]:
    """The rows with their readings."""
    grid = [_cells(row.text, header.delimiter) for row in rows]
    if header.delimiter in _SPACES and header.columns[0] == "turn" and "#" in header.line.text:
        # The # of `# guess bulls cows` opens a comment, unless the rows are numbered.
        fills = len(grid) != 1 or len(grid[0]) == len(header.columns)
        if not (fills and counts_turns([cells[0].strip(FILLER) for cells in grid])):
            header = header._replace(columns=header.columns[1:])
    # A column that is headed like the guesses may count the turns.
    places = header.places("guess", "guess or turn")
    turns = [at for at in places if counts_turns([c[at].strip(FILLER) for c in grid if c[at:]])]
    places = [at for at in places if at not in turns] or places[:1]
    guesses = [at for at in places if header.columns[at] == "guess"] or places
    pair = header.places(*header.order.split("-")) if header.order else []
    scores = pair or header.places("score")
    if rows and len(guesses) > 1:
        raise header.line.error("two columns could hold the guesses", "keep one player's")
    if rows and len(scores) != (2 if pair else 1):
        raise header.line.error("several columns could hold the score", "keep one player's")
    given = given._replace(order=header.order or given.order)
    return [row._replace(readings=_row(row, header, guesses + scores, given)) for row in rows]


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter in _SPACES:
        return re.split(rf"\s{{{len(delimiter)},}}", text.strip())
    import csv  # Only tables need it, and every hint would pay to load it.

    text = text.strip().removeprefix("|") if delimiter == "|" else text
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _unless_aside(brackets: re.Match[str]) -> str:
    """`(cows, bulls)` gives an order, but `(right place)` is only an aside."""
    words = set(words_in(brackets[0])) - AND
    return brackets[0] if len(words) > 1 and words <= _COUNT_NAMES else ""


def _counts_named(headings: list[str]) -> list[list[str]]:
    """The counts that each heading names, in a spelling in which they are two or more."""
    names = []
    for heading in headings:
        words = [word for word in words_in(heading) if word not in AND]
        some = [word for word in words if word in _COUNT_NAMES]
        some = some[1:] if len(some) == 2 and re.match(r"total \w", heading) else some  # total cows
        # A lone letter among other words is no name: `player a`.
        is_letter = len(words) > 1 and re.fullmatch("[a-z]", "".join(some))
        is_title = len(words) - len(some) > _SPARE_WORDS or re.search("[0-9]", heading)
        names.append([] if is_letter or is_title else some)
    for roles in (spelling | {"total": "total"} for spelling in ROLES):
        used = {roles.get(name) for some in names for name in some}
        if len(used) > 1 and None not in used:
            return [[roles[name] for name in some] for some in names]
    return [[] for _ in headings]


def _column(heading: str, counts: list[str]) -> str:
    words = set(words_in(heading))
    if counts and words.isdisjoint(HEADINGS["guess"]):
        return "score" if len(set(counts)) > 1 else counts[0]
    if not words:
        return "turn" if "#" in heading else "other" if heading else ""
    kinds = [kind for kind, names in HEADINGS.items() if words & names and not counts]
    return kinds[0] if kinds and len(words) <= _SPARE_WORDS else "other"


def _row(row: Passage, header: Header, places: list[int], given: Given) -> list[Reading]:
    """The readings of a row by its cells, or as a plain line in the order of the columns."""
    guess, *scores = places
    columns, cells = header.columns, _cells(row.text, header.delimiter)
    # A header after # may be a mere comment, unless it changes the order.
    in_order = scores[0] == guess + 1
    is_comment = header.line.text.startswith("#") and header.order in (None, "bulls-cows")
    plain = read_line(row.text, given, row.first) if in_order or is_comment else []
    if in_order and guess and columns[0] != "other" and (turn := re.match(r"\W*+\d+\b", row.text)):
        after = read_line(row.text[turn.end() :], given)
        plain = [it._replace(label=turn[0]) for it in after if not it.label] or plain
    if header.delimiter in _SPACES and columns[-1] == "other":
        cells = cells[: len(columns)]  # A note may have spaces in it.
    fits = len(cells) > max(guess, *scores) and not any(cells[len(columns) :])
    cells += [""] * len(columns)
    counts = [unquoted(cells[at]).strip(FILLER) for at in scores]
    if scores[1:]:  # A spreadsheet writes a dash for 0, and 1.0 for 1.
        counts = [re.sub(r"(?<=\d)[.,]00?$", "", re.sub("^(-+|none)$", "0", it)) for it in counts]
    faulty = [count for count in counts if scores[1:] and not count.isdigit()]
    code = _guess(cells[guess:], columns[guess:], given) if fits and not faulty else ""
    label = " ".join(["0", *(f"player {cells[at]}" for at in header.places("player"))])
    found = readings([Cut(code, " ".join(["", *counts]), label=label)] if code else [], given)
    has_others = header.places("other", "player")
    if header.delimiter in _SPACES:  # Spaces also stand inside guesses and scores.
        return (found + plain if has_others else plain or found) if in_order else found or plain
    # Under a short header, a guess or a score may be spread over cells that have no heading.
    if plain and any(cells[at].isalnum() for at in header.places("") if at > scores[-1]):
        return plain
    blank = not (plain or given.secret) and faulty == ["", ""] and header.delimiter in row.text
    if blank or (len(faulty) == 1 and (fits or not faulty[0])):
        cause = f"{quoted(faulty[0])} is not a count" if faulty[0] else "a count is blank"
        raise row.error(cause, "write a whole number there, with 0 for none")
    return found or ([] if fits and has_others else plain)


def _guess(cells: list[str], columns: list[str], given: Given) -> str:
    """The guess in the first cell, or a symbol in each up to the next heading."""
    symbols = cells[: next((at for at, kind in enumerate(columns) if at and kind), None)]
    spread = given.palette.names or all(len(symbol) <= 1 for symbol in symbols)
    text = unquoted(" ".join(symbols) if spread else cells[0]).strip(FILLER)
    # A spreadsheet may have formatted it as a number.
    if number := re.fullmatch(rf"([0-9]{{2,}})[.,]00?|({THOUSANDS})", text):
        return re.sub(r"\W", "", number[1] or number[2])
    lone = lone_guess(text, given)
    return lone.guess if lone and lone.turn is None else ""
