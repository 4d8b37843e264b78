"""The clues of lock puzzles. The expected scores are model-labelled."""

import pytest

from bullscows.core.errors import InputError
from tests.notation.reading import read_file

CLUES = {
    (1, 0): """One number is correct and well placed; One digit is right and in its place;
        One number is correct and in the right position.; 1 correct, well placed;
        One Number is correct and placed correctly; one digit is in the right place;
        A number is correct and in the correct spot; Only one digit is right, and it is well-placed;
        One correct number in the correct position; One digit is correct and in its correct place;
        One number is right. It is in the right place.; one is well placed, the others are wrong;
        One number correct, right place; 1 digit correct and correctly positioned;
        One of the digits is correct and in place; one digit is correct (right position);
        One number is correct and it's in the right place; 1 correct, 0 misplaced;
        One number and its position are correct; One digit is correct, and in the correct location;
        one number is correct & well placed; One number is correct and in the right order""",
    (0, 1): """One number is correct but wrongly placed; One number is correct but wrong placed;
        One digit is right but in the wrong place; a single digit is right, but it is misplaced;
        One number is correct, but in the wrong position; 1 correct number, incorrect position;
        one digit is correct but not in the right place; One is right but isn't well placed;
        One digit is correct but out of place; One number is correct but its position is wrong;
        One correct digit in a wrong spot; One number is in the code, but in a different place;
        one digit is correct but not in its place; One number correct but placed incorrectly;
        one is misplaced; One digit is right but it is not placed correctly;
        One digit is correct – wrong place; One number is correct but in another position;
        Just one of these numbers is right, but it belongs elsewhere;
        One number is correct but wrong place""",
    (0, 2): """Two numbers are correct but wrongly placed; Two digits are right but both are in the
        wrong place; Two numbers are correct, but neither is in the right position;
        2 correct digits, both misplaced; two are right but none of them is well placed;
        Two numbers are correct but they are not in the right places;
        Two digits are correct but in the wrong positions; two are right. Both are wrongly placed.;
        Two numbers are correct but wrong places; two right, each in the wrong spot;
        Two digits are correct but in the wrong order; 2 of the 3 digits are right but misplaced""",
    (
        0,
        0,
    ): """Nothing is correct; All digits are wrong; none of these is right; everything is wrong;
        No number is correct; No correct digits; None of the numbers are correct; All wrong;
        All numbers are incorrect.; nothing right; all three are wrong; No digits are in the code;
        0 correct; no match; Nothing is correct!; none correct; Zero digits are correct""",
    (1, 1): """two numbers are right, and only one of them is well placed;
        Two numbers are correct, one is well placed and the other is wrongly placed;
        One number is in the right position, another one is correct but wrongly placed;
        Two digits are right but one is in the wrong place; 1 well placed, 1 misplaced;
        Two are correct: one in the right place and one in the wrong place;
        2 correct, 1 in the right place;
        One digit is correct and well placed. Another is correct but misplaced.;
        Well placed: 1, Misplaced: 1; correct digits: 2, correct positions: 1;
        two digits are right, of which one is misplaced; one is misplaced and one is well placed;
        Two are right, but only one of the two is in its place""",
    (1, 2): """all three are correct: one in its spot, two in the wrong spots;
        three are right, one of them well placed; All digits are right but only one is in place;
        Three numbers are correct, one is well placed and the rest are misplaced""",
    (2, 0): """2 digits are right and both are correctly placed.; Two numbers are correct and well
        placed; two right digits, each in the correct place; two are well placed and one is wrong;
        Two digits are right and in their places""",
    (0, 3): "All numbers are correct but wrongly placed; three are right, all in the wrong places",
    (3, 0): "All three are correct and well placed; everything is in the right place",
}
UNSETTLED = """one digit is correct; Two numbers are right; one is wrong; none is well placed;
    one digit is correct and is not far from its place; at least one is well placed;
    one or two are well placed; two are right, but not both are well placed; 2 correct, 1 misplaced;
    one is right and another is well placed; one is not in the right place; nothing is wrong;
    one digit is correct but wrong; three are right, both well placed; not all are wrong;
    one is right, two are well placed; one is well placed but misplaced; correct and well placed;
    one is well placed?; all are in the wrong place; one is right and well placed. Or maybe not.;
    two are right and one is well placed and two are misplaced; no digit is correct and well placed;
    one is well placed and one is correct; one is incorrect and well placed; one is in a place;
    one digit is almost in the right place; two are wrong and in the wrong place"""


def clues(text):
    return [" ".join(clue.split()) for clue in text.split(";")]


@pytest.mark.parametrize("form", ["482: {}", "4 8 2 - {}", "[4][8][2]\n{}", "Clue 1: 482 {}"])
@pytest.mark.parametrize("score", CLUES)
def test_a_clue_is_read(form, score):
    for clue in clues(CLUES[score]):
        assert read_file(form.format(clue).encode()).answers == (("482", *score),), clue


@pytest.mark.parametrize("form", ["482: {}", "4 8 2\n{}", "482 - {}\n135: nothing is correct"])
@pytest.mark.parametrize("clue", clues(UNSETTLED))
def test_a_clue_that_does_not_settle_both_counts_is_quoted(form, clue):
    with pytest.raises(InputError) as refusal:
        read_file(form.format(clue).encode())
    assert clue in str(refusal.value)
