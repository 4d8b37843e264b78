"""The clues of a lock puzzle: `two numbers are right, and only one of them is well placed`.

Each word becomes a letter (see `CLUE_WORDS`), and `_RULES` reduce the letters to clauses. A clause
is a count and what is said of those symbols: R (right), W (wrong), G (well placed), M (misplaced)
or m (not well placed). Any other word or letter that is left makes the clue unreadable.
"""

import re

from bullscows.core.rules import Score
from bullscows.notation.vocabulary import CLUE_WORDS, words_in

_CLAUSE = "([0-9ABOo])([RWGMm]++)"
_RULES = (
    ("iA$|(?<=0)1", ""),  # none at all, neither one
    ("^!(?:a|1)", "0"),  # not one
    ("i?a?dP|i[Oo]P|ufP", "M"),  # in a different place, in another place, out of place
    ("i?a?RP", "G"),  # in the right place, well placed
    ("i?a?WP|iW", "M"),
    ("i?PR|iP(?![W!])", "G"),  # placed correctly, in its place
    ("i?P(?:W|!R)", "M"),  # its position is wrong
    ("iC", "R"),  # in the code
    ("!G", "m"),
    ("!R", "W"),
    ("0o,*R$", "oW"),  # no other digit is right
    ("(?<=[0-9])u?f[0-9]|f", "+"),  # one of the two, one of them
    ("A[+]*o", "o"),  # all the others
    ("(?:A[+]*|[Oo])([0-9])", r"\1"),  # all three, another one
    ("aO", "O"),  # a second
    ("a", "1"),
    ("(G[,+]*[0-9Oo][,+]*)!,*$", r"\1m"),  # one is well placed and one is not
)
_FACTS = {"G": "bulls", "GR": "bulls", "R": "total", "W": "absent"}
_FACTS |= dict.fromkeys(("M", "MR", "m", "Rm"), "cows")


def clue_score(text: str, length: int) -> Score | None:
    """The score that a clue gives to a guess of this length, if it settles both counts."""
    if not re.search("[a-z]{4}", text):
        return None
    if re.search(r"(?:the|number|digit) [0-9] is|[2-9] is|the second|(?:second|third) [pls]", text):
        return None  # This speaks of one symbol or one place, and gives no count.
    parts = (words_in(part) for part in re.split("[,;.(]| - ", text.replace("one more", "another")))
    letters = ",".join("".join(CLUE_WORDS.get(word, "?") for word in part) for part in parts)
    if "?" in letters or not re.search("[RWPMC]", letters):
        return None
    for pattern, replacement in _RULES:
        letters = re.sub(pattern, replacement, letters)
    clauses = re.sub("[,+]", "", letters)
    if re.search("[:=]", text) and re.fullmatch("(?:[RGM]++[0-9])++", clauses):
        clauses = re.sub("([RGM]+)(.)", r"\2\1", clauses)  # well placed: 1, misplaced: 2
    if not re.fullmatch(f"(?:{_CLAUSE})++", clauses) or not (counts := _counts(clauses, length)):
        return None
    if counts.keys() <= {"bulls", "cows"}:
        # As in `1 bull`, the other count is 0. But `none is well placed` leaves it open.
        score = Score(counts.get("bulls", 0), counts.get("cows", 0))
        return score if any(score) or len(counts) == 2 else None
    # `2 right, 1 misplaced` is two symbols to some and three to others; `but 1 of them` is plain.
    is_part = re.search("R.*[+AB]", letters) or counts.get("cows", 0) == 0
    is_more = re.search("another|second|more", text)
    if len(counts) == 2 and "total" in counts and (is_more or not is_part):
        return None
    scores = [
        Score(bulls, total - bulls)
        for total in range(length + 1)
        for bulls in range(total + 1)
        if counts.items()
        <= {"bulls": bulls, "cows": total - bulls, "total": total, "absent": length - total}.items()
    ]
    return scores[0] if len(scores) == 1 else None


def _counts(clauses: str, length: int) -> dict[str, int] | None:
    """How many symbols the clauses call `bulls`, `cows`, `absent`, or right in `total`."""
    counts: dict[str, int] = {}
    for count, said in re.findall(_CLAUSE, clauses):
        fact = _FACTS.get("".join(sorted(set(said))))
        if fact is None or fact in counts or (fact == "total" and counts):
            return None
        if counts and count + said == "oW":
            continue  # The others are wrong: that is what the clauses before have left.
        # With no total, these do not say that the symbols are in the code at all.
        if "total" not in counts and (said == "m" or count == "o" or count + said == "AM"):
            return None
        if count == "B" and counts.get("total", 2) != 2:
            return None
        whole = length if fact == "absent" else counts.get("total", length)
        rest = whole - counts.get("bulls", 0) - counts.get("cows", 0)
        counts[fact] = int({"A": whole, "o": rest, "O": 1, "B": 2}.get(count, count))
    return counts
