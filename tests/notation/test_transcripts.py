"""What other programs and people put around the answers. All these notes are model-labelled."""

import pytest

from bullscows.core.errors import InputError
from tests.notation.reading import read_arguments, read_file, read_reply

TWO = "3162 1 1, 3507 2 0"


def read(text, **options):
    answers = read_file(text.encode(), **options).answers
    return ", ".join("{} {} {}".format(*answer) for answer in answers)


def warnings(text):
    return " ".join(read_file(text.encode()).warnings)


@pytest.mark.parametrize(
    "prompt", ["$", "%", ">>>", "❯", "λ", "ann@box:~$", "C:\\>", "pegs>", "[bot]", "[12:00:01]"]
)
def test_every_line_starts_with_a_prompt(prompt):
    lines = ["Type a number: 3162", "That has 1 bull and 1 cow", "Type a number: 3507", "2A0B"]
    assert read("\n".join(f"{prompt} {line}" for line in lines)) == TWO


@pytest.mark.parametrize("command", ["$ ./bulls", "$ bulls", "$ python3 game.py -n 4"])
def test_the_command_that_started_the_game(command):
    assert read(f"{command}\n3162 1 1\n3507 2 0") == TWO
    assert read(f"{command}\nGuess: crane\n1 bull") == "crane 1 0"


@pytest.mark.parametrize("symbols", [None, "123456"])
@pytest.mark.parametrize("typed", ["pegs> t 1 1 2 3", "mm> g 1123", "(game) try 1 1 2 3"])
def test_a_command_word_before_the_guess(typed, symbols):
    assert read(f"{typed}\nblack: 1 white: 2", symbols=symbols) == "1123 1 2"


@pytest.mark.parametrize("noun", ["marker", "pin", "key peg", "sticker"])
def test_any_noun_for_a_peg(noun):
    assert read(f"1123 - 1 black {noun}, 2 white {noun}s") == "1123 1 2"
    assert read(f"1123 - black {noun}s: 1, white {noun}s: 2") == "1123 1 2"
    assert read(f"1123 - one red {noun}") == "1123 1 0"


@pytest.mark.parametrize("word", ["maybe", "missing", "wrong", "green", "or more"])
def test_a_word_that_may_change_a_count_is_no_noun(word):
    with pytest.raises(InputError, match="cannot read"):
        read(f"1123 - 1 black {word}")


@pytest.mark.parametrize(
    ("clue", "score"),
    [
        ("not one digit is right, anywhere", "0 0"),
        ("sadly, none at all is correct", "0 0"),
        ("two digits are right, in any case wrongly placed", "0 2"),
        ("one digit is in fact right, but it is somewhere else", "0 1"),
        ("one digit is actually correct and is placed in the right spot", "1 0"),
    ],
)
def test_words_that_add_nothing_to_a_clue(clue, score):
    assert read(f"531: {clue}") == f"531 {score}"


@pytest.mark.parametrize("label", ["* Try 1: ", "1. ", ""])
def test_a_word_then_a_field_for_its_score(label):
    text = f"{label}lace Result: 1B 0C (only one left in place)"
    assert (read(text), warnings(text)) == ("lace 1 0", "")
    assert read(f"{label}lace Result: WW") == "lace 0 2"


def test_a_second_count_is_no_guess():
    assert read("1. lamp: Bulls: 3\nCows: 0\n2. lace: Bulls: 2\nCows: 0") == "lamp 3 0, lace 2 0"


def test_a_greeting_does_not_take_the_score_of_a_word():
    assert read("Welcome!\nGuess: lamp\nNot quite!\n1 bull") == "lamp 1 0"


@pytest.mark.parametrize(
    "title", ["My code is ready: **** (digits 0-9).", "Secret: XXXX", "Pick a code (1000-9999)"]
)
def test_a_masked_secret_and_a_range(title):
    assert read(f"{title}\n> 3162\n1 bull, 1 cow") == "3162 1 1"


@pytest.mark.parametrize(
    "line",
    [
        *("Hidden number: 3581", "DEBUG secret=3581", "Secret: [3, 5, 8, 1]", "Answer: 3581"),
        *("(psst, the code is 3 5 8 1)", "Game over! The number was 3581.", "Solution = 3581"),
        *("Computer's number: 3581", "Number to guess: 3581", "Ann, enter your secret: 3581"),
    ],
)
@pytest.mark.parametrize("form", ["{}\n3162 1 1\n3507 2 0", "3162\n1A1B\n3507\n2A0B\n{}"])
def test_a_line_that_tells_the_secret_is_no_answer(form, line):
    assert read(form.format(line)) == TWO
    assert "it tells the secret" in warnings(form.format(line))


def test_the_secret_takes_no_score():
    assert read("3162 1 1\nThe secret is 3581\nYou win!") == "3162 1 1"
    assert read("Secret: 3581\n3162", secret="3581") == "3162 1 1"
    assert read("Secret: 3581\n3162\n1A1B\nSecret: 3581\n3507\n2A0B") == TWO


@pytest.mark.parametrize("prompt", ["Secret code:", "Guess the secret:", "Answer:"])
def test_a_prompt_may_speak_of_the_secret(prompt):
    assert read(f"{prompt} 3162\n1A1B\n{prompt} 3507\n2A0B") == TWO
    with pytest.raises(InputError, match="3507 xo"):
        read(f"{prompt} 3162\n1A1B\n{prompt} 3507\nxo")


@pytest.mark.parametrize(
    "refused",
    [
        "Your guess: 35\nThat is too short.\nYour guess: 350\nThat is too short.",
        "Your guess: 3362\nDigits must be unique.",
        "Your guess: 3362\nInvalid.\nYour guess: 12\nPlease enter 4 digits.",
        "Your guess: 12a4\nInvalid input",
        "Your guess: 35071\nToo long! Enter a number between 1000 and 9999",
        "Your guess: 35\nZu kurz.",
        "3362 is not allowed",
    ],
)
def test_a_guess_that_the_program_turned_down(refused):
    text = f"Your guess: 3162\n1A1B\n{refused}\nYour guess: 3507\n2A0B"
    assert read(text) == TWO
    assert "turned down" in warnings(text)


@pytest.mark.parametrize(
    "unread",
    [
        "Your guess: 3362\nWrong, try again.",
        "Your guess: 3362\nEnter 4 unique digits:",
        "Enter a 4-digit number: 3362 xo",
        "Your guess: 3362\nTreffer: 1\nWeiter so",
    ],
)
def test_a_guess_with_no_clear_refusal_is_not_skipped(unread):
    with pytest.raises(InputError, match="3362"):
        read(f"Your guess: 3162\n1A1B\n{unread}\nYour guess: 3507\n2A0B")


def test_a_prompt_does_not_turn_down_the_greeting():
    with pytest.raises(InputError, match="cannot read"):
        read("Welcome!\nEnter a 4-digit number: 3-6: (0, 2)")


def test_a_word_at_the_prompt_needs_a_score_unless_it_is_a_command():
    assert read("Guess: lamp\n1 bull\nGuess: quit\nBye now") == "lamp 1 0"
    with pytest.raises(InputError, match="lace"):
        read("Guess: lamp\n1 bull\nGuess: lace\nNot bad at all")


@pytest.mark.parametrize(
    "line",
    [
        *("Congratulations!", "Correct! You guessed the number in 5 tries.", "You win! Again?"),
        *("You've cracked the code in 3 attempts", "Congratulations! You guessed 3162 in 4 moves"),
    ],
)
def test_a_win(line):
    assert read(f"Your guess: 3162\n{line}") == "3162 4 0"


@pytest.mark.parametrize(
    "line",
    [
        *("Congrats, you are getting closer!", "Congratulations, keep going", "You got it close"),
        *("You found it hard?", "Congrats, good guess", "Correct! So far."),
    ],
)
def test_praise_is_no_win(line):
    with pytest.raises(InputError, match="3162"):
        read(f"Your guess: 3162\n{line}")


@pytest.mark.parametrize(
    "guess", ["31__", "31??", "31**", "31..", "31--", "__31", "--31", "3_1_", "3 1 _ _", "316_"]
)
def test_a_guess_with_blanks_is_not_a_shorter_one(guess):
    with pytest.raises(InputError, match="cannot read"):
        read(f"{guess}: 1,0")


@pytest.mark.parametrize(
    "text",
    [
        *("crane GY-BY", "crane: G Y - B Y", "crane 🟩🟨⬛⬛🟨\nslate ⬛⬛⬛⬛⬛", "crane 20100"),
        *("CRANE\n🟩🟨⬛⬛🟨", "Wordle 1,234 3/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "crane 🟢🟡⚫⚫🟡"),
        *("crane: green yellow gray gray green", "1234 🟨⬛🟩⬛", "crane GGY--\nslate 1 0"),
    ],
)
def test_a_game_that_marks_each_letter_is_not_ours(text):
    with pytest.raises(InputError, match=r"Wordle.*does not play such games"):
        read(text)


def test_marked_letters_in_arguments_and_replies():
    for arguments in (["crane", "GY-BY"], ["crane:GY-BY"], ["crane GY-BY"]):
        with pytest.raises(InputError, match="Wordle"):
            read_arguments(arguments)
    with pytest.raises(InputError, match="Wordle"):
        read_reply("gy-by", "crane")


@pytest.mark.parametrize(
    ("pegs", "score"), [("⬛⬛⬜⬜⬜", "2 3"), ("🔴⚪", "1 1"), ("BBW--", "2 1"), ("⚫⚪⚪", "1 2")]
)
def test_pegs_are_not_marked_letters(pegs, score):
    assert read(f"crane {pegs}") == f"crane {score}"


@pytest.mark.parametrize(
    "ending",
    [
        *("The number is 3581\nCongratulations!", "Answer: 3581\nYou win!", "Correct code: 3581"),
        *("Solution: 3581 (4 bulls)", "3581 was the secret", "The secret number is\n3581"),
        *("The right number is 3581. Better luck next time.", "Generated: 3581"),
    ],
)
@pytest.mark.parametrize("game", ["3162 1 1\n3507 2 0", "Guess: 3162\n1A1B\nGuess: 3507\n2A0B"])
def test_the_secret_after_a_game_is_no_winning_guess(game, ending):
    assert read(f"{game}\n{ending}") == TWO
    assert "it tells the secret" in warnings(f"{game}\n{ending}")


@pytest.mark.parametrize(
    "text",
    [
        "Guess: 3162\n1A1B\nGuess: 3581\nCongratulations! The number is 3581",
        "Guess: 3162\n1A1B\nYour final answer: 3581\nYou win!",
        "Answer: 3162\n1A1B\nAnswer: 3581\nYou win!",
        "Secret code:\n3162\n1A1B\nSecret code:\n3581\nYou win!",
        "I guessed 3162: 1B1C\nThen I chose 3581: 4B0C",
    ],
)
def test_a_winning_guess_is_no_secret(text):
    assert read(text) == "3162 1 1, 3581 4 0"


@pytest.mark.parametrize(
    "text",
    [
        *("Guess: 3162\nCorrect code: 3581", "3162 1 1\nThen I chose 3507\nxo"),
        *("Secret code: 3162\n1 0", "Welcome!\nSecret code: lamp\n1A1B"),
        *("Ich rate lamp\nErgebnis: 1A1B", "lamp\nErgebnis: 1A1B"),
        *("3162\nNot 1 bull and 1 cow", "3162\nYou need 3 bulls and 1 cow"),
    ],
)
def test_a_doubtful_score_is_not_guessed_at(text):
    with pytest.raises(InputError):
        read(text)


def test_one_word_with_its_score_under_a_title():
    assert read("My word game\nlamp: 1A1B") == "lamp 1 1"
    assert read("Sunday with Ann\nlamp: 1A1B", length=4) == "lamp 1 1"


@pytest.mark.parametrize("opening", ["That makes", "I count", "We see", "Outcome:"])
@pytest.mark.parametrize("prompt", ["Guess:", "?"])
def test_any_words_before_both_counts(prompt, opening):
    assert read(f"{prompt} 3162\n{opening} 1 bull & 1 cow") == "3162 1 1"


@pytest.mark.parametrize(
    "score",
    ["1 small black tack, 2 small white tacks", "1 black ball + 2 white balls", "only 1B2W"],
)
def test_pegs_in_other_words(score):
    assert read(f"1123: {score}") == "1123 1 2"


@pytest.mark.parametrize(
    "clue",
    [
        "basically two digits are right this time, but clearly misplaced",
        "two digits occur in the code, but in other positions, I'm afraid",
    ],
)
def test_more_idle_words(clue):
    assert read(f"246: {clue}") == "246 0 2"


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("3355", "Digits may not be used twice."),
        ("3355", "Each digit can only be used once."),
        ("3355", "All four digits have to be different."),
        ("0357", "The number cannot start with 0."),
        ("3162", "You have tried that already."),
        ("35", "Huh? Try again."),
    ],
)
@pytest.mark.parametrize("prompt", ["Guess:", ">"])
def test_other_words_that_turn_a_guess_down(prompt, typed, reply):
    assert read(f"{prompt} 3162\n1A1B\n{prompt} {typed}\n{reply}\n{prompt} 3507\n2A0B") == TWO


@pytest.mark.parametrize("score", [": 1A1B", "\n1 1", "\nBulls: 1\nCows: 1"])
def test_a_prompt_that_names_the_secret_under_a_title(score):
    text = f"Welcome!\nSecret code: 316{score}\nSecret code: 350{score}"
    assert read(text) == "316 1 1, 350 1 1"


def test_words_that_may_introduce_a_score_are_guesses_too():
    assert read("Answer: lamp 0 1\nAnswer: only 1 0") == "lamp 0 1, only 1 0"


def test_a_score_of_four_signs_is_not_the_next_word():
    assert read("Bulls and cows\nAnswer: lamp\nResult: 1B0C") == "lamp 1 0"
