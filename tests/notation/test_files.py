import codecs
import re

import pytest

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES, MAX_GUESSES
from tests.notation.reading import read_file


def read(text, **options):
    answers = read_file(text.encode(), **options).answers
    return ", ".join("{} {} {}".format(*answer) for answer in answers)


SCORES = {
    "1 2": """1 2; 1,2; 1-2; 1/2; (1, 2); [1,2]; 12; 1 - 2; 1:2; 1–2; ½; １，２; ١ ٢;
        1B2C; 2c 1b; bcc;
        CBC; b c c; B1C2; 1 bull, 2 cows; 2 cows and 1 bull.; one bull & two cows;
        bulls=1 cows=2; Cows: 2, Bulls: 1; 1 bull(s) 2 cow(s); 1A2B; 2B1A; 1A-2B;
        1А2В; 1В2С; 1Α2Β; 1S 2B; 1 strike 2 balls; 2볼 1스트라이크;
        1H2B; 1 hit 2 blow; 1ヒット2ブロー;
        1 eat 2 bite; 1EAT-2BITE; 1Б2К; 1б 2k; 1 бык 2 коровы; 1 бык и 2 коровы; 1 fija 2 picas;
        2 picas y 1 fija; 1F2P; 1 black 2 white; 1B2W; fermi pico pico; Pico Fermi Pico!; +1 -2;
        -2 +1; +1-2; +1 −2; + 1 - 2; (+1, -2)""",
    "0 0": "0; 00; 0 0; none; Nothing.; bagels; 0B; 0A0B; 0 bulls; +0 -0; ничего; 아웃",
    "1 0": "10; 1-0; +1; 1A; A; bull; 1 Bull; fermi; 1S; 1Б; 1 bull, no cows; 1 black; hit",
    "0 2": "02; -2; 2C; cc; 2 cows; cows=2; 2 balls; 2К; 2K; pico pico; 2W; 2 bite",
    "3 1": "3 1; 3A1B",
    "4 0": "40; 4A; bulls: 4; +4",
}


@pytest.mark.parametrize("gap", [" ", ": ", ":", "=", " - ", " -> ", "\t", " | ", " → ", " — "])
def test_every_score_after_every_separator(gap):
    for meant, spelled in SCORES.items():
        for score in spelled.split(";"):
            assert read(f"0123{gap}{score.strip()}") == f"0123 {meant}", score


@pytest.mark.parametrize(
    "line",
    [
        *("3. 0324 1 2", "3) 0324 1 2", "(3) 0324 1 2", "3.0324 1 2", "3 0324 1 2", "3,0324,1,2"),
        *(
            "①0324 1A2B",
            "３．０３２４　１Ａ２Ｂ",
            "3、0324 1A2B",
            "Guess 3: 0324 -> 1 2",
            "0324-1-2",
        ),
        *("0 3 2 4 1 2", "0 3 2 4 12", "0 3 2 4 1-2", "0 3 2 4 1,2", "3. 0 3 2 4 1 2", "0324-12"),
        *("0,3,2,4,1,2", "0-3-2-4 1-2", "0\t3\t2\t4\t1\t2", "[0, 3, 2, 4] (1, 2)", "0.3.2.4 1 2"),
        *("0 3 2 4 1 bull 2 cows", "0 3 2 4 1 hit 2 blow", "0 3 2 4 bcc", "0 3 2 4 +1 -2"),
        *('"0324","1","2"', "'0324;1;2;;", '="0324",1,2', "“0324” 1B2C", "| **0324** | 1 | 2 |"),
        *("- `0324` 1 2", "• 0324: 1 2.", "0324 1 2 # close!", "\u200e0324\xa01\xa02", "0324+1-2"),
        *("0324 1스트라이크 2볼", "3: 0 3 2 4: 1 2", "│ 0324 │ 1 │ 2 │"),
    ],
)
def test_one_line(line):
    assert read(line) == "0324 1 2"


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("cow 1 0\nbcc 0 1\nhit 1 1\neat 1 eat", "cow 1 0, bcc 0 1, hit 1 1, eat 1 0"),
        ("1 cat 1 0\n2 dog 0", "cat 1 0, dog 0 0"),
        ("c a t 1 0", "cat 1 0"),
        ("123 1 0", "123 1 0"),
        ("12 1 0\n34 0 0", "12 1 0, 34 0 0"),
        ("5 0 0\n3 1 0", "5 0 0, 3 1 0"),
        ("3 0 0\n5 0 0\n3 0 0", "3 0 0, 5 0 0, 3 0 0"),
        ("0123456789 10 0\n0123456798 8 2", "0123456789 10 0, 0123456798 8 2"),
        ("0123 -\n4567: —", "0123 0 0, 4567 0 0"),
        ("1 2 3 4 1 0\n5 6 7 8 0 2", "1234 1 0, 5678 0 2"),
        ("4 3 2 1 0\n5 6 7 8 +2", "4321 0 0, 5678 2 0"),
        ("4 3 2 1: 0", "4321 0 0"),
        ("5 1 0 (0, 1)", "510 0 1"),
        ("a a b (0, 1)", "aab 0 1"),
        ("4 3 2 1 - 0\n5 6 7 0 - 2", "432 1 0, 567 0 2"),
        ("1 2 3 4 1 bull\n5 6 7 8 2 cows", "1234 1 0, 5678 0 2"),
        ("1234 1B\n5678 1A", "1234 0 1, 5678 1 0"),
        ("1234 1B\n5678 2 cows", "1234 1 0, 5678 0 2"),
        ("1234 bb\n5678 1W", "1234 2 0, 5678 0 1"),
        ("1234 1B\n5678 1 strike", "1234 0 1, 5678 1 0"),
        ("1234 1B2C\n5678 1A2B", "1234 1 2, 5678 1 2"),
        ("123 - 1\n456 + 2", "123 0 1, 456 2 0"),
        ("123-1\n456+2", "123 0 1, 456 2 0"),
        ("Guess: 0123, Bulls: 1, Cows: 2", "0123 1 2"),
        ("# score each guess\n0123 1 2", "0123 1 2"),
        ("guess -> result\n0123 -> 1 2", "0123 1 2"),
        ("guess bulls cows\n0123 0", "0123 0 0"),
        ("0123 1 2\n# good guess, bad result\n4567 0 1", "0123 1 2, 4567 0 1"),
        ("# guess the number - bulls and cows\n0123 1 2", "0123 1 2"),
        ("0123 1 2\n# guess bulls cows\n4567 0 1", "0123 1 2, 4567 0 1"),
        ("```\n0123 1 2\n-----\n\n,,\n4567 0 1\n```\n\x1a", "0123 1 2, 4567 0 1"),
    ],
)
def test_a_list(text, answers):
    assert read(text) == answers


@pytest.mark.parametrize(
    "text",
    [
        "guess,bulls,cows\n0123,1,2\n4567,0,1",
        "guess,cows,bulls\n0123 2 1\n4567 1 0",
        "Cows;Bulls;Guess\n2;1;0123\n1;0;4567",
        "# guess cows bulls\n0123 2 1\n4567 1 0",
        "# guess cows bulls\n# on the train\n1 0123 2 1\n2 4567 1 0",
        "# guess bulls cows left\n0123 1 2 180\n4567 0 1 40",
        "# guess,cows,bulls\n0123,2,1\n4567,1,0",
        "#,Guess,Cows,Bulls\n1,0123,2,1\n2,4567,1,0",
        "Ход\tЧисло\tБ\tК\n1\t0123\t1\t2\n2\t4567\t0\t1",
        "Attempt,Number,Bulls,Cows\n1,0123,1,2\n2,4567,0,1",
        "Guess,Number,Bulls,Cows\n1,0123,1,2\n2,4567,0,1",
        "Guess #,My guess,# of cows,Bulls (right place)\n1,0123,2,1\n2,4567,1,0",
        "Intento;Picas;Fijas\n0123;2;1\n4567;1;0",
        "猜测，B，A\n0123，2，1\n4567，1，0",
        "숫자 볼 스트라이크\n0123 2 1\n4567 1 0",
        "予想\tHit\tBlow\n0123\t1\t2\n4567\t-\t1",
        "turn,guess,bulls,cows\n#REF!,0123,1,2\n2,4567,0,1",
        "guess,cows,bulls\n0123,2 cows,1 bull\n4567,1 cow,0 bulls",
        "Guess,,,,Cows,Bulls\n0,1,2,3,2,1\n4,5,6,7,1,0",
        "guess B C\n0123 1 2\n4567 0 1",
        "guess B S\n0123 2 1\n4567 1 0",
        "guess,result\n0123,1A2B\n4567,1B",
        'guess,score\n0123,"1,2"\n4567,0,1',
        "Guess Result\n0123 1 bull 2 cows\n4567 -1",
        "guess,cows/bulls\n0123,2/1\n4567,1C",
        "guess cows/bulls\n0123 2/1\n4567 1/0",
        "Guess,Score (cows/bulls)\n0123,2/1\n4567,1/0",
        "Guess,Bulls,Cows,Score\n0123,1,2,30\n4567,0,1,10",
        'Date,Guess,Note,Bulls,Cows\n2025-01-02,0123,"so, 3",1,2\n2025-01-03,4567,,0,1',
        "My guess   Cows   Bulls\n0 1 2 3    2      1\n4 5 6 7    1      0",
        "Your guess Cows Bulls\n0123 2 1\n4567 1 0",
        "# Game 3\n\n| # | Guess | C | B |\n|--:|---|:-:|---|\n| 1 | 0123 | 2 | 1 |\n|2|4567|1|0|",
        'sep=;\n"Guess";"Bulls";"Cows"\n="0123";1,0;2,0\n"4.567";0;1\n;;',
        ",guess,bulls,cows\n0,0123,1.0,2.0\n1,4567.0,0.0,1.0",
        "guess,bulls,cows\n0123,1,2\nguess,cows,bulls\n4567,1,0",
        "Guess the code, Cows and Bulls, 2 players\nguess,bulls,cows\n0123,1,2\n4567,0,1",
    ],
)
def test_a_table(text):
    assert read(text) == "0123 1 2, 4567 0 1"
    assert read_file(text.encode()).warnings == ()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *[
            (f"4567 0 1\n0123 {score}", "Line 2, '0123 .*cannot read")
            for score in (
                *("1", "1 2 3", "-1 2", "1 -2", "-1 -2", "+1 +2", "1 -", "1B 2B", "1A2C", "1B2"),
                *(
                    "cows",
                    "1 bull?",
                    "1AOB",
                    "-1 bull",
                    "01.02",
                ),
            )
        ],
        ("0123", "has no score"),
        ("turn,guess,bulls\n1,3162,1", "only one count"),
        ("hello there", "Line 1.*cannot read"),
        ("abс 1b", "cannot read"),
        ("0123 1 2\nGame 2\n4567 0 1", "two players"),
        ("0123 - 1", "minus or a separator"),
        ("0123 1B\n4567 1B2C\n8901 1A2B", "Line 1.*B can be a bull .* or a cow"),
        ("0123 1B\n4567 1 2", "B can be"),
        ("4 3 2 1 0", "can be 4321 or 432.*--length"),
        ("1 2 3 0 0\n4 5 6 1 0\n1 2 3 1 0", "can be 1230 or 123"),
        ('"1,234",1,2\n"5,678",0,1', "cannot read a guess"),
        ("1.234;1;2", "cannot read a guess"),
        ("123 12 0", "more than 3"),
        ("0123 1 2\n456 1 2", "Line 2.*length 3, not 4.*leading zero"),
        ("01234567890 1 2", "the limit is 10"),
        ("O123 1 2", "mixes digits and letters.*--symbols"),
        ("game 1 2\n0123 1 2", "Line 1.*cannot read a guess"),
        ("guess,bulls,cows\n0123,3,0\n0124,3,0\nTotal,6,0", "Line 4.*cannot read a guess"),
        ("guess,bulls,cows\n0123,NaN,1", "the word 'NaN'"),
        ("#N/A,1,2\n4567,0,1", "Line 1"),
        ("guess,result\n0123,2-Jan", "date"),
        ("0123,1/2/2025", "date"),
        ("guess,bulls,cows\n0123,,2", "Line 2.*only one count"),
        ("guess,bulls,cows\n0123,0", "Line 2.*only one count"),
        ("guess,bulls,cows,guess,bulls,cows\n0123,1,2,4567,0,1", "Line 1.*several columns"),
        ("guess,bulls,cows,bulls,cows\n0123,1,2,0,1", "Line 1.*several columns"),
        ("Tipp;Cows;Bulls\n0123;2;1", "which number is the bulls"),
        ("0123 1 2\x1b[31m", r"\\x1b.*colour codes"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_the_options_settle_and_check_a_line():
    assert read("4 3 2 1 0", length=3) == "432 1 0"
    assert read("4 3 2 1 0", length=4) == "4321 0 0"
    hexes = "abcd bc\n1b2c 1b2c\n0 a 1 b 1 2"
    assert read(hexes, symbols="0123456789abcdef") == "abcd 1 1, 1b2c 1 2, 0a1b 1 2"
    with pytest.raises(InputError, match=r"Line 1.*length 3, not 4.*leading zero"):
        read("123 1 2", length=4)
    with pytest.raises(InputError, match=r"Line 2.*holds '0'; use only 1-9"):
        read("123 1 2\n450 0 1", symbols="123456789")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Bulls and Cows\n0123 1 2", "Skipped line 1, 'Bulls and Cows': "),
        ("Plan B\nwith Ann\n0123 1 2", "Skipped line 1, 'Plan B', and line 2: "),
        ("Game 1\n0123 1 2", "Skipped line 1"),
        ("0123 1 2\nthe end", "Skipped line 2"),
    ],
)
def test_a_skipped_line_gets_a_warning(text, warning):
    notepad = read_file(text.encode())
    assert notepad.answers == (("0123", 1, 2),)
    assert re.search(warning, "\n".join(notepad.warnings))


def test_sources_are_the_users_own_words():
    assert read_file(" 1.\t0123 1Б2К # ура\n".encode()).sources == ("1. 0123 1Б2К",)


@pytest.mark.parametrize("data", [b"", b"\n \n", codecs.BOM_UTF8, b"# soon", b"guess,bulls,cows"])
def test_no_answers(data):
    assert read_file(data).answers == ()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends(encoding, mark, line_end):
    text = mark + line_end.join(["N;Число;Коровы;Быки", "1;0123;2;1", ""])
    assert read_file(text.encode(encoding)).answers == (("0123", 1, 2),)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("0123 1 2\n4567 1Б2К".encode("cp1251"), "Line 2.*not UTF-8"),
        ("0123 1 2".encode("utf-16")[:-1], "Line 1.*not UTF-8 or UTF-16"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (bytes(64), "not text"),
        ("Число;Коровы;Быки".encode("utf-16-le"), "save it as plain UTF-8"),
        (b"\n" * (MAX_BYTES + 1), "1 MiB"),
        (b"0123 1 2\n" * (MAX_GUESSES + 1), "1,000"),
        (b"0123 1 2\n" * 100_000, "1,000"),
    ],
    ids=[
        "legacy",
        "cut short",
        "workbook",
        "binary",
        "no mark",
        "size",
        "count",
        "far over the count",
    ],
)
def test_a_file_that_is_no_notepad(data, words):
    with pytest.raises(InputError, match=words):
        read_file(data)


def test_the_longest_list_and_long_lines():
    text = "".join(f"{turn} 012 1 2\n" for turn in range(1, MAX_GUESSES + 1))
    assert read_file(text.encode()).answers == (("012", 1, 2),) * MAX_GUESSES
    assert read(f"0123{' ' * 5000}1 2{',' * 5000}\n4567 0 1 #{'x' * 5000}") == "0123 1 2, 4567 0 1"
    with pytest.raises(InputError, match="cannot read"):
        read(f"0123 1B{',' * 5000}2C")
