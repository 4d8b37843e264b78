"""Writing generated files into the checkout that this package is imported from."""

from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parents[2]


def write(files: Mapping[str, str]) -> None:
    """Write each text at its path within the checkout."""
    for name, text in files.items():
        (ROOT / name).write_text(text, encoding="utf-8")
