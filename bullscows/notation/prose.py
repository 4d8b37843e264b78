"""The text around the answers: titles, prompts and remarks.

None of it changes a reading. These tests only decide whether it is safe to pass over.
"""

import re
from itertools import chain, islice, pairwise

from bullscows.core.rules import Code
from bullscows.notation import vocabulary as known
from bullscows.notation.model import Given, Passage
from bullscows.notation.sentences import clue_score
from bullscows.notation.text import unquoted
from bullscows.notation.vocabulary import LONG_NAMES, NAMES, words_in

_ALWAYS_SCORE = {word for word, letter in known.CLUE_WORDS.items() if letter in ("P", "M", "B")}
_ALWAYS_SCORE |= {*LONG_NAMES, *known.NOTHING, "another", "other"} - {"out"}
_COUNTS = {*known.NUMERALS, "a", "all"}
_PERSONS = dict.fromkeys(("i", "me", "my"), "i") | dict.fromkeys(("you", "your"), "you")
_THINGS = "guess|tr[yi]|attempt|turn|round|move|chance|li[fv]e|second|possib|candidate|code|left"
# Numbers that count something else, and the name of the game.
_HARMLESS = re.compile(
    rf"\b(?:{_THINGS}|clue|hint|player|step|ход|попытка)[a-z]*+[ :#(\[]*+[0-9]{{1,2}}\b"
    r"(?: ?(?:/|of) ?[0-9]++)?|(?:left|remaining|possibilities)[ :]*+[0-9]++"
    rf"|\b(?:[0-9]++|one|another) (?:more )?(?:{_THINGS}|remain|game)|\b[0-9]++(?:st|nd|rd|th)\b"
    r"|\b(?:[0-9]|three|four|five)[ -](?:[a-z]++ )?(?:digit|letter)s?\b(?! is| are)"
    r"|(?:between|from) [0-9]++ (?:and|to) [0-9]++|^\W*+[0-9]{1,2}[.)](?![0-9])"
    r"|\(\w-\w\)|bulls +and +cows|cows +and +bulls|[0-9]%|[0-9]{2}%|^\$ .*|^\[[0-9:]{5,8}\]"
    r"|(?:^\W*+(?:the )?(?:secret|solution)[a-z ]*+|(?:number|code|answer) was|e\.g)\W*+[0-9]{3,}"
)
_WIN = r"congrat|^correct!|you(?:ve| have)? (?:win|won|(?:got|found) it|guessed (?:it|right|corr))"
_NO_WIN = r"\b(?:not|if|no|but|almost|wrong|incorrect|digits|letters)\b|nt\b|(?:digit|letter)\W*$"


def may_hold_score(text: str) -> bool:
    """Whether any word of the text could be a part of a score."""
    words = set(words_in(_HARMLESS.sub(" ", text)))
    if words and words <= known.NUMERALS.keys() - {"no"}:
        return True
    is_clue = words & _ALWAYS_SCORE or (words & _COUNTS and words & known.VAGUE_HEADINGS)
    return bool(is_clue or re.search(r"\+|[:=] *+-++$", text)) or any(map(str.isdigit, words))


def may_hold_answer(text: str, like: Code, given: Given, is_title: bool) -> bool:
    """Whether a line may hold a score, or a guess `like` this. Titles and prompts get leeway."""
    if not (is_title or text.rstrip().endswith((":", "?", ">"))) and may_hold_score(text):
        return True
    words = words_in(rest := _HARMLESS.sub(" ", text))
    is_spelt_out = "111" in "".join("01"[word in known.NUMERALS] for word in words)
    if is_spelt_out or clue_score(text, len(like)):
        return True
    if _names_a_count(words) or re.search(r"[^\W\d].*\b[0-9][ \t,;|/-]++[0-9]\b|\+ ?[0-9]", rest):
        return True
    if names := given.palette.names:
        colours = {word for word in words if len(word) > 2 and given.palette.matches(word)}
        return 1 < len(colours) < max(len(names), len(like) + 1)  # All of them are a legend.
    numbers = re.findall(r"[0-9]{2,}+|\b\w(?:\W{1,3}\w\b){2,}+|[0-9]", rest)
    if any(len(re.sub(r"\W", "", number)) >= min(3, len(like)) for number in numbers):
        return True
    has_count = any(word.isdigit() or word in known.NUMERALS for word in words[1:-1])
    opens_with_guess = bool(words) and not like.isdigit() and len(words[0]) == len(like)
    return opens_with_guess and (has_count if is_title else len(words) <= 2)


def is_chatter(text: str) -> bool:
    """Whether words between a guess and its score are no part of either, like `Not quite!`"""
    is_clue = re.match(r"\W*+(?:no|all|everything)\b|\s*+[\w-]++\s*+$", text) or tells_of_win(text)
    return not (is_clue or may_hold_score(text))


def is_prompt(text: str) -> bool:
    """Whether the text before a guess is words or a sign, with no guess or score in them."""
    has_guess = re.search(r"[0-9]{3}|\b[0-9]\W++[0-9]\W*+$", _HARMLESS.sub(" ", text))
    has_mark = re.search(r"[^\W\d]|[^ -~\t●○]|> *$", text)
    return bool(has_mark) and not (has_guess or _names_a_count(words_in(text)))


def tells_of_win(text: str) -> bool:
    """Whether the text tells of a win, and has no word that could make it a lesser score."""
    is_win = re.search(_WIN, text.replace("the right", "it")) and not re.search(_NO_WIN, text)
    return bool(is_win) and not may_hold_score(re.sub("[0-9]{3,}", "", text))


def score_in(text: str) -> str:
    """A score without the words that introduce it, as in `Result:` or `You have`."""
    text, start = re.sub(r"\?(?= ?[0-9])", ":", text), 0
    for word in islice(re.finditer(r"\w+", text), 8):
        if not known.TELLING.issuperset(words_in(word[0])):
            break
        start = word.end()
    return text[start:]


def score_line(text: str, guess: Code) -> str:
    """A line of the score of a guess, without its bullet or the words that introduce it."""
    if guess and tells_of_win(text):
        return f"{len(guess)} bulls"
    text = re.sub(r"^[\s*>]++|^\s*+- (?=\w)", "", unquoted(text))
    # In a game of letters, the words before a colon may be the next guess.
    lead = re.match(r"([^:.!]++)([:.!]) *+(.*[^\W\d].*)", text) if guess.isdigit() else None
    if lead and not may_hold_score(lead[1]) and not (lead[2] == ":" and may_tell_order(lead[1])):
        text = text if lead[1] in NAMES else lead[3]
    return score_in(text)


def without_remark(text: str) -> str:
    """A score without the remark after it: in brackets, or words after named counts."""
    if remark := re.search(r"[(\[][^()\[\]]*+[)\]][ .!]*+$", text):
        return text[: remark.start()]
    for stop in islice(re.finditer(r"[.!|] | - ", text), 4):
        before, after = text[: stop.start()], text[stop.end() :]
        if LONG_NAMES.intersection(words_in(before)) and not may_hold_score(after):
            return before
    return text


def may_tell_order(text: str) -> bool:
    """Whether a remark names a count, and so may say what bare numbers are."""
    words = words_in(text)
    has_pair = any(a != b and {a, b} <= NAMES for a, b in pairwise(words))
    return has_pair or any(word in LONG_NAMES or word in known.VAGUE_HEADINGS for word in words)


def names_two_counts(header: str) -> bool:
    """Whether a header parts its score in names of its own: `near, exact`, or `score (x/y)`."""
    names = set(words_in(header)) & (known.VAGUE_HEADINGS | NAMES)
    return len(names) > 1 or bool(re.search(r"\([^()0-9]*\w ?[/,] ?\w", header))


def looks_like_header(text: str, row: str) -> bool:
    """Whether a line could head `row`, in names that do not say that the bulls come first."""
    words = [word for word in words_in(text) if word not in {*known.HEADINGS["turn"], "my", "your"}]
    in_order = any([roles.get(w) for w in words[-2:]] == ["bulls", "cows"] for roles in known.ROLES)
    if in_order or len(words) < 3 or any(map(str.isdigit, words)):
        return False
    # A title may have commas too, but then it has a space after each.
    if ", " not in text and any(text.count(it) >= (row.count(it) or 3) > 1 for it in "\t|;,"):
        return True
    if words[0] in known.GUESS_HEADINGS and names_two_counts(text):
        return "the" not in words
    return words[0] in known.HEADINGS["guess"] - {"guesses"} and known.TITLE_WORDS.isdisjoint(words)


def check_one_player(passages: list[Passage], rows: list[Passage], skipped: list[Passage]) -> None:
    """Refuse answers with different names in their labels, or in the prompts above them."""
    asking = {line.first for line in skipped if re.search(r"[:>]\s*$|turn|^\s*\w+\s*$", line.text)}
    prompts = {row.first: _names(line.text) for line, row in pairwise(rows) if line.first in asking}
    prompted = [(p, prompts[p.first]) for p in passages if prompts.get(p.first)]
    labels = [passage.readings[0].label for passage in passages]
    # `A:` is a name if it comes again. Else it only counts the lines.
    names = [{it} if it[1:] == ":" and labels.count(it) > 1 else _names(it) for it in labels]
    persons = [_PERSONS.get(next(iter(words_in(it)), ""), "") for it in labels]
    remarks = [" ".join(words_in(passage.readings[0].remark)) for passage in passages]
    if {"i", "you"} <= set(persons):
        names = [{person} for person in persons]
    elif len(set(remarks)) == 2 and all(map(str.isalpha, remarks)):
        names = [{remark} for remark in remarks]  # `(Ann)`, `(Bo)`
    labelled = zip(passages, names, strict=True)
    for (before, theirs), (passage, ours) in chain(pairwise(labelled), pairwise(prompted)):
        if ours != theirs:
            cause = f"this and {before.place} seem to be the turns of two players"
            raise passage.error(
                cause, "keep one player's lines, or else remove the names and prompts"
            )


def _names(prompt: str) -> set[str]:
    words = {word for word in words_in(prompt) if word[1:].isalpha()} - known.ASKING
    return words | set(re.findall(r"\b(?:player|team|p) ?\w\b", prompt))


def _names_a_count(words: list[str]) -> bool:
    pairs = pairwise(words)
    return any((a.isdigit() and b in NAMES) or (a in LONG_NAMES and b.isdigit()) for a, b in pairs)
