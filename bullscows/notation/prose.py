"""The text around the answers: titles, prompts and remarks.

These tests decide whether text is safe to pass over. Only `tells_of_win` ever gives a score.
"""

from itertools import pairwise

from bullscows.core.rules import Code
from bullscows.notation.clues import clue_score
from bullscows.notation.model import Given
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    skip,
    starts_with,
    without_trailing,
    words_of,
)
from bullscows.notation.vocabulary import Word

_TIME = Phrases("OPENING NUMBER : NUMBER [:] [NUMBER] CLOSING")
# Numbers that are no guess and no score, and the name of the game.
_HARMLESS = Phrases(
    "COUNTED|NUMBERED [:|#|OPENING] [#|OPENING] COUNT|01|02|03|04|05|06|07|08|09",  # Guess #3
    "COUNTED|NUMBERED [:|#|OPENING] [#|OPENING] COUNT /|of NUMBER",  # Attempt 3/10
    "left|remaining|possibilities [:] NUMBER",
    "NUMBER|one|another [more] COUNTED [left|remaining]",  # 8 guesses left
    "NUMBER|one|another [more] remain|remains|remaining|game|games",
    "NUMBER st|nd|rd|th",
    "COUNT %",
    "between|from NUMBER and|to|- NUMBER",
    "( SYMBOL - SYMBOL )",
    "OPENING|SYMBOL_NOUN|range|using [:|are|of|in] 0|1 -|to 5|6|7|8|9",  # digits 0-9
    "OPENING LONG_NUMBER -|to LONG_NUMBER CLOSING",
    "bulls and cows",
    "cows and bulls",
    "e . g [MARK] [MARK] [MARK] LONG_NUMBER",
    "SECRET [WORD] [WORD] [WORD] [MARK] [MARK] LONG_NUMBER",  # The secret code is: 4271
    "CODE_NOUN was [MARK] [MARK] LONG_NUMBER",
)
_LENGTH = "DIGIT|three|four|five [-] [WORD] SYMBOLS"  # a 4-digit number, four unique digits
_LENGTHS = Phrases(_LENGTH)
_LENGTHS_IN_CLUES = Phrases(f"{_LENGTH} is|are", "DIGIT RIGHT|WRONG|MISPLACED SYMBOLS")
_LIST_NUMBER = Phrases("COUNT .|)")

_SCORE_WORDS = (Word.PLACE, Word.MISPLACED, Word.LONG_NAME, "both", "another", "other")
_NAMED_COUNT = Phrases("NUMBER NAME", "LONG_NAME NUMBER")
_TWO_NAMES = Phrases("NAME NAME")
_BARE_SCORE = Phrases("DIGIT [SEPARATOR] [SEPARATOR] DIGIT")
_SIGNED_COUNT = Phrases("+ NUMBER")
_SPELT_OUT_GUESS = Phrases("NUMERAL NUMERAL NUMERAL")
_SPACED_GUESS = Phrases("SYMBOL SYMBOL SYMBOL")

_WIN = Phrases(
    "you|youve [have] win|won",
    "you|youve [have] [just] SOLVED it [right|correctly]",
    "you|youve [have] guessed right|correct|correctly",
    "you|youve [have] [correctly] SOLVED the|my [SECRET|RIGHT] CODE_NOUN|SECRET [correctly]",
    "you are a|the winner",
)
_AFTER_WIN = (Shape.MARK, Shape.LONG_NUMBER, "in", "after", "with", "on", "within", "the", "this")
_TOLD_SECRET = Phrases("CODE_NOUN was")
_MAYBE_SECRET = Phrases(
    "SECRET|answer|target",
    "CODE_NOUN is",
    "generated|revealed",
    "CODE_NOUN to guess|find|crack",
    "my|computer|computers|random|generated|chosen|correct|right|actual|winning CODE_NOUN",
    "i|computer [has|have] chose|chosen|picked",
    "thinking|thought of",
    "it was",
)
_REJECTION = Phrases(
    "REJECTING",
    "too short|long|few|many",
    "not|isnt [a|an] [real|english|known] valid|allowed|accepted|permitted|legal|word|number",
    "not in [the|my] [word] list|dictionary",
    "dont|not know|recognise|recognize that|this|the word",
    "unknown word",
    "wrong|incorrect|bad length|input|format|entry",
    "must|should [not] be|have|contain|consist|enter|use|start|begin",
    "cannot|cant|mustnt be|have|contain|use|start|begin",
    "may|can not be|have|contain|use|start|begin",
    "has|have|need|needs to be|have|contain",
    "be used|entered [only] once|twice",
    "may|can [only] appear|occur [only] once|twice",
    "no leading zero|zeros|zeroes",
    "already guessed|tried|used|entered",
    "guessed|tried|used|entered that|this|it [WORD] already|before",
)
# These turn a guess down too, unless they are the prompt for the next one.
_REMINDER = Phrases(
    "unique|distinct",
    "only [DIGIT] SYMBOLS|numbers",
    "SYMBOLS|numbers only",
    "need|needs|exactly|expected|enter|use [a|exactly] DIGIT|NUMERAL [-] [WORD] SYMBOLS",
)


def may_hold_score(tokens: Tokens) -> bool:
    """Whether any word of the text could be a part of a score."""
    words = words_of(_without_harmless(tokens))
    if has(words, Shape.NUMBER, *_SCORE_WORDS) or has(tokens, "+"):
        return True
    if any(word.is_a(Word.NOTHING) and word.text != "out" for word in words):
        return True
    if words and has_only(words, Word.NUMERAL):
        return True
    is_dash_for_score = ends_with(tokens, "-") and ends_with(
        without_trailing(tokens, "-"), ":", "="
    )
    is_clue = has(words, Word.NUMERAL, "no", "a", "all") and has(words, Word.VAGUE_HEADING)
    return is_dash_for_score or is_clue


def may_hold_answer(tokens: Tokens, like: Code, given: Given, is_title: bool) -> bool:
    """Whether a line may hold a score, or a guess `like` this. Titles and prompts get leeway."""
    has_leeway = is_title or is_question(tokens)
    if not has_leeway and may_hold_score(tokens):
        return True
    rest = _without_harmless(tokens)
    if _shows_score(rest) or clue_score(tokens, len(like)):
        return True
    return _shows_guess(words_of(rest), like, given, is_title)


def is_question(tokens: Tokens) -> bool:
    """Whether a line ends as a prompt does."""
    return ends_with(tokens, ":", "?", ">")


def is_heading(tokens: Tokens) -> bool:
    """Whether a line only numbers what follows, like `Round 2`."""
    return has(tokens, Shape.NUMBER) and not words_of(_without_harmless(tokens))


def is_chatter(tokens: Tokens) -> bool:
    """Whether words between a guess and its score are no part of either, like `Not quite!`"""
    is_one_word = has_only(tokens, Shape.WORD, Shape.NUMBER, "-")
    is_one_word = is_one_word and not any(token.spaces for token in tokens[1:])
    may_open_clue = starts_with(words_of(tokens), "no", "all", "everything")
    return not (is_one_word or may_open_clue or may_hold_score(tokens) or tells_of_win(tokens))


def is_prompt(tokens: Tokens) -> bool:
    """Whether the text before a guess is words, a sign or a time, and has no guess or score."""
    has_word = any(token.text.isalpha() for token in tokens)
    has_sign = any(token.is_a(Shape.MARK) and not token.text.isascii() for token in tokens)
    ends_in_sign = ends_with(tokens, Word.PROMPT_SIGN, "%")
    if not (has_word or has_sign or ends_in_sign or _opens_with_time(tokens)):
        return False
    words = words_of(_without_harmless(tokens))
    ends_in_two_digits = len(words) > 1 and has_only(words[-2:], Shape.DIGIT)
    return not (has(words, Shape.LONG_NUMBER) or ends_in_two_digits or names_a_count(tokens))


def is_homemade_score(tokens: Tokens) -> bool:
    """Whether the text looks like somebody's own pegs: x and o, or pictures."""
    words = words_of(tokens)
    if not words:
        return has(tokens, Shape.EMOJI)
    return all(set(word.text) <= set("xo") for word in words)


def tells_of_win(tokens: Tokens) -> bool:
    """Whether a line says that the guess is the code, and nothing that makes it a lesser score."""
    if not (_states_win(tokens) or _is_praise_alone(tokens)):
        return False
    without_code = tuple(token for token in tokens if not token.is_a(Shape.LONG_NUMBER))
    return not (has(tokens, Word.NO_WIN) or may_hold_score(without_code))


def tells_secret(label: Tokens) -> bool:
    """Whether the code after this label is the secret, as after `Hidden number:`."""
    if _TOLD_SECRET.occur_in(label) and not has(label, "your"):
        return True
    return has(label, Word.SECRET) and not has(label, Word.INVITING)


def may_tell_secret(label: Tokens) -> bool:
    """Whether the code after this label can be the secret or a guess, as after `Answer:`."""
    return _MAYBE_SECRET.occur_in(label) and not has(_MAYBE_SECRET.removed_from(label), "guess")


def invites_guess(label: Tokens) -> bool:
    """Whether a label surely asks for a guess, as `Your guess:` does."""
    return has(label, Word.INVITING) and not may_tell_secret(label)


def turns_down(tokens: Tokens) -> bool:
    """Whether the text says that a guess breaks the rules, and gives it no score."""
    if has(tokens, Word.LONG_NAME, Word.PLACE, Word.MISPLACED, "close") or names_a_count(tokens):
        return False
    may_be_prompt = has(tokens, ":") or is_question(tokens)
    return _REJECTION.occur_in(tokens) or (_REMINDER.occur_in(tokens) and not may_be_prompt)


def may_tell_order(tokens: Tokens) -> bool:
    """Whether a remark names a count, and so may say what bare numbers are."""
    words = words_of(tokens)
    has_two_names = any(
        first.word != second.word and _TWO_NAMES.match_all_of((first, second))
        for first, second in pairwise(words)
    )
    return has_two_names or has(words, Word.LONG_NAME, Word.VAGUE_HEADING)


def names_a_count(tokens: Tokens) -> bool:
    """Whether the text has something like `2 cows` or `bulls: 1`."""
    return _NAMED_COUNT.occur_in(words_of(tokens))


def after_time(tokens: Tokens) -> Tokens:
    """A line without the time that opens it in a log or a chat: `[12:30]`."""
    return tokens[_TIME.length_at(tokens) :]


def _opens_with_time(tokens: Tokens) -> bool:
    """The same for a label, which has lost its opening bracket."""
    time = skip(tokens, 0, Shape.NUMBER, ":")
    return time in (3, 5) and len(tokens[time - 1].text) == 2 and starts_with(tokens[time:], "]")


def _without_harmless(tokens: Tokens) -> Tokens:
    """The text without the numbers that count something else."""
    tokens = after_time(tokens)
    start = skip(tokens, 0, Shape.MARK)
    if _LIST_NUMBER.length_at(tokens, start):
        after = tokens[start + 2 :]
        is_decimal = starts_with(after, Shape.NUMBER) and not after[0].spaces
        tokens = tokens if is_decimal else after
    tokens = _HARMLESS.removed_from(tokens)
    if has(tokens, Word.SYMBOLS) and not _LENGTHS_IN_CLUES.occur_in(tokens):
        return _LENGTHS.removed_from(tokens)
    return tokens


def _shows_score(tokens: Tokens) -> bool:
    """Whether there is a named or signed count, or two bare numbers after a word."""
    from_first_word = tokens[skip(tokens, 0, Shape.MARK, Shape.NUMBER) :]
    has_bare_score = _BARE_SCORE.occur_in(from_first_word)
    return has_bare_score or names_a_count(tokens) or _SIGNED_COUNT.occur_in(tokens)


def _shows_guess(words: Tokens, like: Code, given: Given, is_title: bool) -> bool:
    """Whether some of the words could be a guess `like` this."""
    if _SPELT_OUT_GUESS.occur_in(words):
        return True
    if names := given.palette.names:
        colours = {it.word for it in words if len(it.word) > 2 and given.palette.matches(it.word)}
        return 1 < len(colours) < max(len(names), len(like) + 1)  # All of them are a legend.
    numbers = [word.text for word in words if word.is_a(Shape.NUMBER)]
    if any(len(number) >= min(3, len(like)) for number in numbers) or _SPACED_GUESS.occur_in(words):
        return True
    if like.isdigit() or not words or len(words[0].text) != len(like):
        return False
    if is_title:
        return has(words[1:-1], Shape.NUMBER, Word.NUMERAL, "no")
    return len(words) <= 2


def _states_win(tokens: Tokens) -> bool:
    """Whether `you found it` or the like is a whole statement, unlike in `you found it hard`."""
    return any(
        span.stop == len(tokens) or tokens[span.stop].is_a(*_AFTER_WIN, Word.PRAISE)
        for span in _WIN.spans_in(tokens)
    )


def _is_praise_alone(tokens: Tokens) -> bool:
    """Whether a line is `Congratulations!` or `Correct!`, with no more than a cheer or the code."""
    if not has(tokens, Word.PRAISE) or has(tokens, Word.SYMBOLS):
        return False
    words = words_of(_without_harmless(tokens))
    if has_only(words, "correct") and not has(tokens, "!"):
        return False  # This may be the second line of a clue.
    return has_only(words, Word.PRAISE, Word.CHEER, Word.SOLVED, Word.CODE_NOUN, Shape.LONG_NUMBER)
