"""A paper game is one game, whichever way its answers arrive."""

import random
import shlex

import pytest

from tests.brute import marks

COLOURS = ["red", "green", "blue", "yellow"]
GAMES = [
    (["--no-repeats"], ["4271", "0123", "4567", "8901", "2468", "1357", "9035"]),
    (["--words", "--length", "5"], ["crane", "right", "slate", "place", "moist", "lunch"]),
    (["--colors", "4"], [(COLOURS * 2)[at : at + 4] for at in range(4)] + [["red"] * 4]),
]
SCORES = [
    lambda bulls, cows: f"{bulls} {cows}",
    lambda bulls, cows: f"{bulls} bulls {cows} cows",
    lambda bulls, cows: f"{bulls}A{cows}B",
    lambda bulls, cows: f"= {bulls} black, {cows} white",
]


def saved(run):
    return [tuple(move.values())[1:] for move in run("show", "--json").json["moves"]]


def understood(result):
    return [tuple(answer.values()) for answer in result.json_lines[-1]["answers"]]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(24))
def test_every_way_in_reads_the_same_answers(run, game_path, seed):
    chance = random.Random(seed)
    (options, codes), write = GAMES[seed % 3], SCORES[seed % 4]
    secret, *guesses = chance.sample(codes, 4)
    truth, lines = [], []
    for guess in guesses:
        names = [guess] if isinstance(guess, str) else guess
        truth.append((",".join(names), *marks(tuple(secret), tuple(guess))))
        lines.append(f"{' '.join(names)} {write(*truth[-1][1:])}")
    notes = "\n".join(lines)

    assert understood(run("solve", *lines, *options, "--json")) == truth
    assert understood(run("solve", "-", *options, "--json", input=notes)) == truth
    assert understood(run("solve", "-i", *options, "--json", input=notes)) == truth
    assert understood(run("solve", *lines[0].split(), *options, "--json")) == truth[:1]
    run("new", "--paper", *lines[0].split(), *options)
    for line in lines[1:]:
        chance.choice(
            [
                lambda line: run("guess", *line.split()),
                lambda line: run("guess", line),
                lambda line: run("guess", input=line),
                lambda line: run("solve", "-i", "-f", game_path, input=line),
            ]
        )(line)
    assert saved(run) == truth
    listed = run("show", "--answers").out
    assert run("solve", "-", "--json", input=listed).json == run("solve", "--game", "--json").json


@pytest.mark.parametrize(
    "start",
    [
        ["--order", "cows-bulls", "0123:2,0"],
        ["notes.csv"],
    ],
)
def test_the_order_is_saved_and_output_keeps_its_own(run, tmp_path, start):
    (tmp_path / "notes.csv").write_text("Guess,Cows,Bulls\n0123,2,0\n")
    run("new", "--paper", *start)
    assert run("guess", "4567:1,0").out == "4567 0 1\n"
    run("solve", "-i", "--game", input="8901 1 0\n")
    assert saved(run) == [("0123", 0, 2), ("4567", 0, 1), ("8901", 0, 1)]


def test_the_order_outlives_a_mend_and_a_change_of_rules(run, shell):
    run("new", "--paper", "--order", "total-bulls")
    slip = run("guess", "1234:0,0", "5678:1,0", "7890:3,1")
    *_, mend = slip.err.splitlines()
    [wider] = [line for line in slip.err.splitlines() if "new --paper" in line]
    before = saved(run)
    assert (shell(wider).code, saved(run)) == (0, before)
    assert shell("bullscows show --answers | bullscows new --paper --repeats -").code == 0
    assert run("guess", "9999:2,2").out == "9999 2 0\n"
    assert "Changed answer" in shell(mend).err


@pytest.mark.parametrize("turns", [["0123 +-", "4567 -"], ["4567 -", "0123 +-"]])
def test_a_lone_dash_is_a_cow_among_pegs_whichever_comes_first(run, turns):
    run("new", "--paper", "--no-repeats")
    for turn in turns:
        run("guess", *turn.split())
    assert sorted(saved(run)) == [("0123", 1, 1), ("4567", 0, 1)]


def test_a_dash_that_was_mended_or_taken_back_is_not_read_again(run):
    run("new", "--paper", "--no-repeats", "4567", "-", "5678", "-", "6789", "-")
    run("guess", "4567:0,0")
    run("undo", "6789")
    run("guess", "0123", "+--")
    assert saved(run) == [("4567", 0, 0), ("5678", 0, 1), ("0123", 1, 2)]


def test_what_b_has_meant_is_saved(run):
    run("guess", "0123", "1A1B")
    assert run("guess", "4567", "1B").out == "4567 0 1\n"


def test_the_dialogue_with_a_file_starts_the_saved_game_and_goes_on_with_it(run, game_path):
    talk = "solve", "-i", "-f", game_path, "--repeats"
    run(*talk, "0123:0,2", input="4567 1 1\n")
    run(*talk, "0123:0,2", input="4271 4 0\n")
    assert (len(saved(run)), run("show", "--status").out) == (3, "won\n")
    run(*talk, input="0 0\n")
    assert (len(saved(run)), len(run("history", "--json").json)) == (1, 1)


@pytest.mark.parametrize(
    ("first", "options"),
    [
        (["new"], []),
        (["new", "--paper", "0123:1,1"], ["0123:0,2"]),
        (["new", "--paper", "0123:1,1"], ["--colors", "6", "--order", "cows-bulls"]),
    ],
)
def test_another_game_is_never_replaced_and_the_answers_can_be_taken_up(
    run, game_path, first, options
):
    run(*first)
    before = game_path.read_bytes()
    talk = run("solve", "-i", "--json", "-f", game_path, *options, input="1 0\n")
    assert "not saved" in talk.err and game_path.read_bytes() == before
    run(*shlex.split(talk.err.splitlines()[-1])[1:])
    assert run("solve", "--game", "--json").json == talk.json_lines[-1]


def test_the_dialogue_joins_a_game_in_its_order_or_brings_a_header(run, game_path, tmp_path):
    run("new", "--paper", "--order", "cows-bulls", "0123:2,0")
    run("solve", "-i", "-f", game_path, "0123:2,0", input="4567 1 0\n")
    (tmp_path / "notes").write_text("guess total bulls\n0123 2 0\n")
    run("solve", "-i", "-f", game_path, "notes", input="8901 2 2\n")
    assert saved(run) == [("0123", 0, 2), ("4567", 0, 1), ("8901", 2, 0)]


def test_a_dialogue_that_was_told_nothing_gives_way_to_the_next(run, game_path):
    run("solve", "-i", "-f", game_path)
    run("solve", "-i", "-f", game_path, "--length", 5, input="01234 0 2\n")
    assert saved(run) == [("01234", 0, 2)]


def test_a_first_answer_with_a_slip_is_refused_as_an_answer(run, game_path):
    run("guess", "0123", "1B").assert_refused(2, "B can be")
    run("guess", "0123", "5", "0").assert_refused(2, "more than 4")
    run("guess", "0 1 2 0").assert_refused(2, "repeats 0")
    assert not game_path.exists()


def test_spaced_colours_are_asked_for_their_score(run, terminal):
    run("new", "--paper", "--colors", 6)
    terminal("guess", "red", "blue", "blue", "pink").expect("or skip").type("1 1\n").finish()
    assert saved(run) == [("red,blue,blue,pink", 1, 1)]


def test_a_piped_dialogue_touches_no_file(run, game_path):
    assert run("solve", "-i", input="0 2\n").err == ""
    assert not game_path.exists()


def test_on_a_terminal_the_dialogue_is_the_saved_game(run, terminal):
    terminal("solve", "-i").expect("0123: ").type("0 2\n").expect("4235: ").type("\x04").finish()
    assert "bullscows solve -i" in terminal("guess", "4567", "1", "1").finish().out
    talk = terminal("solve", "-i").expect("1507: ").type("0 2\n").expect("7062: ")
    assert saved(run) == [("0123", 0, 2), ("4567", 1, 1), ("1507", 0, 2)]
    assert talk.type("quit\n").finish().code == 0


def test_a_new_score_is_asked_about_only_while_all_answers_fit(run, terminal):
    run("guess", "0123:0,0", "4567:1,1")
    kept = terminal("guess", "0123:1,0").expect("Change that").type("\n").finish()
    assert kept.code == 1 and "new --paper" in kept.out
    talk = terminal("solve", "-i").expect("Answer to").type("0123 1 0\n").expect("Change that")
    talk.type("n\n").expect("Answer to").type("quit\n").finish()
    assert saved(run)[0] == ("0123", 0, 0)
    terminal("guess", "4567:0,2").expect("Change that").type("y\n").expect("Changed").finish()
    run("guess", "4589:0,0")
    assert "Changed" in terminal("guess", "0123:0,2").finish().out


def test_the_next_game_is_offered_under_the_same_house_rules(run, terminal):
    run("new", "--paper", "--length", 3, "--repeats", "--attempts", 9, "--order", "cows-bulls")
    shown = terminal("guess", "112:0,3", columns=120).finish().out
    assert "new --paper --length 3 --repeats --attempts 9 --order cows-bulls" in shown


@pytest.mark.parametrize(
    ("command", "good"), [(["guess"], "4271"), (["score", "4271", "-"], "4271\n\x04")]
)
def test_a_typo_at_a_prompt_is_asked_again(run, terminal, command, good):
    run("new", "--secret", "4271")
    talk = terminal(*command).expect("uess: ").type("427\n").expect("427'").expect("uess: ")
    assert talk.type(f"{good}\n").finish().code == 0


def test_refusals_tell_the_truth(run):
    run("guess", "0123", "+1", "-2").assert_refused(2, "0123:+1-2")
    run("new", "--paper", "0123:0,2")
    run("resign")
    refusal = run("undo")
    assert refusal.code == 1 and "resigned" in refusal.err and "undo" not in refusal.err


def test_an_initial_that_two_colours_share_is_refused_alike_and_is_no_key(run):
    colours = "--colors", "red,blue,black,white"
    run("new", *colours)
    solo = run("guess", "r,b,w,w").err
    run("new", "--paper", *colours)
    for words in ["r,b,w,w:1,1"], ["b", "r", "w", "w", "1", "1"], ["rbww", "1B1W"]:
        run("guess", *words).assert_refused(2, solo.removesuffix(".\n"))
    assert "[blue] [black]" in run("show").out


def test_a_paper_game_that_is_not_over_is_reviewed_by_its_secret(run):
    run("guess", "0123:0,2", "4567:1,1")
    assert run("review", "--game").code == 1
    graded = run("review", "--game", "--secret", "4271")
    assert graded == run("review", "0123:0,2", "4567:1,1")
    wrong = run("review", "--game", "--secret", "4217")
    assert wrong.code == 3 and "win" not in wrong.err
    run("new", "--secret", "4271")
    run("guess", "0123")
    assert run("review", "--game", "--secret", "4271").code == 1
