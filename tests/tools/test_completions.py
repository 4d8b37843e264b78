"""The completion scripts, each at work in its own shell."""

import shlex

import pytest

from bullscows.cli.commands.completion import SCRIPTS
from bullscows.tools.checkout import ROOT
from tests.programs import needs

FOLDER = ROOT / "completions"
BASH, ZSH, FISH = (shlex.quote(str(FOLDER / name)) for name in SCRIPTS.values())
COMPINIT = "autoload -U compinit; compinit -u -D"

# What is typed before Tab, and the last word after it.
CASES = {
    "gu": "guess",
    "--vers": "--version",
    "-f new sim": "simulate",
    "--file=new sim": "simulate",
    "new --att": "--attempts",
    "new -d cr": "crazy",
    "-f solve duel --difficulty h": "hard",
    "new --difficulty=e": "--difficulty=easy",
    "simulate --strategy b": "best",
    "solve 0123:1,2 --exp": "--explain",
    "simulate --bot ./note": "./notes.txt",
    "completion z": "zsh",
    "-f note": "notes.txt",
    "show --file note": "notes.txt",
    "show --file=note": "--file=notes.txt",
    "solve note": "notes.txt",
    "review --json two": "two words.txt",
    # Nothing is offered for these.
    "guess note": "note",
    "new --seed note": "note",
    "solve --length note": "note",
    "show --expl": "--expl",
    "guess sim": "sim",
}


@pytest.fixture(autouse=True)
def some_files(tmp_path):
    (tmp_path / "notes.txt").touch()
    (tmp_path / "two words.txt").touch()


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("shell", "setup"),
    [
        pytest.param("bash --norc", f"source {BASH}", id="bash"),
        pytest.param("zsh -f", f"{COMPINIT}; source {ZSH}", id="zsh sourced", marks=needs("zsh")),
        pytest.param(
            "zsh -f",
            f"fpath+=({shlex.quote(str(FOLDER))}); {COMPINIT}",
            id="zsh autoloaded",
            marks=needs("zsh"),
        ),
    ],
)
def test_tab_completes_the_line(terminal, shell, setup):
    program, option = shell.split()
    screen = terminal(option, program=program, columns=400, env={"PS1": "ready> "})
    # In place of the command, which no completion may start, a function shows its last word.
    stand_in = 'bullscows() { for last; do :; done; echo "got <$last>"; }'
    screen.expect("ready> ").type(f"{setup}; {stand_in}; bullscows x\n").expect("got <x>")
    for typed in CASES:
        screen.expect("ready> ").type(f"bullscows {typed}\t\n").expect("got <").expect(">")
    shown = [text.partition(">")[0] for text in screen.text.split("got <x>")[1].split("got <")[1:]]
    assert dict(zip(CASES, shown, strict=True)) == CASES


@pytest.mark.parametrize(
    ("whole", "word", "offers"),
    [
        ("--difficulty=", "", "easy normal hard crazy"),
        ("--difficulty=h", "h", "hard"),
        ("--difficulty=h", "--difficulty=h", "--difficulty=hard"),
    ],
    ids=["bash 3.2", "bash 3.2, begun", "no = in COMP_WORDBREAKS"],
)
def test_bash_completes_a_value_that_is_not_split_from_its_option(shell, whole, word, offers):
    words = f"COMP_WORDS=(bullscows -f x duel {whole}); COMP_CWORD=4"
    script = f"source {BASH}; {words}; _bullscows bullscows '{word}' duel; echo ${{COMPREPLY[*]}}"
    assert shell(script).out == f"{offers}\n"


@needs("fish")
@pytest.mark.parametrize(("typed", "word"), CASES.items())
def test_fish_offers_the_word(run, typed, word):
    script = f"source {FISH}; complete -C {shlex.quote(f'bullscows {typed}')}"
    _, out, err = run("--no-config", "-c", script, program="fish")
    # fish adds looser matches after those that begin as typed.
    start = typed.split()[-1]
    offers = [line.partition("\t")[0] for line in out.splitlines() if line.startswith(start)]
    assert (offers or [start], err) == ([word], "")
