"""Every word and mark that the reader knows, in lower case. This module is only data."""

from enum import StrEnum, unique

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
    QUOTE = "\" '"
    OPENING = "( ["
    CLOSING = ") ]"
    BULLET = "- * >"
    BLANK = "_ . - ? *"  # In a guess, a place that is left open.
    CELL_BORDER = "\t , ; |"
    WALL = "\t ; |"  # A border that is never a part of a number.
    SEPARATOR = "\t , ; | / -"  # Between two symbols of a guess, or two counts.
    PROMPT_SIGN = "> $ λ ❯ › ▶ ➤"
    PROMPT_END = ": ? . )"
    DOUBTFUL_MARK = "+ ? * % < >"  # With one of these, the words beside it are not the whole score.
    SQUARE = "🟩 🟨 🟧 🟦 🟥 🟪 🟫"

    # Scores

    NAME = " ".join(_NAMES)
    LONG_NAME = " ".join(name for name in _NAMES if len(name) > 1 or name in "●○볼")
    PEG_NAME = "black blacks ● w white whites ○ red reds"
    PEG_COLOUR = "black white red"
    PEG = """peg pegs pin pins marker markers key keys dot dots counter counters chip chips token
        tokens bead beads stone stones flag flags nail nails stick sticks tack tacks"""
    PEG_ADJECTIVE = "small little tiny scoring feedback"
    NOTHING = "none nothing zero bagel bagels out nada ничего нет 낫싱 아웃 なし 无 無"
    AND = "and y и と 和"
    NUMERAL = " ".join(NUMERALS)
    HEDGE = """maybe perhaps possibly probably or not never least most more less fewer extra missing
        short over under about almost nearly except unless unsure think twice times left lost gone
        total too wait oops"""
    # These may introduce a score: `You have`, `Result:`.
    TELLING = """you your youve guess have has had got get gets gives gave scored scores found that
        thats this there is are was with how many number of output enter and which me contains
        sorry"""
    # So may these, where the guess is of digits. In a game of letters they may be guesses.
    TELLING_OF_DIGITS = "just only makes earns earned receive received yields"

    # Clues. `clues` has the phrases that they make.

    ZERO = "no none nothing neither"
    ARTICLE = "a an"
    ALL = "all everything every each"
    ANOTHER = "another second"
    OTHER = "other others else rest remaining third"
    RIGHT = """right correct correctly well good proper properly rightly perfectly valid same
        present match matches matched"""
    WRONG = "wrong wrongly incorrect incorrectly badly bad improperly ill mis"
    PLACE = """place places placed placement position positions positioned spot spots location
        locations located slot slots order"""
    MISPLACED = "misplaced elsewhere"
    THE_CODE = "code combination password passcode pin answer solution secret"
    IN = "in at on"
    NOT = "not isnt arent"
    # These show that the next count is a part of the one before: `two are right, but only one`.
    NARROWING = "but only just them which those though although however yet of"
    JOINING = "and with while"
    SYMBOL_NOUN = """number numbers digit digits letter letters color colors colour colours peg pegs
        piece pieces symbol symbols value values figure figures numeral numerals character
        characters"""
    # These add nothing to a clue, wherever they stand.
    IDLE = """the is are was were it its they their these this that there here own single exactly
        also too has have you got belongs appear appears sits theyre anywhere anyway anyhow
        whatsoever actually really indeed still simply sadly unfortunately alas sorry definitely
        certainly completely totally entirely absolutely precisely respective nevertheless
        nonetheless again already now even basically obviously clearly plainly evidently honestly
        frankly surely truly literally essentially merely purely utterly
        luckily unluckily fortunately happily regrettably interestingly naturally otherwise
        altogether overall occur occurs belong exist exists sit stand stands lie lies be been
        being do does hmm oh"""

    # Labels and prompts

    TURN = "guess try turn round move attempt step row no ход попытка intento turno"
    # The words of a label or a prompt that name no player.
    ASKING = """guess guesses guessed try tried turn round move attempt step row no clue clues hint
        hints code number digit digits letter word enter entered input type make take give what
        whats please now next new another again last final best you your me a an the is was of to
        for first second third fourth fifth sixth seventh eighth ninth tenth st nd rd th wrong sorry
        nope ok then so lets ii iii iv vi vii viii ix ход попытка intento turno"""
    # With one of these, a prompt that speaks of the secret asks for a guess at it.
    INVITING = """guess guesses guessed try attempt enter input type give find crack what whats
        your"""
    # At a prompt, these are no guess unless they get a score.
    COMMAND = "quit exit stop help hint yes"
    FIRST_PERSON = "i me my"
    SECOND_PERSON = "you your"
    PLAYER = "player team p"

    # Prose

    SECRET = "secret hidden solution mystery psst cheat spoiler debug"
    GAME = "game games puzzle notes match round mastermind jotto"  # A title has one of these.
    CODE_NOUN = "number code word answer combination password pin key digits sequence pattern"
    # What a number in prose may count, if not bulls or cows.
    COUNTED = """guess guesses guessed try tries tried trial trials attempt attempts turn turns
        round rounds move moves chance chances life lives second seconds possible possibility
        possibilities candidate candidates code codes left"""
    NUMBERED = "clue clues hint hints player players step steps ход попытка"
    SYMBOLS = "digit digits letter letters"
    PRAISE = "congrats congratulation congratulations correct"
    CHEER = """well done nice good great job that thats is it you youve have the my secret right in
        took after"""  # These may stand beside the praise for a win, and say nothing else.
    SOLVED = "got found guessed cracked solved broke"
    # With one of these, a line that sounds like a win may be a lesser score.
    NO_WIN = """not if no but almost nearly close closer wrong incorrect digits letters isnt arent
        didnt dont havent cant wont wasnt"""
    # A program says these of a guess that it will not score.
    REJECTING = """invalid illegal error malformed duplicate duplicates duplicated repeat repeats
        repeated repeating"""
    COLOUR = "red green blue yellow orange purple pink brown"
    MONTH = "jan feb mar apr янв фев мар апр ene abr"

    # Headers

    SCORE_HEADING = """result results score answer response reply feedback hint clue grade outcome
        verdict evaluation rating результат ответ счёт счет resultado respuesta pista
        结果 結果 提示 결과 판정 判定"""
    TURN_HEADING = "no n nr num turn round row step номер turno ronda 序号 次数 번호 회차 回数"
    GUESS_HEADING = """guess guesses догадка вариант предположение conjetura suposición jugada
        猜测 猜測 猜 추측 予想 推測 コール"""
    GUESS_OR_TURN_HEADING = """number numbers attempt attempts try move code word digits combination
        input число числа попытка ход код слово número numero intento código codigo
        数字 數字 号码 號碼 숫자 시도 입력 回答"""
    PLAYER_HEADING = "player who name"
    # These head a count, but not the same one everywhere: `correct` may be the bulls, or the total.
    VAGUE_HEADING = """exact near close correct right wrong misplaced partial place placed position
        positions total"""
    # These make a line a title and not a header, as in `Guess the number`.
    TITLE_WORD = "the a an my our your his her of for from with in on at to by is was it i so"

    @property
    def members(self) -> list[str]:
        # A tab is a member of some classes, so `split()` will not do.
        return [member for member in self.replace("\n", " ").split(" ") if member]
