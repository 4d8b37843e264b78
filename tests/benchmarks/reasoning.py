"""How slow and how long `solve --steps` is: `python tests/benchmarks/reasoning.py`."""

import json
import random
import subprocess
from collections import Counter
from statistics import median

from timing import BULLSCOWS, interleaved, python

from bullscows.actions.source import Source
from bullscows.actions.steps import work_out
from bullscows.core.rules import DIGITS, Answer, Rules, score
from bullscows.views.sentences import narrator_of

POSITIONS = 40
EXPLANATIONS = 480
MOST_WORDS, MOST_WORDS_A_STEP = 300, 70
BASELINE = python("import typer, numpy")


def random_answers(chance, length, count):
    secret, *guesses = ("".join(chance.sample(DIGITS, length)) for _ in range(count + 1))
    return ["{}:{},{}".format(guess, *score(secret, guess)) for guess in guesses if guess != secret]


def measured(answers):
    """The ratio of the times, and the result."""
    command = [BULLSCOWS, "solve", *answers, "--steps", "--json"]
    costs = interleaved({"base": BASELINE, "steps": command}, 3)
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return costs["steps"].seconds / costs["base"].seconds, result


def random_code(rules, chance):
    draw = chance.choices if rules.repeats else chance.sample
    return "".join(draw(rules.symbols, k=rules.length))


def words_by_step(rules, chance, count):
    secret, *guesses = (random_code(rules, chance) for _ in range(count + 1))
    answers = [Answer(guess, *score(secret, guess)) for guess in guesses if guess != secret]
    walkthrough = work_out(Source(rules, answers))
    narrator = narrator_of(*walkthrough)
    return [len(narrator.text(step).split()) for step in walkthrough.steps]


def print_lengths():
    print(
        f"words, 1 to 6 answers  median  most  over {MOST_WORDS}  a step  over {MOST_WORDS_A_STEP}"
    )
    for name, rules in ("4 digits", Rules(4)), ("Mastermind", Rules(4, "123456", repeats=True)):
        chance = random.Random(1)
        rows = [words_by_step(rules, chance, 1 + index % 6) for index in range(EXPLANATIONS)]
        totals, steps = list(map(sum, rows)), [words for row in rows for words in row]
        long = sum(total > MOST_WORDS for total in totals)
        long_steps = sum(words > MOST_WORDS_A_STEP for words in steps)
        print(
            f"{name:<23}{median(totals):>6.0f}{max(totals):>6}{long:>10}{max(steps):>8}{long_steps:>9}"
        )


def print_speeds():
    chance = random.Random(1)
    print("position                  median  worst  last resorts  levels")
    for name, length, counts in (
        ("4 digits, 1 to 6 answers", 4, [1 + index % 6 for index in range(POSITIONS)]),
        ("4 digits, 1,000 answers", 4, [1000]),
        ("10 digits, 5 to 20 answers", 10, [5, 10, 20]),
    ):
        rows = [measured(random_answers(chance, length, count)) for count in counts]
        ratios, results = zip(*rows, strict=True)
        resorts = sum(step["rule"] == "cases" for result in results for step in result["steps"])
        levels = dict(Counter(result["level"] for result in results))
        print(f"{name:<26}{median(ratios):>6.2f}{max(ratios):>7.2f}{resorts:>14}  {levels}")


if __name__ == "__main__":
    print_lengths()
    print_speeds()
