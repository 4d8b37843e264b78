"""`# rules: ...` in notes"""

import pytest

NOTES = "# rules: --repeats --symbols 1-8\n1123 1 1\n"


@pytest.mark.slow_after_first
@pytest.mark.parametrize("form", ["{}\n", "{},,\r\n", '"{}";;\r', "  {} # from Ann\n"])
@pytest.mark.parametrize("command", [("solve", "--count"), ("review",)])
def test_a_rules_line_is_as_good_as_the_options(run, command, form):
    notes = form.format("# rules: --repeats --symbols 1-8") + "1123 1 1\n"
    expected = run(*command, "1123:1,1", "--repeats", "--symbols", "1-8")
    assert run(*command, "-", input=notes) == expected


@pytest.mark.parametrize("option", [("--symbols", "1-6"), ("--no-repeats",), ("--colors", "8")])
def test_an_option_that_disagrees_is_refused(run, option):
    run("solve", "-", *option, input=NOTES).assert_refused(2, option[0])


def test_an_option_may_agree_or_add(run):
    same = run("solve", "-", "--count", "--symbols", "87654321", "--length", 4, input=NOTES)
    assert same == run("solve", "-", "--count", input=NOTES)


@pytest.mark.parametrize("line", ["--json", "--length four", "--symbols '1-6", "--help"])
def test_only_rule_options_stand_there(run, line):
    run("solve", "-", input=f"# rules: {line}\n0123 1 1").assert_refused(2, "rules in the notes")


def test_a_comment_in_words_is_only_a_comment(run):
    assert run("solve", "-", "--count", input="# rules: as ever\n0123 0 2").out == "1260\n"
