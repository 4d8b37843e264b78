"""Every way to cut a line into a label, a guess, a score and a remark.

Guess 3:    0324    Result:    1B 2C    (at last)
label       guess   lead-in    score    remark
"""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import TypeAlias

from bullscows.core.rules import Code
from bullscows.notation import prose
from bullscows.notation.clues import clue_score
from bullscows.notation.guesses import ends_in_blanks, opening_guesses, starts_with_blanks
from bullscows.notation.model import Cut, Given, Reading
from bullscows.notation.phrases import Phrases
from bullscows.notation.scores import meanings
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    set_apart,
    skip,
    starts_with,
    tokens_of,
    without,
    without_leading,
    without_trailing,
)
from bullscows.notation.vocabulary import Word

Tiers: TypeAlias = list[list[Cut]]
"""Sets of cuts, the plainest first. A set counts only if those before it cannot be read."""

# These bound the work on a line of prose.
_LONGEST_PROMPT = 48
_MOST_PROMPTS = 12
_LONGEST_LEAD_IN = 8

_TURN_WORD = Phrases("TURN [#]", "no . [#]")
_LABEL_END = Phrases("CLOSING [.]", ".", ":")
_QUESTION_MARK_AS_PROMPT = Phrases("? LONG_NUMBER")
_COLON = tokens_of(":")[0]


def cut_up(tokens: Tokens, given: Given, line: int = 1) -> Tiers:
    """The cuts of a line that is this far down its list."""
    if starts_with_blanks(tokens):
        return [[]]
    tokens = without_leading(without(tokens, Word.QUOTE), Word.PUNCTUATION, Word.BULLET)
    if _QUESTION_MARK_AS_PROMPT.length_at(tokens) and tokens[1].spaces:
        tokens = tokens[1:]
    plain = [
        *_cuts_after(0, tokens, given),
        *_after_the_word_guess(tokens, given),
        *_after_a_number(tokens, given, line),
    ]
    led_in = [short for cut in plain if (short := _without_lead_in(cut)) != cut]
    return [plain, led_in, *_after_prompts(tokens, given), _after_a_clue(tokens)]


def best_readings(tiers: Tiers, given: Given, more: Tokens = ()) -> list[Reading]:
    """The readings of the first tier that has any. The score may go on with `more`."""
    for cuts in tiers:
        if found := readings(cuts, given, more):
            return found
    return []


def read_line(tokens: Tokens, given: Given, line: int = 1) -> list[Reading]:
    """The readings of a line as a whole answer."""
    return best_readings(cut_up(tokens, given, line), given)


def lone_guess(tiers: Tiers) -> Cut | None:
    """The cut of a line that holds a guess and no score."""
    cuts = (cut for tier in tiers for cut in tier)
    return next((cut for cut in cuts if has_only(cut.rest, Word.PUNCTUATION, "?")), None)


def readings(cuts: Iterable[Cut], given: Given, more: Tokens = ()) -> list[Reading]:
    """A reading for each meaning of each cut's score: whole, or else without a remark."""
    found = []
    for cut in cuts:
        score, remark = cut.rest + more, Tokens()
        meant = meanings(score, len(cut.guess), given.order)
        if not meant and (start := _remark_start(score)):
            score, remark = score[:start], score[start:]
            meant = meanings(score, len(cut.guess), given.order)
        found += [Reading.of(cut, meaning, score, remark) for meaning in meant]
    return found


def without_lead_in(tokens: Tokens, guess: Code = "") -> Tokens:
    """A score without the words that introduce it, as in `Result:` or `You have`."""
    if has(tokens, "?"):
        tokens = _with_colons_for_questions(tokens)
    telling = [Word.TELLING, Word.SCORE_HEADING]
    if guess.isdigit():
        telling.append(Word.TELLING_OF_DIGITS)
    start = 0
    for _ in range(_LONGEST_LEAD_IN):
        word = skip(tokens, start, Shape.MARK)
        is_telling = starts_with(tokens[word : word + 1], *telling)
        if not is_telling or has(tokens[start:word], "+"):
            break
        start = word + 1
    return tokens[start:]


def _with_colons_for_questions(tokens: Tokens) -> Tokens:
    """`Bulls? 1` as `Bulls: 1`. Any other question mark is a doubt, and stays."""
    changed = (
        _COLON if token.text == "?" and after.is_a(Shape.NUMBER) else token
        for token, after in pairwise(tokens)
    )
    return (*changed, tokens[-1])


def _cuts_after(end: int, tokens: Tokens, given: Given, shortest: int = 1) -> list[Cut]:
    """The cuts whose label is the first `end` tokens, and whose guess is not too short."""
    label = tokens[:end]
    start = skip(tokens, end, Word.PUNCTUATION, Word.BULLET)
    if ends_with(tokens[:start], "_") and starts_with(tokens[start:], Shape.NUMBER):
        return []  # `__31` is an unfinished guess.
    cuts = opening_guesses(tokens[start:], given)
    return [cut._replace(label=label) for cut in cuts if len(cut.guess) >= shortest]


def _after_the_word_guess(tokens: Tokens, given: Given) -> list[Cut]:
    """`Guess: 0324`, or `guess lamp`"""
    if not starts_with(tokens, "guess"):
        return []
    end = skip(tokens, 1, ":", "=")
    rest = tokens[end:]
    is_apart = bool(rest) and (end > 1 or rest[0].spaces > 0)
    if is_apart and not rest[0].is_a(Shape.MARK) and not _opens_with_lone_symbol(rest):
        return _cuts_after(end, tokens, given, shortest=2)
    return []


def _after_a_number(tokens: Tokens, given: Given, line: int) -> list[Cut]:
    """`3. 0324`, `3) 0324`, `Guess 3: 0324` or `3 0324`"""
    at = _TURN_WORD.length_at(tokens)
    if not starts_with(tokens[at:], Shape.NUMBER) or len(tokens[at].text) > 4:
        return []
    turn, after = tokens[at].value, tokens[at + 1 :]
    if turn > max(line, 99) or not after or ends_in_blanks(tokens[at].text, after):
        return []
    is_decimal = after[0].text == "." and _opens_with_digit_that_touches(after[1:])
    if not is_decimal and (marks := _LABEL_END.length_at(after)):
        cuts = _cuts_after(at + 1 + marks, tokens, given, 2 if after[0].text == ":" else 1)
        may_be_thousands = at == 0 and _opens_with_thousands(after)
        return [cut._replace(turn=turn) for cut in cuts] if may_be_thousands else cuts
    end = skip(tokens, at + 1, Word.SEPARATOR, "=")
    if end == at + 1 and not after[0].spaces:
        return []
    if at == 0:
        return _after_a_bare_number(end, tokens, given, line)
    # The 1 of `guess 1 2 3 4` is a symbol.
    return [] if _opens_with_lone_symbol(tokens[end:]) else _cuts_after(end, tokens, given, 2)


def _after_a_bare_number(end: int, tokens: Tokens, given: Given, line: int) -> list[Cut]:
    """`3 0324`, where the 3 may also be a guess, or the start of one."""
    number = tokens[0]
    # Before a spaced guess it is a part of that, unless the length says otherwise.
    is_spaced = _opens_with_lone_symbol(tokens[end:])
    if is_spaced and not given.length:
        return []
    counts_lines = number.value <= line
    cuts = _cuts_after(end, tokens, given, 2 if counts_lines else len(number.text) + 1)
    return [cut._replace(turn=number.value, unlikely=is_spaced) for cut in cuts]


def _opens_with_lone_symbol(tokens: Tokens) -> bool:
    """Whether the first token is one letter or digit that touches no other."""
    if not tokens or len(tokens[0].text) > 1 or not tokens[0].text.isalnum():
        return False
    return len(tokens) == 1 or tokens[1].spaces > 0 or not tokens[1].text.isalnum()


def _opens_with_digit_that_touches(tokens: Tokens) -> bool:
    is_digit = starts_with(tokens, Shape.DIGIT) and not tokens[0].spaces
    return is_digit and _opens_with_lone_symbol(tokens)


def _opens_with_thousands(tokens: Tokens) -> bool:
    """Whether this is the `.234` of `1.234`."""
    match tokens[:2]:
        case [point, group] if point.text == "." and group.is_a(Shape.NUMBER):
            return len(group.text) == 3 and not (point.spaces or group.spaces)
    return False


def _after_prompts(tokens: Tokens, given: Given) -> Iterator[list[Cut]]:
    """Any words may stand before a guess of digits. Before letters they need a mark: `Ann:`."""
    for end in islice(_prompt_ends(tokens), _MOST_PROMPTS):
        is_program = tokens[end - 1].text == "$" and tokens[end].is_a(Shape.MARK)  # $ ./game
        is_marked = tokens[end - 1].is_a(Word.PROMPT_END, Word.PROMPT_SIGN) and not is_program
        cuts = _cuts_after(end, tokens, given, shortest=3)
        if not is_marked or _opens_with_command(tokens[end:], given):
            cuts = [cut for cut in cuts if cut.guess.isdigit()]
        if cuts and prose.is_prompt(tokens[:end]):
            yield [_without_lead_in(cut) for cut in cuts]


def _prompt_ends(tokens: Tokens) -> Iterator[int]:
    """The indexes where a prompt may end: after a mark that ends one, and before a number."""
    for end, (last, following) in enumerate(pairwise(tokens[:_LONGEST_PROMPT]), start=1):
        is_apart = following.spaces > 0 or not last.text.isalnum()
        before_number = following.is_a(Shape.NUMBER) and is_apart
        if before_number or last.is_a(Word.PROMPT_END, Word.PROMPT_SIGN):
            yield end


def _opens_with_command(tokens: Tokens, given: Given) -> bool:
    """Whether a letter that is no symbol of the game stands before digits, as in `t 1 1 2 3`."""
    if len(tokens) < 4 or not (given.symbols or "0").isdigit():
        return False
    return (
        tokens[0].is_a(Shape.WORD) and tokens[1].spaces > 0 and has_only(tokens[1:4], Shape.DIGIT)
    )


def _after_a_clue(tokens: Tokens) -> list[Cut]:
    """`Nothing is correct: 738`"""
    match without_trailing(tokens, Shape.MARK):
        case [*words, mark, guess] if mark.is_a(":", "=", "-") and guess.is_a(Shape.LONG_NUMBER):
            clue = tuple(words)
            if not has(clue, ":", "=") and clue_score(clue, len(guess.text)):
                return [Cut(guess.text, set_apart(clue))]
    return []


def _without_lead_in(cut: Cut) -> Cut:
    """A cut without the words that introduce its score. But in `you got 1`, `you` is no guess."""
    score = without_lead_in(cut.rest, cut.guess)
    if has_only(score, Word.PUNCTUATION):
        return cut
    may_be_sentence = cut.guess.isalpha() and starts_with(cut.rest, Shape.WORD)
    if may_be_sentence and not _has_field_for_score(cut, score):
        return cut
    return cut._replace(rest=score)


def _has_field_for_score(cut: Cut, score: Tokens) -> bool:
    """Whether this is like `lamp Result: 1B1C`, and not `Your result: 1B1C` or `High score: 10`."""
    is_field = starts_with(cut.rest, Word.SCORE_HEADING) and starts_with(score, ":", "=")
    if not is_field or cut.label:
        return is_field
    is_prompt_word = has(tokens_of(cut.guess), Word.ASKING, Word.TELLING, Word.VAGUE_HEADING)
    return not is_prompt_word and has(score, Shape.WORD)


def _remark_start(tokens: Tokens) -> int:
    """Where a remark starts: in brackets at the end, or as words after named counts. Else 0."""
    body = without_trailing(tokens, ".", "!")
    if ends_with(body, Word.CLOSING):
        brackets = [at for at, it in enumerate(body[:-1]) if it.is_a(Word.OPENING, Word.CLOSING)]
        if brackets and body[brackets[-1]].is_a(Word.OPENING):
            return brackets[-1]
    if has(tokens, Word.LONG_NAME):
        for stop in islice(_stops(tokens), 4):
            if has(tokens[:stop], Word.LONG_NAME) and not prose.may_hold_score(tokens[stop + 1 :]):
                return stop
    return 0


def _stops(tokens: Tokens) -> Iterator[int]:
    """The index of each mark that can end a sentence."""
    for index, (token, following) in enumerate(pairwise(tokens)):
        is_stop = token.is_a(".", "!", "|") or (token.text == "-" and token.spaces > 0)
        if is_stop and following.spaces:
            yield index
