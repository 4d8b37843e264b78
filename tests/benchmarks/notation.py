"""Time the notation reader on its worst inputs, at a quarter of the size limit and at the limit.

Run `python tests/benchmarks/notation.py`. Linear time gives ratios near 4; quadratic gives 16.
"""

import contextlib
import time

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES
from bullscows.notation import read_file
from bullscows.notation.model import Given

# Each input is an opening, and then a unit repeated up to the size.
INPUTS = {
    "blank lines": ("", "\n"),
    "answers": ("", "0123 1 2\n"),
    "titles": ("", "a\n"),
    "comments": ("0123 1 2\n", "#a\n"),
    "comments above": ("", "#a\n"),
    "headers": ("", "code a b\n"),
    "near headers": ("", "#code,a;a|a\ta\n"),
    "one line of digits": ("", "1 "),
    "one line of dashes": ("0123 ", "-"),
    "one line of accents": ("0123 a", "\u0301\u0316"),
    "long lines of digits": ("", "1 " * 499 + "\n"),
    "long lines of gaps": ("", "1" + " -" * 495 + ">1\n"),
    "long lines of names": ("", "0123 " + "b" * 990 + "\n"),
    "long rows": ("guess,bulls,cows\n", "0123,1,2" + ',"' * 490 + "\n"),
    "long headers": ("", "guess b c " + "(a " * 320 + "\n"),
    "long titles": ("0123 1 2\n", "some words of prose, and more. " * 31 + "\n"),
    "short titles": ("0123 1 2\n", "say: a. b) c? " * 15 + "\n"),
    "long comments": ("0123 1 2\n", "#1 " + "guess, b; c| " * 75 + "\n"),
    "long clues": ("", "123\n" + ("one is right and " * 14 + "\n") * 4),
    "prompts": ("", "go: 1 2 3 " * 20 + "\n"),
    "remarks": ("", "0123 1 2 #" + " word" * 210 + "\n"),
    "spaced prompts": ("", ("go:" + " " * 20 + "1" + " " * 20) * 22 + "\n"),
    "padded guesses": ("", "1 2 3 4 5 6 7 8 9" + "," * 980 + "\n"),
    "spaced guesses": ("", "1 2 3 4 5 6 7 8 9 0 1\n"),
    "lone guesses": ("", "1 2 3\nsome words\n"),
    "long remarks": ("guess,bulls,cows\n", "0123,1,2 #" + " code, a" * 120 + "\n"),
    "ruled lines": ("", "-=\n"),
    "other scripts": ("0123 1 2\n", "слово " * 19 + "\n"),
    "ligatures": ("", "\ufdfa" * 330 + "\n"),
}


def seconds(opening, unit, size):
    repeats = (size - len(opening.encode())) // len(unit.encode())
    data = (opening + unit * repeats).encode()
    start = time.process_time()
    with contextlib.suppress(InputError):
        read_file(data, Given())
    return time.process_time() - start


if __name__ == "__main__":
    print(f"{'input':22} {'256 KiB':>8} {'1 MiB':>8} {'ratio':>6}")
    for name, (opening, unit) in INPUTS.items():
        small, large = (seconds(opening, unit, size) for size in (MAX_BYTES // 4, MAX_BYTES))
        print(f"{name:22} {small:7.3f}s {large:7.3f}s {large / small:6.1f}")
