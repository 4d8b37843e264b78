from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.core.errors import InputError
from bullscows.core.rules import (
    DIGITS,
    LETTERS,
    Rules,
    code_count,
    fault,
    read_code,
    read_symbols,
    score,
    spell_symbols,
)

pairs = st.integers(1, 10).flatmap(
    lambda n: st.tuples(*[st.text("012ab", min_size=n, max_size=n)] * 2)
)
symbol_sets = st.lists(st.sampled_from(DIGITS + LETTERS), min_size=2, unique=True).map("".join)


def score_by_hand(secret, guess):
    misses = [(ours, theirs) for ours, theirs in zip(secret, guess, strict=True) if ours != theirs]
    unmatched = [ours for ours, _ in misses]
    for _, theirs in misses:
        if theirs in unmatched:
            unmatched.remove(theirs)
    return len(secret) - len(misses), len(misses) - len(unmatched)


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [("4271", "1234", (1, 2)), ("1234", "1111", (1, 0)), ("1122", "2211", (0, 4))],
)
def test_known_scores(secret, guess, expected):
    assert score(secret, guess) == expected


@given(pairs)
def test_a_score_is_what_crossing_symbols_off_gives_either_way_round(pair):
    assert score(*pair) == score_by_hand(*pair) == score(*reversed(pair))


def test_the_opening_guess_splits_the_codes_as_published():
    scores = [score("".join(code), "0123") for code in permutations(DIGITS, 4)]
    assert len(set(scores)) == 14
    assert [scores.count((0, cows)) for cows in range(5)] == [360, 1440, 1260, 264, 9]


@given(st.integers(1, 3), st.sampled_from(["012", "123", "a0b1"]), st.booleans(), st.booleans())
def test_the_count_is_the_number_of_codes_without_a_fault(length, symbols, repeats, leading_zero):
    rules = Rules(length, symbols, repeats, leading_zero)
    codes = map("".join, product(symbols, repeat=length))
    assert code_count(rules) == sum(fault(rules, code) is None for code in codes)


@given(symbol_sets)
def test_a_spelled_set_reads_back(symbols):
    assert read_symbols(spell_symbols(symbols)) == symbols


@pytest.mark.parametrize("symbols", ["ABCabc", "A-Za-z", "0-9a-fA-F", "a-f,C", "Ａ a b c d"])
def test_a_set_that_counts_on_capitals_is_refused(run, symbols):
    run("solve", "--symbols", symbols, "--repeats").assert_refused(2, "one symbol", "one case")


@pytest.mark.parametrize("text", ["ABCDEF", "A-F", "A-f", "ABCdef", "a-c, D-F", "ａ-ｆ", "abca-f"])
def test_capitals_are_otherwise_the_same_letters(text):
    assert read_symbols(text) == "abcdef"


@given(st.text() | st.text("0123 ,４", max_size=7))
def test_any_text_is_a_legal_code_or_a_printable_refusal(text):
    try:
        assert fault(Rules(), read_code(Rules(), text)) is None
    except InputError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("arguments", [(0,), (11, LETTERS), (1, "7"), (3, "01"), (2, "a-")])
def test_impossible_rules_are_refused(arguments):
    with pytest.raises(InputError):
        Rules(*arguments)
