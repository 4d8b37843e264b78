"""Any list reads back as it was written, and any input is either read or refused."""

from hypothesis import assume, given
from hypothesis import strategies as st

from bullscows.core.errors import InputError
from bullscows.core.rules import DIGITS, LETTERS, Answer, score
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, SPELLINGS
from tests.notation.reading import read_arguments, read_file, read_reply


@st.composite
def answer_lists(draw, shortest=2):
    length = draw(st.integers(shortest, 10))
    guesses = st.text(draw(st.sampled_from([DIGITS, LETTERS])), min_size=length, max_size=length)
    scores = [(b, c) for b in range(length + 1) for c in range(length + 1 - b)]
    pairs = draw(st.lists(st.tuples(guesses, st.sampled_from(scores)), min_size=1, max_size=6))
    return tuple(Answer(guess, *score) for guess, score in pairs)


def can_be_glued(answer):
    """Ten needs two figures, and `try 10` may be a prompt."""
    is_prompt = any(answer.guess in words.members for words in PROMPT_WORDS)
    return max(answer.score) < 10 and not is_prompt


@st.composite
def named_formats(draw):
    form = draw(st.sampled_from(["{count}{name}", "{count} {name}", "{name}={count}"]))
    parts = [
        form.format(count=f"{{{role}}}", name=draw(st.sampled_from(names.split())))
        for role, names in enumerate(draw(st.sampled_from(SPELLINGS)))
    ]
    return draw(st.sampled_from([" ", ", "])).join(draw(st.permutations(parts)))


score_formats = named_formats() | st.sampled_from(
    ["{0} {1}", "{0},{1}", "{0}-{1}", "{0}/{1}", "({0}, {1})", "{0}{1}", "+{0} -{1}", "-{1} +{0}"]
)
numberings = st.sampled_from(["", "{}. ", "{}) ", "- "])
gaps = st.sampled_from([" ", ": ", ", ", ";", "\t", " | ", " -> ", " – ", "="])
fragments = st.lists(
    st.sampled_from(
        [
            *"0123abc -+,;|\t\n#.:=\"'()①б",
            *("0123", " 1 2", "1A", "2B", "cow", "guess", "bulls", "cows", "result", "no", "  "),
        ]
    ),
    max_size=24,
).map("".join)


@given(
    answer_lists(),
    score_formats,
    numberings,
    gaps,
    st.sampled_from([str, str.upper]),
    st.sampled_from(["\n", "\r\n", ".\n\n", " # hm\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_a_written_list_reads_back(answers, score, numbering, gap, case, line_end, encoding):
    assume(score != "{0}{1}" or all(map(can_be_glued, answers)))
    lines = [
        case(numbering.format(turn) + answer.guess + gap + score.format(*answer.score))
        for turn, answer in enumerate(answers, 1)
    ]
    assert read_file(line_end.join(lines).encode(encoding)).answers == answers
    assert read_arguments(lines).answers == answers


@given(answer_lists(shortest=3), score_formats, numberings, gaps, st.sampled_from(" ,-\t"))
def test_spaced_guesses_are_never_misread(answers, score, numbering, gap, space):
    assume(score != "{0}{1}" or all(map(can_be_glued, answers)))
    data = "\n".join(
        numbering.format(turn) + space.join(answer.guess) + gap + score.format(*answer.score)
        for turn, answer in enumerate(answers, 1)
    ).encode()
    assert read_file(data, length=len(answers[0].guess)).answers == answers
    try:
        assert read_file(data).answers == answers
    except InputError as refusal:
        assert "the guess can be" in str(refusal)


@given(answer_lists(shortest=1))
def test_the_games_own_lines_read_back(drawn):
    secret = drawn[0].guess
    answers = tuple(Answer(guess, *score(secret, guess)) for guess, _, _ in drawn[1:] or drawn)
    text = "".join("{} {} {}\n".format(*answer) for answer in answers)
    assert read_file(text.encode()).answers == answers
    if len(answers[0].guess) > 1:
        assert read_arguments(text.split()).answers == answers


@given(
    answer_lists(),
    st.permutations(["turn", "guess", "bulls", "cows", "left"]),
    st.sampled_from([",", ";", "\t", " | ", "   ", " "]),
)
def test_a_table_reads_back_in_any_order(answers, columns, delimiter):
    rows = [{"turn": turn, "left": 40} | a._asdict() for turn, a in enumerate(answers, 1)]
    lines = [columns, *([str(row[column]) for column in columns] for row in rows)]
    assert read_file("\n".join(map(delimiter.join, lines)).encode()).answers == answers


@given(fragments | st.text(), st.binary())
def test_anything_is_read_or_refused(text, data):
    for read in (
        lambda: read_file(data).answers,
        lambda: read_file(text.encode()).answers,
        lambda: read_file(f"# guess,cows,bulls\n{text}".encode()).answers,
        lambda: read_arguments(text.split(" ")).answers,
        lambda: [read_reply(text, "012", symbols=DIGITS, earlier=[text[::-1]])],
    ):
        try:
            answers = read()
        except InputError as refusal:
            assert all(line.isprintable() for line in str(refusal).split("\n"))
        else:
            assert len({len(answer.guess) for answer in answers}) <= 1
            assert all(0 <= a.bulls <= a.bulls + a.cows <= len(a.guess) for a in answers)
