"""Time the notation reader on its worst inputs.

Run `python tests/benchmarks/notation.py`. Most inputs meet the limit on text long before 1 MiB, and
are refused early. So each is timed at the largest size that passes that limit, at a quarter of
that, and at 1 MiB. Linear time gives ratios near 4; quadratic gives 16.
"""

import contextlib
import time

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES
from bullscows.notation.model import Given
from bullscows.notation.reading.files import read_file
from bullscows.notation.reading.sheets import decoded_lines, sheet_of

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
    "unread lines": ("", "0123 keine Ziffer stimmt\n"),
    "unread scores": ("", "Guess: 0123\nxo\n"),
    "turned down": ("Guess: 0123\n1 2\n", "Guess: 01\nToo short.\n"),
    "marked letters": ("", "crane gy-by\n"),
}


def data_of(opening, unit, size):
    return (opening + unit * ((size - len(opening.encode())) // len(unit.encode()))).encode()


def largest_size(opening, unit):
    """About the most bytes that the limit on text lets through."""
    size = MAX_BYTES
    while True:
        try:
            sheet_of(decoded_lines(data_of(opening, unit, size)), None)
        except InputError as error:
            if "more text than" in error.cause:
                size = size * 3 // 4
                continue
        return size


def seconds(data):
    start = time.process_time()
    with contextlib.suppress(InputError):
        read_file(data, Given())
    return time.process_time() - start


if __name__ == "__main__":
    print(f"{'input':22} {'KiB':>5} {'quarter':>8} {'whole':>8} {'ratio':>6} {'1 MiB':>8}")
    for name, (opening, unit) in INPUTS.items():
        size = largest_size(opening, unit)
        sizes = (size // 4, size, MAX_BYTES)
        quarter, whole, most = (seconds(data_of(opening, unit, it)) for it in sizes)
        times = f"{quarter:7.3f}s {whole:7.3f}s {whole / quarter:6.1f} {most:7.3f}s"
        print(f"{name:22} {size >> 10:5} {times}", flush=True)
