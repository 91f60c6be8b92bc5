"""Roboto has both scripts, so the window and the PDFs look the same on every system."""

from importlib.util import find_spec
from pathlib import Path

# A frozen build holds only these.
WEIGHTS = ("Regular", "Medium", "Bold", "Light", "Italic")


def font_file(weight: str) -> Path:
    assert weight in WEIGHTS
    # Found, not imported: only the files are wanted.
    package = find_spec("font_roboto")
    assert package and package.origin
    return Path(package.origin).with_name("files") / f"Roboto-{weight}.ttf"
