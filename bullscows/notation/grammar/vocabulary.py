"""The words and marks that the grammar knows, in lower case. This module is only data."""

from enum import StrEnum, unique

SPELLINGS = (
    ("b bull bulls", "c cow cows"),
    ("a", "b"),
    ("s strike strikes 스트라이크", "b ball balls 볼"),
    ("h hit hits ヒット", "b blow blows ブロー"),
    ("e eat eats イート", "b bite bites バイト"),
    ("б b бык быка быки быков", "к корова коровы коров"),
    ("f fija fijas", "p pica picas"),
    ("toro toros", "vaca vacas"),
    ("f fermi", "p pico"),
    ("b black blacks ●", "w white whites ○"),
    ("red reds", "white whites ○"),
)
"""The names of bulls and of cows in each tradition. A new row works in scores and in headers."""

NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_NAMES = [name for spelling in SPELLINGS for names in spelling for name in names.split()]


@unique
class Word(StrEnum):
    """The classes of words and marks. Each lists its members, and a word may be in several.

    Code asks `token.is_a(Word.PLACE)`, and a pattern of `phrases` writes `PLACE`.
    """

    # Marks

    # These may stand between two parts of an answer and mean nothing. A dash may be a minus.
    PUNCTUATION = "\t , ; : | / = ( ) [ ] { } . !"
    OPENING = "( ["
    CLOSING = ") ]"
    PROMPT_END = ": ? = > $ ]"
    DOUBTFUL_MARK = "+ ? * % < >"  # With one of these, the words beside it are not the whole score.

    # Scores

    NAME = " ".join(_NAMES)
    LONG_NAME = " ".join(name for name in _NAMES if len(name) > 1 or name in "●○볼")
    PEG_NAME = "black blacks ● w white whites ○ red reds"
    PEG = "peg pegs pin pins marker markers key keys"
    NOTHING = "none nothing zero bagel bagels out nada ничего 낫싱 아웃"
    AND = "and y и"
    NUMERAL = " ".join(NUMERALS)
    # These may lead in to a score: `You have`, `That is`.
    TELLING = """you youve that thats there have has had got get gets gives gave makes scored scores
        found is are was with and how many number of only"""

    # Clues. `clues` has the phrases that they make.

    ZERO = "no none nothing neither"
    ARTICLE = "a an"
    ALL = "all everything every each"
    OTHER = "other others else rest remaining"
    RIGHT = "right correct correctly well proper properly perfectly match matches"
    WRONG = "wrong wrongly incorrect incorrectly badly"
    PLACE = """place places placed placement position positions positioned spot spots location
        locations slot slots order"""
    MISPLACED = "misplaced elsewhere"
    THE_CODE = "code combination password answer solution"
    IN = "in at on"
    NOT = "not isnt arent"
    # These show that the next count is a part of the one before: `two are right, but only one`.
    NARROWING = "but only just them which those though although however yet of"
    SYMBOL_NOUN = """number numbers digit digits letter letters color colors colour colours peg pegs
        piece pieces symbol symbols"""
    # These add nothing to a clue, wherever they stand.
    IDLE = """the is are was were it its they theyre their these this that there here own single
        exactly also has have you got belongs"""

    # Labels and prompts

    TURN = """guess guesses try tries attempt attempts turn turns round rounds move moves clue clues
        hint hints chance chances life lives"""
    GUESSING = "guess guessed try tried enter"  # A guess may follow these with no mark between.
    # The other words of an ordinary prompt. Any word outside these three classes may be a name.
    PROMPTING = """code number digit digits letter word input type make give what whats please now
        next new another again last final best i me my you your a an the is was of no left first
        second third fourth fifth sixth seventh eighth ninth tenth st nd rd th wrong sorry then"""

    # Headers

    SCORE_HEADING = """result results score answer response reply feedback hint clue grade outcome
        output результат ответ resultado respuesta 结果 結果 결과 判定"""
    TURN_HEADING = "# no n nr turn round row step номер ход turno"
    GUESS_HEADING = "guess guesses догадка jugada 猜测 猜測 추측 予想"
    GUESS_OR_TURN_HEADING = """number attempt try move code word digits combination
        число попытка número intento 数字 숫자"""
    PLAYER_HEADING = "player who name game"
    # These head a count, but not the same one everywhere: `correct` may be the bulls, or the total.
    VAGUE_HEADING = "exact near close correct right wrong misplaced partial place position total"

    @property
    def members(self) -> list[str]:
        # A tab is a member of some classes, so `split()` will not do.
        return [member for member in self.replace("\n", " ").split(" ") if member]


PROMPT_WORDS = (Word.TURN, Word.GUESSING, Word.PROMPTING)
