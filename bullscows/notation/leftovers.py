"""The lines that no answer took: those that are safe to skip, and those that are unread."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from bullscows.core.rules import Code
from bullscows.notation import prose, wordle
from bullscows.notation.cuts import without_lead_in
from bullscows.notation.groups import Grouping
from bullscows.notation.lines import (
    MOST_LINES_BELOW,
    Kind,
    Line,
    Prompt,
    is_prompt_word,
    likeliest_guess,
    prompt_of,
    recurring_prompts,
)
from bullscows.notation.model import Cut, Given, Passage, Unread
from bullscows.notation.scores import meanings
from bullscows.notation.settle import sound
from bullscows.notation.tokens import (
    Tokens,
    has,
    has_only,
    starts_with,
    tokens_of,
    words_of,
)
from bullscows.notation.vocabulary import Word


class Leftovers(NamedTuple):
    prose: list[Passage]
    secrets: list[Passage]
    turned_down: list[Passage]
    """Guesses that the other program would not score, each with its words."""
    unread: list[Unread]


class _Notes(NamedTuple):
    """What the whole file shows."""

    given: Given
    like: Code
    """A guess of this game: one that was read, or else the likeliest."""
    has_answers: bool
    has_one_a_line: bool
    prompts: set[Prompt]
    """The labels that stand before several guesses, whether those were read or not."""
    answered_prompts: set[Prompt]
    """The labels of the answers that were read."""
    may_have_commands: bool
    """Whether a line after `$` may be a shell's command. It is not if every line has a `$`."""

    def is_prompt(self, label: Tokens) -> bool:
        """Whether the file asks for its guesses with this label."""
        prompt = prompt_of(label)
        return prompt in self.prompts or prompt in self.answered_prompts


def sorted_out(grouping: Grouping, lines: list[Line], given: Given, runs_at_top: int) -> Leftovers:
    """The leftover lines. The first runs of them may be titles, which get leeway."""
    notes = _notes(grouping, lines, given)
    found = Leftovers([], [], [], [])
    for index, run in enumerate(grouping.leftovers):
        _sort_run(run, notes, index < runs_at_top, found)
    if not (grouping.answers or found.unread or found.turned_down):
        # Something must have been meant as an answer.
        meant = next((line for line in found.prose if words_of(line.tokens)), None)
        if meant:
            found.prose.remove(meant)
            found.unread.append(Unread.of([meant]))
    return found


def _sort_run(run: list[Line], notes: _Notes, is_at_top: bool, found: Leftovers) -> None:
    """Add each line of a run to `found`, together with the lines below that belong to it."""
    at = 0
    while at < len(run):
        line, below = run[at], run[at + 1 : at + 1 + MOST_LINES_BELOW]
        cut = _guess_in(line, notes)
        is_title = is_at_top and not found.unread
        taken = [line.passage]
        if line.kind is Kind.SECRET:
            found.secrets.append(line.passage)
        elif _is_command(line, cut, notes):
            found.prose.append(line.passage)
        elif refused := _turned_down(line, below, notes):
            taken = refused
            found.turned_down.append(Passage.joining(taken))
        elif _is_above_stray_score(line, cut, below, notes):
            taken += [it.passage for it in takewhile(lambda it: _is_stray_score(it, notes), below)]
            found.unread.append(Unread.of(taken))
        elif _may_be_answer(line, cut, below, notes, is_title):
            taken += [it.passage for it in _wording_below(line, cut, below, notes)]
            found.unread.append(Unread.of(taken, cut))
        else:
            found.prose.append(line.passage)
        at += len(taken)


def _notes(grouping: Grouping, lines: list[Line], given: Given) -> _Notes:
    """What the whole file shows of its guesses and prompts."""
    likeliest = list(filter(None, map(likeliest_guess, lines)))
    if grouping.answers:
        last = grouping.answers[-1]
        like = min(sound(last, given) or last.readings, key=lambda it: it.unlikely).guess
    else:
        like = _commonest([cut.guess for cut in likeliest], given)
    return _Notes(
        given,
        like,
        has_answers=bool(grouping.answers),
        has_one_a_line=grouping.has_one_a_line,
        prompts=recurring_prompts(likeliest) - {()},
        answered_prompts={prompt_of(it.readings[0].label) for it in grouping.answers} - {()},
        may_have_commands=not all(starts_with(line.tokens, "$") for line in lines),
    )


def _commonest(guesses: list[Code], given: Given) -> Code:
    """A guess of the commonest length. Words are everywhere, so digits come first."""
    guesses = [it for it in guesses if len(it) > 2 and given.length in (None, len(it))]
    guesses = [it for it in guesses if _has_symbols_of(it, given)]
    guesses = [it for it in guesses if not it.isalpha()] or guesses
    lengths = Counter(map(len, guesses))
    return max(guesses, key=lambda it: lengths[len(it)], default="0" * (given.length or 3))


def _guess_in(line: Line, notes: _Notes) -> Cut | None:
    """The cut of a line whose guess is one of this game."""
    if line.guess:
        return line.guess if _is_like(line.guess.guess, notes) else None
    fitting = [cut for cut in line.cuts if _is_like(cut.guess, notes)]
    return min(fitting, key=is_prompt_word, default=None)


def _is_like(guess: Code, notes: _Notes) -> bool:
    """Whether a guess has the length and the symbols of this game."""
    is_same_kind = bool(notes.given.symbols) or guess.isdigit() == notes.like.isdigit()
    return len(guess) == len(notes.like) and is_same_kind and _has_symbols_of(guess, notes.given)


def _has_symbols_of(guess: Code, given: Given) -> bool:
    if given.symbols:
        return set(guess) <= set(given.symbols)
    return guess.isdigit() or guess.isalpha()


def _is_command(line: Line, cut: Cut | None, notes: _Notes) -> bool:
    """Whether a line is a shell's command, whose arguments may look like anything."""
    asks_for_guess = cut is not None and notes.is_prompt(cut.label)
    return notes.may_have_commands and starts_with(line.tokens, "$") and not asks_for_guess


def _turned_down(line: Line, below: list[Line], notes: _Notes) -> list[Passage]:
    """The lines of a guess that the other program would not score, if this line is one."""
    if any(cut.guess.isdigit() and prose.turns_down(cut.rest) for cut in line.tiers[0]):
        return [line.passage] if notes.has_answers else []  # 350 is too short.
    typed = line.typed
    if not (typed and below) or prose.may_tell_order(typed.label):
        return []
    reply = below[0]
    if _has_other_guess(reply, typed.guess, notes):
        return []
    # In any language, no score can follow a number that does not have the game's length.
    is_at_sign = notes.has_answers and starts_with(line.tokens, Word.PROMPT_SIGN)
    is_at_prompt = is_at_sign or prompt_of(typed.label) in notes.answered_prompts
    is_misfit = is_at_prompt and typed.guess.isdigit() and len(typed.guess) != len(notes.like)
    if prose.turns_down(reply.tokens) or (is_misfit and reply.kind is Kind.PROSE):
        return [line.passage, reply.passage]
    return []


def _has_other_guess(reply: Line, typed: Code, notes: _Notes) -> bool:
    """Whether the line below a guess holds the next guess, and so is not just the reply."""
    cuts = [*reply.cuts, reply.typed] if reply.typed else reply.cuts
    other_guesses = [cut for cut in cuts if cut.guess != typed]
    if any(notes.is_prompt(cut.label) for cut in other_guesses):
        return True
    has_number = any(cut.guess.isdigit() and _is_like(cut.guess, notes) for cut in other_guesses)
    return has_number and prose.may_hold_answer(
        reply.tokens, notes.like, notes.given, is_title=True
    )


def _is_above_stray_score(line: Line, cut: Cut | None, below: list[Line], notes: _Notes) -> bool:
    """Whether a line must hold a guess, though none is plain, as a score stands below it."""
    has_plain_guess = cut is not None and (line.guess is not None or not cut.guess.isalpha())
    if has_plain_guess or line.passage.fault or _is_stray_score(line, notes):
        return False
    return bool(below) and _is_stray_score(below[0], notes)


def _is_stray_score(line: Line, notes: _Notes) -> bool:
    """Whether a line is a score and nothing else, and cannot be skipped."""
    if line.is_labelled_score:
        return True
    if line.passage.fault or _guess_in(line, notes):
        return False
    is_score = bool(meanings(without_lead_in(line.tokens), len(notes.like), notes.given.order))
    return is_score and prose.may_hold_answer(line.tokens, notes.like, notes.given, is_title=True)


def _may_be_answer(
    line: Line, cut: Cut | None, below: list[Line], notes: _Notes, is_title: bool
) -> bool:
    """Whether it is unsafe to skip a line."""
    if line.is_labelled_score:
        return True
    if line.passage.fault or (cut and _has_own_kind_of_score(cut, below, notes)):
        return True
    if cut and has(cut.label, Word.SECRET, "$") and notes.is_prompt(cut.label):
        return True
    if not notes.has_answers and wordle.is_row_of_squares(line.tokens):
        return True
    # Where guesses have lines of their own, a word alone may be one.
    if cut and cut.guess.isalpha() and len(line.tokens) == 1 and not notes.has_one_a_line:
        is_title = False
    return prose.may_hold_answer(line.tokens, notes.like, notes.given, is_title)


def _has_own_kind_of_score(cut: Cut, below: list[Line], notes: _Notes) -> bool:
    """Whether a word is a guess by what follows it. A guess of digits shows without that."""
    if not cut.guess.isalpha() or (is_prompt_word(cut) and not cut.label):
        return False
    is_alone = has_only(cut.rest, Word.PUNCTUATION)
    score = below[0].tokens if is_alone and below else cut.rest
    if prose.is_homemade_score(score) or wordle.marks(score, cut.guess):
        return True
    if prompt_of(cut.label) in notes.answered_prompts and is_alone:
        return not has(tokens_of(cut.guess), Word.COMMAND)
    # With no answer to compare it with, `lamp: words` or a prompt that comes again must do.
    is_set_off = starts_with(cut.rest, ":", "=", "-") and not is_alone
    return not notes.has_answers and (is_set_off or notes.is_prompt(cut.label))


def _wording_below(line: Line, cut: Cut | None, below: list[Line], notes: _Notes) -> list[Line]:
    """The lines below an unread guess that may hold its score, or the rest of that."""
    if not cut or line.passage.fault:
        return []
    taken = list(takewhile(lambda it: not _opens_answer(it, notes), below))
    if not line.guess:
        # A sentence that was wrapped goes on in lower case.
        taken = list(takewhile(lambda it: it.passage.source.lstrip()[:1].islower(), taken))
    while taken and (prose.is_question(taken[-1].tokens) or prose.is_heading(taken[-1].tokens)):
        taken.pop()
    return taken


def _opens_answer(line: Line, notes: _Notes) -> bool:
    """Whether a line below an unread guess is the next guess."""
    if line.kind is Kind.SECRET or line.passage.fault:
        return True
    if line.is_labelled_score:
        return False
    cut = _guess_in(line, notes)
    if not (cut and cut.guess.isalpha()):
        return bool(cut or (line.typed and notes.is_prompt(line.typed.label)))
    if prose.is_homemade_score(line.tokens) or wordle.marks(line.tokens, cut.guess):
        return False
    return bool(line.guess) or _has_own_kind_of_score(cut, [], notes)
