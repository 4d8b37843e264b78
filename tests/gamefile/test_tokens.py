"""Tokens: those already sent, the documented format, and damage."""

import zlib
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.palette import Palette
from bullscows.core.rules import DIGITS, ENGLISH, LETTERS, Rules
from bullscows.game.modes.puzzle import puzzle
from bullscows.game.modes.solo import solo
from bullscows.game.presets import DIFFICULTIES, Setup
from bullscows.gamefile.tokens import game_of, token_of

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
CLASSIC = "q6xf56jgw5zf85x7"


def colours(length, names):
    palette = Palette(tuple(names.split()))
    return Rules(length, palette.symbols, repeats=True, palette=palette)


# People hold such tokens. Add to them, and never edit them.
SENT = {
    CLASSIC: solo(Setup("normal", Rules(4), 12), "4271"),
    "d54ad8b4ygq463hh": solo(Setup("words", Rules(4, LETTERS, words=ENGLISH), 8), "love"),
    "1yktsdv3t6zbv25c": solo(
        Setup("custom", colours(4, "red green blue yellow orange pink")), "aabc"
    ),
    "sffjcvvkqbwt6h1wpyy3hkhcakq5mm6ngcmsc": solo(
        Setup("custom", colours(3, "rot grün 青")), "aba"
    ),
    "5h95aat8w5vwe9fwzvbfxwabn0jffpgp": solo(
        Setup("custom", Rules(3, "123456789abcdef", repeats=True, leading_zero=False)), "1f3"
    ),
    "0sd33zqhk3pcyz5v67eskp9h90": puzzle(
        "easy", Rules(3), ["986", "574", "496", "516", "317"], "864"
    ),
}


def by_the_manual(*fields):
    """The token of these (value, base) pairs, made as docs/tokens.md says."""
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    largest = prod(base for _, base in fields) - 1
    data = number.to_bytes(-(-largest.bit_length() // 8), "little")
    check = zlib.crc32(data)
    dice = Dice(check)
    sealed = check.to_bytes(4) + bytes(byte ^ dice.below(256) for byte in data)
    bits = "".join(f"{byte:08b}" for byte in sealed)
    return "".join(ALPHABET[int(bits[i : i + 5].ljust(5, "0"), 2)] for i in range(0, len(bits), 5))


def forged(codes="4271", version=1, difficulty=1, limit=12, words=0, kind=((0, 5),), base=10):
    code, *clues = codes.split()
    return by_the_manual(
        *[(version, 16), (difficulty, 6), (limit, 1001), (len(code) - 1, 10)],
        *[(0, 2), (1, 2), (words, 2), *kind, (len(clues), 9)],
        *[(int(digit), base) for digit in codes.replace(" ", "")],
    )


def named(text):
    return (4, 5), (len(text), 1024), *((byte, 256) for byte in text)


@pytest.mark.parametrize("token", SENT)
def test_a_token_that_was_sent_opens(token):
    assert game_of(token) == SENT[token]


def test_the_manual_tells_how_to_make_one():
    assert forged() == CLASSIC == token_of(SENT[CLASSIC])


@st.composite
def games(draw):
    symbols = "".join(draw(st.lists(st.sampled_from(DIGITS + LETTERS), min_size=2, unique=True)))
    length, repeats = draw(st.integers(1, 10)), draw(st.booleans())
    plain = Rules(length, symbols, repeats or length > len(symbols), draw(st.booleans()))
    coloured = colours(length, " ".join(f"é{symbol}" for symbol in symbols))
    rules = draw(st.sampled_from([plain, coloured]))
    limit = draw(st.none() | st.integers(1, 1000))
    code = Dice(draw(st.integers(0, 999))).code(rules)
    return solo(Setup(draw(st.sampled_from(DIFFICULTIES)), rules, limit), code)


@given(games())
def test_any_game_comes_back(game):
    token = token_of(game)
    assert set(token) <= set(ALPHABET)
    assert game_of(token) == game


def test_like_codes_get_unlike_tokens_of_one_length():
    tokens = [token_of(solo(Setup("normal", Rules(4), 12), f"012{last}")) for last in "3456789"]
    assert {len(token) for token in tokens} == {16}
    for token in tokens[1:]:
        assert sum(a == b for a, b in zip(token, tokens[0], strict=True)) <= 4


@pytest.mark.parametrize("token", SENT)
def test_what_a_chat_or_a_reader_does_to_it_is_forgiven(token):
    misread = token.replace("0", "O").replace("1", "l")
    for typed in token.upper(), f" `{token}`.\n", f"{token[:5]} \u200b{token[5:]}", misread:
        assert game_of(typed) == SENT[token]


@pytest.mark.parametrize("token", [CLASSIC, "0sd33zqhk3pcyz5v67eskp9h90"])
def test_every_slip_and_every_cut_is_refused(token):
    damaged = set()
    for at in range(len(token) + 1):
        head, tail = token[:at], token[at:]
        damaged |= {head, tail, head + tail[1:], head + tail[:2][::-1] + tail[2:]}
        for letter in ALPHABET + "ué":
            damaged |= {head + letter + tail, head + letter + tail[1:]}
    for typed in damaged - {token}:
        with pytest.raises(InputError, match="mistyped or cut"):
            game_of(typed)


@pytest.mark.parametrize(
    ("token", "words"),
    [
        (forged(version=2), "later release"),
        (forged("4274"), "repeats a digit"),
        (forged("0123", words=1, kind=[(1, 5)], base=26), "not in the built-in word list"),
        (forged("0", kind=[(2, 5), (0, 37)]), "different symbols"),
        (forged("0", kind=[(3, 5), (0, 9)]), "different colours"),
        (forged("0", kind=named(b"red,\x1b[2J"), base=2), "cannot name a colour"),
        (forged("0", kind=named(b"a,b"), base=2, words=1), "words and colours"),
        (forged("4271", base=100), "goes on"),
        (forged("123 456"), "3 to 8 clues"),
        (forged("123 456 789 123"), "gives the code away"),
        (forged("123 456 789 012", difficulty=4), "No puzzle"),
        (forged("123 456 789 012", limit=0), "No puzzle"),
        (forged("12 45 78 01"), "No puzzle"),
        ("a" * 2001, "at most 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_right_checksum_excuses_nothing(token, words):
    with pytest.raises(InputError, match=words) as refusal:
        game_of(token)
    assert str(refusal.value).isprintable()
