"""`solve -i`: a game on paper, one answer at a time."""

from bullscows.cli.advice import position_of, print_hint
from bullscows.cli.output import Output
from bullscows.cli.sources import Source
from bullscows.cli.stdin import Input
from bullscows.core.errors import BullsCowsError, InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, fold
from bullscows.notation import read_reply
from bullscows.solver.position import Position
from bullscows.views.words import count, score_words


def converse(position: Position, source: Source, possible_only: bool, out: Output) -> None:
    """Suggest and listen until a win or the end of input.

    Each line read gets one suggestion back, so a program can talk through two pipes.
    """
    stdin, texts, guess = Input(), list(source.texts), None
    if stdin.can_ask:
        out.message("Type each answer (1 2, 1B2C), another guess with its answer, undo or quit.")
    while not position.won:
        shown = Source(source.rules, position.answers, texts)
        guess = guess or print_hint(position, shown, out, possible_only=possible_only).guess
        line = next(filter(str.strip, stdin.lines(f"Answer to {guess}: ")), "quit")
        if fold(line).strip() in ("quit", "q", "exit"):
            return
        try:
            (position, texts), guess = _heard(line, guess, shown, out), None
        except BullsCowsError as error:
            out.warn(str(error))
            # A person has the prompt to remind them, and a new picture would bury the message.
            guess = guess if out.terminal else None
    code, used = position.answers[-1].guess, count(len(position.answers), "guess")
    out.message(f"Cracked: {code}, in {used}.")


def _heard(line: str, guess: Code, before: Source, out: Output) -> tuple[Position, list[str]]:
    """The position and the texts after one line, or a refusal that changes nothing."""
    rules, answers, texts, _ = before
    if fold(line).strip() == "undo":
        if not answers:
            raise InputError("There is nothing to undo.")
        out.message(f"Took back {answers[-1].guess}: {score_words(answers[-1].score)}.")
        return Position.of(rules, answers[:-1]), list(texts[:-1])
    if len(answers) >= MAX_GUESSES:
        raise InputError(f"A list has at most {MAX_GUESSES:,} answers; undo one first.")
    answer = read_reply(line, guess, symbols=rules.symbols, earlier=texts)
    return position_of(Source(rules, [*answers, answer])), [*texts, line.strip()]
