"""The text around the answers: titles, prompts and remarks.

None of it changes a reading. These tests only decide whether it is safe to pass over.
"""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from bullscows.core.rules import Code
from bullscows.notation import vocabulary as known
from bullscows.notation.model import Given, Passage
from bullscows.notation.vocabulary import LONG_NAMES, NAMES, words_in

_SCORE_WORDS = {word for word, letter in known.CLUE_WORDS.items() if letter in ("P", "M", "O", "B")}
_SCORE_WORDS |= {*LONG_NAMES, *known.NUMERALS, *known.NOTHING, "other"} - {"no", "out"}
_THINGS = "guess|tr[yi]|attempt|turn|round|move|chance|li[fv]e|second|possib|candidate|code|left"
# Numbers that count something else, and the name of the game.
_HARMLESS = (
    rf"\b(?:{_THINGS}|clue|hint|player|step|ход|попытка)[a-z]*+[ :#(\[]*+[0-9]{{1,2}}\b"
    r"(?: ?(?:/|of) ?[0-9]++)?|(?:left|remaining|possibilities)[ :]*+[0-9]++"
    rf"|\b(?:[0-9]++|one|another) (?:more )?(?:{_THINGS}|remain|game)|\b[0-9]++(?:st|nd|rd|th)\b"
    r"|\b(?:[0-9]|three|four|five)[ -](?:[a-z]++ )?(?:digit|letter)s?\b(?! is| are)"
    r"|(?:between|from) [0-9]++ (?:and|to) [0-9]++|^\W*+[0-9]{1,2}[.)](?![0-9])"
    r"|bulls +and +cows|cows +and +bulls"
)
_WIN = r"congrat|you(?:ve| have)? (?:win|won|got it|guessed (?:it|correctly|right|the right))"


def may_hold_score(text: str) -> bool:
    """Whether any word of the text could be a part of a score."""
    words = words_in(re.sub(_HARMLESS, " ", text))
    return "+" in text or any(word.isdigit() or word in _SCORE_WORDS for word in words)


def may_hold_answer(text: str, like: Code, given: Given, *, is_title: bool) -> bool:
    """Whether a line may hold a score, or a guess `like` this. Titles and prompts get leeway."""
    if not (is_title or text.rstrip().endswith((":", "?", ">"))) and may_hold_score(text):
        return True
    words = words_in(rest := re.sub(_HARMLESS, " ", text))
    if _names_a_count(words) or re.search(r"[,;|\t] *+[0-9] *+[,;|\t] *+[0-9]\W*+$", text):
        return True
    if names := given.palette.names:
        colours = {word for word in words if len(word) > 2 and given.palette.matches(word)}
        return 1 < len(colours) < max(len(names), len(like) + 1)  # All of them are a legend.
    numbers = re.findall(r"[0-9]{2,}+|[0-9](?:\W{1,3}[0-9]\b)*+", rest)
    sizes = [len(re.sub(r"\D", "", number)) for number in numbers]
    if any(size == len(like) or size >= max(3, len(like) - 1) for size in sizes):
        return True
    has_count = any(word.isdigit() or word in known.NUMERALS for word in words[1:])
    opens_with_guess = bool(words) and not like.isdigit() and len(words[0]) == len(like)
    return opens_with_guess and (has_count if is_title else len(words) <= 2)


def is_prompt(text: str) -> bool:
    """Whether the text before a colon is words, with no guess or score in them."""
    has_guess = re.search(r"[0-9]{3}|(?:\b[0-9]\W++){3}", re.sub(_HARMLESS, " ", text))
    return bool(re.search(r"[^\W\d]", text)) and not (has_guess or _names_a_count(words_in(text)))


def tells_of_win(text: str) -> bool:
    is_denied = re.search(r"\b(?:not|if|no)\b|nt\b", text)
    return bool(re.search(_WIN, text)) and not (is_denied or _names_a_count(words_in(text)))


def score_in(text: str) -> str:
    """A score without the words that introduce it, as in `Result:` or `You have`."""
    text, start = re.sub(r"\?(?= ?[0-9])", ":", text), 0
    for word in islice(re.finditer(r"\w+", text), 8):
        if not known.TELLING.issuperset(words_in(word[0])):
            break
        start = word.end()
    return text[start:]


def without_remark(text: str) -> str:
    """Text without the remark that ends it: in brackets, or a sentence after a named score."""
    if remark := re.search(r"[(\[][^()\[\]]*+[)\]][ .!]*+$", text):
        before = text[: remark.start()]
        # After `4 3 1 0`, the brackets hold the score itself.
        return text if re.fullmatch(r"\W*+(?:\w\b\W*+)*+", before) else before
    before, *after = re.split(r"[.!] ", text, maxsplit=1)
    is_named = not LONG_NAMES.isdisjoint(words_in(before))
    return before if after and is_named and not may_hold_score(after[0]) else text


def may_tell_order(text: str) -> bool:
    """Whether a remark names a count, and so may say what bare numbers are."""
    words = words_in(text)
    has_pair = any(a != b and {a, b} <= NAMES for a, b in pairwise(words))
    return has_pair or any(word in LONG_NAMES or word in known.VAGUE_HEADINGS for word in words)


def hides_order(text: str, row: str) -> bool:
    """Whether a line looks like a header for `row`, in names that do not say which is the bulls."""
    words = [word for word in words_in(text) if word not in known.HEADINGS["turn"]]
    in_order = any([roles.get(w) for w in words[-2:]] == ["bulls", "cows"] for roles in known.ROLES)
    if in_order or any(map(str.isdigit, words)):
        return False
    # A title may have commas too, but then it has a space after each.
    if ", " not in text and any(text.count(it) >= (row.count(it) or 3) > 1 for it in "\t|;,"):
        return True
    first, *others = (words[1:] if words[:1] in (["my"], ["your"]) else words) or [""]
    if len(others) > 1 and known.VAGUE_HEADINGS.intersection(others) and "the" not in others:
        return first in known.HEADINGS["guess"] | known.HEADINGS["guess or turn"]
    is_heading = first in known.HEADINGS["guess"] - {"guesses"}
    return is_heading and len(others) > 1 and known.TITLE_WORDS.isdisjoint(others)


def check_one_player(passages: Sequence[Passage], prompts: Sequence[str]) -> None:
    """Refuse answers whose prompts have different names in them."""
    seen: dict[frozenset[str], Passage] = {}
    for passage, prompt in zip(passages, prompts, strict=True):
        names = {word for word in words_in(prompt) if len(word) > 1 and not word.isdigit()}
        names |= set(re.findall(r"\b(?:player|team|p) ?\w\b", prompt))
        ours = frozenset("your" if name == "you" else name for name in names - known.ASKING)
        for theirs, other in seen.items():
            if (ours - theirs and theirs - ours) or (ours ^ theirs) & known.PLAYERS:
                cause = f"this and {other.place} seem to be the turns of two players"
                raise passage.error(cause, "keep one player's lines, or else remove the prompts")
        if names and len(seen) < 10:
            seen.setdefault(ours, passage)


def _names_a_count(words: list[str]) -> bool:
    pairs = pairwise(words)
    return any((a.isdigit() and b in NAMES) or (a in LONG_NAMES and b.isdigit()) for a, b in pairs)
