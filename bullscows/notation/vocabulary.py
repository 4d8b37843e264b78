"""Every word that the reader knows, in lower case."""

import re

# Cyrillic and Greek letters whose capitals look Latin. People who switch keyboards mix them.
_LOOKALIKES = str.maketrans("авсенкорѕαβεηκ", "abcehkopsabehk")
_WORD = re.compile(r"[0-9]+|[^\W\d_]+|[●○]")


def words_in(text: str) -> list[str]:
    """The words, numbers and discs of normalised text, with lookalike letters made Latin."""
    return _WORD.findall(text if text.isascii() else text.translate(_LOOKALIKES))


def _set(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


SPELLINGS = (
    ("b bull bulls", "c cow cows"),
    ("a", "b"),
    ("s strike strikes 스트라이크 스", "b ball balls 볼"),
    ("h hit hits ヒット", "b blow blows ブロー ブロウ"),
    ("e eat eats イート", "b bite bites バイト"),
    ("б b бык быка быки быков", "к корова коровы коров"),
    ("f fija fijas", "p pica picas"),
    ("toro toros", "vaca vacas"),
    ("f fermi", "p pico"),
    ("b black blacks ●", "w white whites ○"),
    ("red reds", "white whites ○"),
)
"""The names of bulls and of cows in each tradition. A new row works in scores and in headers."""

ROLES = [dict.fromkeys(_set(b), "bulls") | dict.fromkeys(_set(c), "cows") for b, c in SPELLINGS]
NAMES = frozenset().union(*ROLES)
LONG_NAMES = frozenset(name for name in NAMES if len(name) > 1 or name in "●○볼")
PEGS = _set("black blacks ● w white whites ○ red reds")
NOTHING = _set("none nothing zero bagel bagels out nada ничего нет 낫싱 아웃 なし 无 無")
AND = _set("and y и と 和")
_COUNTING = "zero one two three four five six seven eight nine ten"
NUMERALS = {word: str(count) for count, word in enumerate(_COUNTING.split())} | {"no": "0"}

# What a word does in a clue. `sentences` has the grammar, which is written in these letters.
CLUE_WORDS = {
    word: letter
    for letter, words in {
        "0": "none nothing neither",
        "a": "a an",
        "A": "all everything every each",
        "B": "both",
        "O": "another second",
        "o": "other others else rest remaining third",
        "R": "right correct correctly well good proper properly rightly perfectly valid same "
        "present match matches matched",
        "W": "wrong wrongly incorrect incorrectly badly bad improperly ill mis",
        "P": "place places placed placement position positions positioned spot spots location "
        "locations located slot slots order",
        "M": "misplaced elsewhere",
        "d": "different",
        "C": "code combination password passcode pin answer solution secret",
        "i": "in at on",
        "u": "out",
        "f": "of",
        "!": "not isnt arent",
        "+": "but only just them which those though although however yet",
        ",": "and with while number numbers digit digits letter letters color colors colour "
        "colours peg pegs piece pieces symbol symbols value values figure figures",
        "": "the is are was were it its they their these this that there here own single exactly "
        "also too has have you got belongs appear appears sits theyre",
    }.items()
    for word in words.split()
} | {word: digit for pair in NUMERALS.items() if len(digit := pair[1]) == 1 for word in pair}

# The words of a label or a prompt that name no player.
ASKING = _set(
    "guess guesses guessed try tried turn round move attempt step row no clue clues hint hints "
    "code number digit digits letter word enter entered input type make take give what whats "
    "please now next new another again last final best you your me a an the is was of to for "
    "four three first second third fourth fifth sixth seventh eighth ninth tenth st nd rd th "
    "wrong sorry nope ok then so tried lets ii iii iv vi vii viii ix ход попытка intento turno"
) | set(NUMERALS)
COLOURS = _set("red green blue yellow orange purple pink brown")
HEADINGS = {
    "score": _set(
        "result results score answer response reply feedback hint clue grade результат ответ счёт "
        "счет resultado respuesta pista 结果 結果 提示 결과 판정 判定"
    ),
    "turn": _set("no n nr num turn round row step номер turno ronda 序号 次数 번호 회차 回数"),
    "guess": _set(
        "guess guesses догадка вариант предположение conjetura suposición jugada "
        "猜测 猜測 猜 추측 予想 推測 コール"
    ),
    "guess or turn": _set(
        "number numbers attempt attempts try move code word digits combination input "
        "число числа попытка ход код слово número numero intento código codigo "
        "数字 數字 号码 號碼 숫자 시도 입력 回答"
    ),
    "player": _set("player who name"),
}
GUESS_HEADINGS = HEADINGS["guess"] | HEADINGS["guess or turn"]
TELLING = HEADINGS["score"] | _set(
    "you your youve guess have has had got get gets gives gave scored scores found that thats this "
    "there is are was with how many number of output enter and which me contains sorry"
)
# These head a count, but not the same one everywhere: `correct` may be the bulls, or the total.
VAGUE_HEADINGS = _set(
    "exact near close correct right wrong misplaced partial place placed position positions total"
)
# These make a line a title and not a header, as in `Guess the number`.
TITLE_WORDS = _set("the a an my our your his her of for from with in on at to by is was it i so")
