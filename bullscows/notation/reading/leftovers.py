"""What becomes of each line that is no part of a guess with its score. It goes by shape."""

from collections import Counter
from dataclasses import dataclass, field

from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import Score
from bullscows.notation.grammar.framing import Scoring, holds_score, scoring_of
from bullscows.notation.grammar.guesses import Cut, is_plain_label
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import Shape, Tokens, has, spelled, starts_with, words_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Given, Meaning
from bullscows.notation.reading.doubts import with_other_count_in_doubt
from bullscows.notation.reading.passages import Passage, Turn
from bullscows.notation.reading.turns import Turns

# docs/answers.md prints these lists.
_WIN = Phrases(
    "congratulations|congrats|correct",
    "you|youve [have] win|won [the] [game]",
    "you|youve [have] found|got|guessed|cracked it|right|correctly",
    "you|youve [have] found|got|guessed|cracked the [secret|right|correct] number|code|word",
)
_HOW_SOON = Phrases("in|after NUMBER TURN", "it took [you] NUMBER TURN")
_SECRET = Phrases("secret|hidden|solution|answer", "number|code|word is|was")
_TURNED_DOWN = Phrases(
    "invalid|must|cannot|unique|different|repeats|repeated|duplicate|duplicates",
    "too short|long",
    "please enter",
)


@dataclass
class Sorted:
    """The turns in order, each an answer or a question; and the three kinds of skipped line."""

    turns: list[Turn] = field(default_factory=list)
    prose: list[Passage] = field(default_factory=list)
    secrets: list[Passage] = field(default_factory=list)
    turned_down: list[Passage] = field(default_factory=list)


def sorted_out(found: Turns, game: Given) -> Sorted:
    result = Sorted()
    loose = list(found.head)
    secrets = _which_tell_secret(found)
    last_guess = max((at for at, is_secret in enumerate(secrets) if not is_secret), default=None)
    for at, turn in enumerate(found.turns):
        if secrets[at]:
            result.secrets.append(turn.passage)
        elif _was_turned_down(turn, game):
            turn = turn.taking(turn.others[:1])
            result.turned_down.append(turn.passage)
        else:
            turn = _with_win(turn) if at == last_guess else turn
            turn = with_other_count_in_doubt(turn) if turn.scoring else _with_all_lines(turn)
            result.turns.append(turn)
        loose += turn.others
    top = found.turns[0].passage.first if found.turns else 0
    openings = Counter(line.tokens[0] for line in loose)  # A prompt comes again.
    for line in sorted(loose, key=lambda line: line.first):
        is_legend = line.first < top and _may_be_legend(line.tokens)
        if holds_score(line.tokens, game.length or MAX_LENGTH) and not is_legend:
            result.turns.append(Turn(line, None, []))
        elif openings[line.tokens[0]] == 1 and (cut := _scored_guess(line, game)):
            doubt = "this may be a prompt or an answer", "write it like 'word 0 1'"
            result.turns.append(Turn(line, cut, []).doubted(*doubt))
        else:
            result.prose.append(line)
    result.turns.sort(key=lambda turn: turn.passage.first)
    return result


def _scored_guess(line: Passage, game: Given) -> Cut | None:
    """The guess of a line like `word 01`, which was taken for a prompt."""
    cuts = [] if line.tokens[-1].is_a(":") else line.cuts(game.symbols or "", game.palette)
    scored = (cut for cut in cuts if scoring_of(cut.rest, len(cut.guess), None))
    return next((cut for cut in scored if game.allows(cut.guess)), None)


def _may_be_legend(line: Tokens) -> bool:
    """Above the first guess, `Bagels`, `> 10` or `Pico: one digit is misplaced` scores nothing."""
    explains_name = has(line, Word.LONG_NAME, "bagels") and has(line, Word.SYMBOL_NOUN)
    return explains_name or len(words_of(line)) == 1


def _which_tell_secret(found: Turns) -> list[bool]:
    """For each turn, whether it is the secret. A guess with no label has the line above for one."""
    above = [found.head, *(turn.others for turn in found.turns)]
    labelled = [
        (turn, turn.label if words_of(turn.label) or not lines else lines[-1].tokens)
        for turn, lines in zip(found.turns, above, strict=False)
    ]
    prompts = {spelled(label) for turn, label in labelled if turn.scoring and not _wins(turn)}
    return [
        _tells_secret(turn, label) and spelled(label) not in prompts for turn, label in labelled
    ]


def _tells_secret(turn: Turn, label: Tokens) -> bool:
    if turn.fault or not _SECRET.occur_in(label) or has(label, Word.GUESSING, "your"):
        return False
    if turn.scoring:
        return _wins(turn) and label == turn.label
    return not starts_with(turn.rest, Shape.WORD) and not holds_score(turn.rest, len(turn.guess))


def _was_turned_down(turn: Turn, game: Given) -> bool:
    """Whether a guess has a flaw that we can see, and a complaint in place of a score."""
    if turn.scoring or turn.fault or not turn.cut:
        return False
    guess, reply = turn.guess, turn.taking(turn.others[:1]).rest
    is_flawed = not game.allows(guess) or len(set(guess)) < len(guess) or guess[0] == "0"
    return is_flawed and _TURNED_DOWN.occur_in(reply) and not holds_score(reply, len(guess))


def _with_all_lines(turn: Turn) -> Turn:
    """An unscored turn with each line that may be its score: all but prompts like `Round 2`."""
    lines = [line for line in turn.others if not _is_prompt(line.tokens)]
    return turn if turn.passage.is_whole else turn.taking(lines)


def _is_prompt(line: Tokens) -> bool:
    return has(line, Word.TURN) and is_plain_label(line)


def _with_win(turn: Turn) -> Turn:
    """The turn as all bulls, if what follows its guess is just phrases for a win."""
    won = turn if words_of(turn.rest) else turn.taking(turn.others[:1])
    words = _HOW_SOON.removed_from(words_of(won.rest))
    says_so = words and not _WIN.removed_from(words) and not has(won.rest, "?")
    if turn.scoring or not (turn.cut and says_so):
        return turn
    return won._replace(scoring=Scoring((Meaning(Score(len(turn.guess), 0)),), won.rest))


def _wins(turn: Turn) -> bool:
    return bool(turn.scoring and turn.scoring.meanings[0].score.bulls == len(turn.guess))
