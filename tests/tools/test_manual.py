"""The man pages, as a formatter reads them."""

import re

import pytest

from bullscows.cli.app import COMMANDS, examples_of
from bullscows.tools.checkout import ROOT
from tests.programs import needs

pytestmark = needs("mandoc")

MAN = ROOT / "man"


@pytest.fixture
def formatted(run):
    def formatted(name):
        overstruck = run("-Tutf8", MAN / name, program="mandoc").out
        return re.sub(".\b", "", overstruck).replace("\N{NO-BREAK SPACE}", " ")

    return formatted


def test_the_pages_pass_lint(run):
    report = run("-Tlint", *MAN.iterdir(), program="mandoc")
    # A machine's slow clock is no fault of a page.
    faults = [line for line in report.out.splitlines() if "date in the future" not in line]
    assert (faults, report.err) == ([], "")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_holds_all_that_the_help_does(run, formatted, command):
    page = formatted(f"bullscows-{command}.1")
    flag = r"(?<![\w-])--?[a-z][a-z-]*"
    options = run(command, "--help").out.partition("\nUsage:")[2]
    assert {"--help"} <= set(re.findall(flag, options)) <= set(re.findall(flag, page))
    assert "\nEXIT STATUS\n" in page
    for example in examples_of(command):
        assert all(line in page for line in example.command.splitlines())


@pytest.mark.parametrize("name", sorted(path.name for path in MAN.iterdir()))
def test_a_page_has_no_stray_markup_or_reference(formatted, name):
    page = formatted(name)
    assert not re.search(r"[`*]", page)
    for title, section in re.findall(r"(bullscows[a-z-]*)\((\d)\)", page):
        assert (MAN / f"{title}.{section}").is_file()
