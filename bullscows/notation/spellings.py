"""The table of spellings, and the other words that a notepad may hold.

Everything here is in lower case. A new row in `SPELLINGS` is all that a new spelling needs: it
then works in scores, in column headings, and to settle a bare B.
"""

from typing import NamedTuple


class Spelling(NamedTuple):
    """The names that one tradition gives to bulls and to cows, separated by spaces."""

    bulls: str
    cows: str


SPELLINGS = (
    Spelling("b bull bulls", "c cow cows"),
    Spelling("a", "b"),
    Spelling("s strike strikes 스트라이크 스", "b ball balls 볼"),
    Spelling("h hit hits ヒット", "b blow blows ブロー ブロウ"),
    Spelling("e eat eats イート", "b bite bites バイト"),
    Spelling("б b бык быка быки быков", "к корова коровы коров"),
    Spelling("f fija fijas", "p pica picas"),
    Spelling("toro toros", "vaca vacas"),
    Spelling("b black blacks", "w white whites"),
    Spelling("f fermi", "p pico"),
)

# Cyrillic and Greek letters whose capitals look Latin. People who switch keyboards mix them.
_LOOKALIKES = str.maketrans("авсенкорѕαβεηκ", "abcehkopsabehk")


def skeleton(word: str) -> str:
    """A word in a form that is the same for all the words that look like it."""
    return word.translate(_LOOKALIKES)


def _words(text: str) -> frozenset[str]:
    return frozenset(skeleton(text).split())


# For each spelling, the index in a `Score` that each of its names stands for.
ROLES = tuple(
    {name: role for role, names in enumerate(spelling) for name in _words(names)}
    for spelling in SPELLINGS
)
NAMES = frozenset().union(*ROLES)

NOTHING = _words("none nothing zero bagel bagels out nada ничего нет 낫싱 아웃 なし 无 無")
CONJUNCTIONS = _words("and y и と 和")
_COUNTING = "zero one two three four five six seven eight nine ten"
NUMERALS = {word: count for count, word in enumerate(_COUNTING.split())} | {"no": 0}

GUESS_HEADINGS = _words(
    "guess guesses догадка вариант предположение conjetura suposición jugada "
    "猜测 猜測 猜 추측 予想 推測 コール"
)
# These head the guesses in one notepad, and a count of turns or something else in the next.
LOOSE_GUESS_HEADINGS = _words(
    "number numbers attempt attempts try move code word digits combination input "
    "число числа попытка ход код слово número numero intento código codigo "
    "数字 數字 号码 號碼 숫자 시도 입력 回答"
)
TURN_HEADINGS = _words("no n nr num turn round row step номер turno ronda 序号 次数 번호 회차 回数")
# These head a count, but not the same one everywhere: `correct` may be the bulls, or the total.
VAGUE_HEADINGS = _words(
    "exact near close correct right wrong misplaced partial place position positions total"
)
# These make a line a sentence, as in `Guess the number`.
PROSE_WORDS = _words("the a an my our your his her of for from with in on at to by is was it i so")
SCORE_HEADINGS = _words(
    "result results score answer response reply feedback hint clue результат ответ счёт счет "
    "resultado respuesta pista 结果 結果 提示 결과 판정 判定"
)
