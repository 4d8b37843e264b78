"""Somebody's program against many secrets: it writes guesses, and reads their answers."""

from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.progress import Progress
from bullscows.core.rules import Answer, Code, Rules, any_symbols, fault, score
from bullscows.simulation.bot_process import BotError, BotProcess
from bullscows.simulation.workers import PULSE_SECONDS, core_count


def play_bot(
    command: Sequence[str], rules: Rules, secrets: list[Code], timeout: float, progress: Progress
) -> list[tuple[Code, ...]]:
    """The bot's guesses against each secret, or the error of the first secret that has one.

    One copy of the bot runs on each core, and a thread talks to it. A signal interrupts only the
    main thread, so it cannot keep the others from ending their bots.
    """
    legal = any_symbols(rules) if rules.words else rules
    games: dict[int, tuple[Code, ...]] = {}
    errors: dict[int, InputError] = {}
    stopped = False

    def play_share(indices: range) -> None:
        def check_wanted() -> None:
            if stopped or (errors and index > min(errors)):
                raise CancelledError

        bot = BotProcess(command, timeout, check_wanted)
        try:
            for index in indices:
                games[index] = _game(bot, legal, secrets[index])
        except InputError as error:
            errors[index] = error
        except CancelledError:
            pass
        finally:
            bot.stop()

    copies = min(core_count(), len(secrets))
    with ThreadPoolExecutor(copies) as pool:
        try:
            shares = [
                pool.submit(play_share, range(first, len(secrets), copies))
                for first in range(copies)
            ]
            while wait(shares, PULSE_SECONDS).not_done:
                progress(len(games) / len(secrets))
        finally:
            stopped = True
    for share in shares:
        share.result()
    if errors:
        raise errors[min(errors)]
    return [games[index] for index in range(len(secrets))]


def _game(bot: BotProcess, rules: Rules, secret: Code) -> tuple[Code, ...]:
    answers: list[Answer] = []
    played_on = bot.running
    try:
        if not (played_on and bot.has_line()):
            played_on = False
            bot.restart()
        while len(answers) < MAX_GUESSES:
            guess = _legal_guess(rules, bot.read_line())
            answers.append(answer := Answer(guess, *score(secret, guess)))
            bot.write_line(f"{rules.spell(guess)} {answer.bulls} {answer.cows}")
            if answer.wins:
                return tuple(answer.guess for answer in answers)
        raise BotError(
            f"The bot made {MAX_GUESSES:,} guesses without a win.",
            remedy="have it rule out the codes that do not fit the answers",
        )
    except BotError as error:
        error.secret, error.answers, error.played_on = secret, answers, played_on
        error.stderr = bot.stderr_tail()
        raise


def _legal_guess(rules: Rules, line: str) -> Code:
    try:
        guess = rules.palette.read(line)
    except InputError as error:
        cause = f"The bot's guess {quoted(line)} cannot be read: {error.cause}"
        raise BotError(cause, remedy=error.remedy) from None
    if wrong := fault(rules, guess):
        other_text = len(guess) > rules.length
        raise BotError(
            f"The bot's guess {quoted(line)} {wrong.cause}.",
            remedy="print only guesses, and send other text to standard error"
            if other_text
            else wrong.remedy,
        )
    return guess
