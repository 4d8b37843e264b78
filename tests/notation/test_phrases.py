"""Tokens, and the patterns that the grammar is written in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import spelled, tokens_of


@given(st.text("01 ab-_é●🐂", max_size=7))
def test_tokens_spell_their_text(text):
    assert spelled(tokens_of(text)).strip() == text.strip()


@pytest.mark.parametrize(
    ("text", "length"),
    [("in wrong spot", 3), ("badly placed too", 2), ("in", 0), ("12 or", 2), ("x 12 or", 0)],
)
def test_the_longest_phrase_at_the_start_counts(text, length):
    phrases = Phrases("[IN] WRONG PLACE", "WRONG", "NUMBER and|or")
    assert phrases.length_at(tokens_of(text)) == length


def test_a_misspelt_class_fails_at_once():
    with pytest.raises(KeyError):
        Phrases("PLAICE")
