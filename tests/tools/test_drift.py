"""The committed files are what their generators write, and all of them are shipped."""

import tomllib

import pytest

from bullscows.tools import completions, manual, picture
from bullscows.tools.checkout import ROOT


def listed(*folders):
    return {f"{folder}/{path.name}" for folder in folders for path in (ROOT / folder).iterdir()}


@pytest.mark.parametrize("generator", [completions, manual, picture], ids=lambda g: g.__name__)
def test_generated_files_are_up_to_date(generator):
    for name, text in generator.files().items():
        committed = (ROOT / name).read_text(encoding="utf-8")
        assert committed == text, f"{name} is stale; run: python -m {generator.__name__}"


def test_no_file_outlives_its_command():
    assert listed("man", "completions") == {*manual.files(), *completions.files()}


def test_the_wheel_installs_every_page_and_script():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    shared = project["tool"]["hatch"]["build"]["targets"]["wheel"]["shared-data"]
    assert set(shared) == listed("man", "completions")
