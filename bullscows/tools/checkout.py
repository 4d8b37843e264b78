"""Writing generated files into the checkout that this package is imported from."""

from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parents[2]


def write(files: Mapping[str, str]) -> None:
    """Write each text at its path within the checkout, and name the files that change."""
    for name, text in files.items():
        path = ROOT / name
        if not path.is_file() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
            print(name)
