"""Which lines of a file make one answer."""

from collections.abc import Callable
from itertools import dropwhile, takewhile
from typing import NamedTuple

from bullscows.core.rules import Code, score
from bullscows.notation import prose
from bullscows.notation.clues import clue_score
from bullscows.notation.cuts import best_readings, readings, without_lead_in
from bullscows.notation.lines import MOST_LINES_BELOW, Kind, Line, is_prompt_word, prompt_of
from bullscows.notation.model import Cut, Given, Habit, Passage, Reading
from bullscows.notation.phrases import Phrases
from bullscows.notation.settle import sound
from bullscows.notation.tokens import (
    Shape,
    Token,
    Tokens,
    has,
    has_only,
    set_apart,
    starts_with,
    tokens_of,
    without,
    without_leading,
)
from bullscows.notation.vocabulary import Word

_MOST_SCORE_LINES = 4
_LONGEST_PROMPT = 16
_COMMA = tokens_of(",")
_NAMED_COUNT = Phrases("COUNT|NUMERAL|no LONG_NAME")
_SPEAKER = Phrases("OPENING WORD CLOSING")


class Grouping(NamedTuple):
    answers: list[Passage]
    chatter: list[Passage]
    """The prose between a guess and its score."""
    leftovers: list[list[Line]]
    """The runs of lines that no answer took."""
    has_one_a_line: bool


class _Group(NamedTuple):
    """An answer, how many lines it takes, and those of them that are chatter."""

    answer: Passage
    size: int
    chatter: tuple[Passage, ...] = ()


def grouped(lines: list[Line], given: Given) -> Grouping:
    """The answers, found from the top down by the first of `_RULES` that applies to a line."""
    grouping = Grouping([], [], [[]], _has_one_a_line(lines, given))
    at = 0
    while at < len(lines):
        line = lines[at]
        below = [] if grouping.has_one_a_line else lines[at + 1 : at + 1 + MOST_LINES_BELOW]
        if group := _group_at(line, below, given):
            grouping.answers.append(group.answer)
            grouping.chatter.extend(group.chatter)
            grouping.leftovers.append([])
        elif not _is_repeated_below(line, below):
            grouping.leftovers[-1].append(line)
        at += group.size if group else 1
    return grouping


def _group_at(line: Line, below: list[Line], given: Given) -> _Group | None:
    if line.kind is Kind.SECRET or line.passage.fault:
        return None
    return next(filter(None, (rule(line, below, given) for rule in _RULES)), None)


def _clue_above_guess(line: Line, below: list[Line], given: Given) -> _Group | None:
    """A clue that no guess above has taken, and the guess of digits below it."""
    if line.kind in (Kind.ANSWER, Kind.GUESS) or not below or below[0].kind is Kind.SECRET:
        return None
    cut = below[0].guess
    if cut and cut.guess.isdigit() and (clue := clue_score(line.tokens, len(cut.guess))):
        answer = Passage.joining([line.passage, below[0].passage])
        return _Group(answer.read_as([Reading(cut.guess, clue)]), 2)
    return None


def _guess_above_score(line: Line, below: list[Line], given: Given) -> _Group | None:
    """A guess, perhaps some chatter, and then as many lines as make a score."""
    cut = line.guess
    if not cut or (len(cut.guess) == 1 and given.length != 1):
        return None  # One digit alone is a count of the lines.
    chatter = tuple(it.passage for it in takewhile(lambda it: _is_chatter(it, cut), below))
    score_lines = _score_lines(below[len(chatter) :], cut)
    for size in range(len(score_lines), 0, -1):
        taken = score_lines[:size]
        written = _joined_score(taken, cut.guess)[1:]
        found = readings([cut._replace(rest=set_apart(written))], given)
        if answer := _whole_answer([line, *taken], found, given):
            return _Group(answer, 1 + len(chatter) + size, chatter)
    return None


def _answer_that_goes_on(line: Line, below: list[Line], given: Given) -> _Group | None:
    """A guess with the start of its score, and the rest of that below."""
    if line.guess or not any(line.tiers):
        return None
    lengths = line.passage.lengths
    more_lines = list(takewhile(lambda it: not lengths & it.passage.lengths, below))
    for size in range(min(len(more_lines), _MOST_SCORE_LINES), 0, -1):
        taken = more_lines[:size]
        found = best_readings(line.tiers, given, _joined_score(taken, guess=""))
        if answer := _whole_answer([line, *taken], found, given):
            return _Group(answer, 1 + size)
    return None


def _guess_scored_by_secret(line: Line, below: list[Line], given: Given) -> _Group | None:
    """A guess with no score, where the secret is given."""
    if line.guess and given.secret and len(line.guess.guess) == len(given.secret):
        reading = Reading(line.guess.guess, score(given.secret, line.guess.guess))
        return _Group(line.passage.read_as([reading]), 1)
    return None


def _answer_on_one_line(line: Line, below: list[Line], given: Given) -> _Group | None:
    return _Group(line.passage, 1) if line.kind is Kind.ANSWER else None


_RULES: tuple[Callable[[Line, list[Line], Given], _Group | None], ...] = (
    _clue_above_guess,
    _guess_above_score,
    _answer_that_goes_on,
    _guess_scored_by_secret,
    _answer_on_one_line,
)


def _has_one_a_line(lines: list[Line], given: Given) -> bool:
    """Whether each line below the title is an answer. Then `hint 1 2` is a guess, not a score."""
    passages = [line.passage.read_as(sound(line.passage, given)) for line in lines]
    lengths = passages[-1].lengths if passages else set()

    def is_title(passage: Passage) -> bool:
        return not (lengths & passage.lengths or has(passage.tokens, Shape.NUMBER))

    body = list(dropwhile(is_title, passages))
    if lengths == {1} and len(body) == 1:
        return False  # The `1 bull` under a word is its score, and not the guess 1.
    return bool(lengths) and all(lengths & passage.lengths for passage in body)


def _is_repeated_below(line: Line, below: list[Line]) -> bool:
    """Whether a program repeats this guess with its score."""
    if not (line.guess and below) or line.kind is Kind.SECRET:
        return False
    following = below[0]
    if any(reading.guess == line.guess.guess for reading in following.passage.readings):
        return True
    is_unread = following.kind not in (Kind.GUESS, Kind.SECRET, Kind.PROSE)
    return is_unread and any(cut.guess == line.guess.guess for cut in following.tiers[0])


def _is_chatter(line: Line, cut: Cut) -> bool:
    """Whether a line below a guess is no part of its score, and no new guess."""
    if line.guess and line.guess.guess == cut.guess and prose.tells_of_win(line.tokens):
        return False  # Congratulations! The number is 3581
    if line.kind is Kind.SECRET and line.guess and len(line.guess.guess) != len(cut.guess):
        return not cut.guess.isalpha()  # A word of another length, like `Welcome!`, is no guess.
    if line.kind is Kind.GUESS and line.guess:
        is_word = line.guess.guess.isalpha()
        is_new_guess = is_word and not is_prompt_word(line.guess)
        return prose.is_chatter(line.tokens) and not (is_new_guess or _asks_again(line, cut))
    return line.kind in (Kind.PROSE, Kind.SECRET) and not _asks_again(line, cut)


def _asks_again(line: Line, cut: Cut) -> bool:
    """Whether a line has the prompt of the guess above it, and something typed there."""
    prompt = prompt_of(cut.label)
    typed = line.typed if prompt else None
    return typed is not None and prompt_of(typed.label) == prompt


def _score_lines(below: list[Line], cut: Cut) -> list[Line]:
    """The lines that could hold the score of a guess: those before the next guess."""
    taken: list[Line] = []
    for line in below[:_MOST_SCORE_LINES]:
        is_next_word = cut.guess.isalpha() and _is_next_word(line, cut.guess, is_first=not taken)
        if is_next_word or _asks_again(line, cut):
            break
        taken.append(line)
    return taken


def _is_next_word(line: Line, guess: Code, is_first: bool) -> bool:
    """Whether a line that could go on with a score is rather the next guess: `cow`, `cows 0`."""
    *label, last = line.tokens
    stands_apart = last.spaces > 0 or not label
    if not is_first and stands_apart and last.text.isalpha() and len(last.text) == len(guess):
        return not has(label, Shape.NUMBER, Word.NUMERAL, Word.LONG_NAME)  # `Cows: two`, `1 cow`
    has_bare_score = any(
        reading.guess.isalpha() and Habit.BARE_NUMBERS in reading.shows
        for reading in line.passage.readings
    )
    return has_bare_score and not has(line.tokens, ":")


def _whole_answer(lines: list[Line], found: list[Reading], given: Given) -> Passage | None:
    """The lines as one answer, if it has a reading that is sound and likely."""
    if not found:
        return None
    answer = Passage.joining([line.passage for line in lines]).read_as(found)
    for reading in sound(answer, given):
        # A remark must not swallow a line, which may be the prompt of another player.
        swallows_line = len(reading.remark) >= len(lines[-1].tokens)
        if not swallows_line and (reading.remark or not reading.unlikely):
            return answer
    return None


def _joined_score(lines: list[Line], guess: Code) -> Tokens:
    """The parts of a score on these lines, with a comma before each."""
    joined: Tokens = ()
    for line in lines:
        joined += _COMMA + set_apart(_score_part(line, guess))
    return joined


def _score_part(line: Line, guess: Code) -> Tokens:
    """A line of the score of a guess, without its bullet, prompt or lead-in."""
    if guess and prose.tells_of_win(line.tokens):
        return tokens_of(f"{len(guess)} bulls")
    tokens = _after_prompt_sign(prose.after_time(without(line.tokens, Word.QUOTE)))
    tokens = without_leading(tokens, "*")
    if starts_with(tokens, "-") and starts_with(tokens[1:], Shape.WORD, Shape.NUMBER):
        tokens = tokens[1:] if tokens[1].spaces else tokens  # A bullet, unlike the minus of `-1`.
    # In a game of letters, the words before a colon may be the next guess.
    if guess.isdigit():
        tokens = _from_both_counts(_after_opening_words(tokens))
    return without_lead_in(tokens, guess)


def _from_both_counts(tokens: Tokens) -> Tokens:
    """A score that names both counts, without the words before it: `I count 1 bull, 2 cows`."""
    counts = list(_NAMED_COUNT.spans_in(tokens))
    if len(counts) != 2:
        return tokens
    opening = tokens[: counts[0].start]
    may_matter = has(opening, Word.HEDGE, Word.NOT, Word.NO_WIN, Word.NUMERAL, Word.NAME, "need")
    if may_matter or not has_only(opening, Shape.WORD) or prose.may_hold_score(opening):
        return tokens
    return tokens[len(opening) :]


def _after_prompt_sign(tokens: Tokens) -> Tokens:
    """A line without a prompt such as `$`, `>>>`, `game>` or `[bot]`."""
    if _SPEAKER.length_at(tokens) and tokens[3:] and not _may_be_counted(tokens[1]):
        return tokens[3:]
    for index, token in enumerate(tokens[:_LONGEST_PROMPT]):
        is_sign = token.is_a(Word.PROMPT_SIGN) or (token.text == "%" and index == 0)
        if is_sign and not has(tokens[:index], Word.LONG_NAME, Shape.COUNT, "+"):
            return without_leading(tokens[index + 1 :], Word.PROMPT_SIGN)
    return tokens


def _may_be_counted(word: Token) -> bool:
    """Whether a word in brackets may be a part of the score, and not the name of a speaker."""
    is_tally = len(set(word.text)) <= 2
    return is_tally or prose.may_hold_score((word,)) or word.is_a(Word.VAGUE_HEADING, Word.HEDGE)


def _after_opening_words(tokens: Tokens) -> Tokens:
    """A score without the first sentence or label of `Sorry, wrong. Bulls = 0; Cows = 2`."""
    stop = next((at for at, token in enumerate(tokens) if token.is_a(":", ".", "!")), 0)
    opening, rest = tokens[:stop], tokens[stop + 1 :]
    if not opening or not has(rest, Shape.WORD) or prose.may_hold_score(opening):
        return tokens
    is_name = len(opening) == 1 and opening[0].is_a(Word.NAME)
    heads_count = tokens[stop].text == ":" and prose.may_tell_order(opening)
    return tokens if is_name or heads_count else rest
