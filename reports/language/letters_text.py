"""What is said about letters that a PDF's font lacks."""

from collections.abc import Sequence

from reports.language import _

STAND_IN = "\ufffd"
_MOST_NAMED = 10


def _listed(names: Sequence[str]) -> str:
    more = f" … (+{len(names) - _MOST_NAMED})" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _code(letter: str) -> str:
    return f"U+{ord(letter):04X}"


def footnote(letters: Sequence[str]) -> str:
    """For the page itself, which can name them only by their codes."""
    text = _("{mark} stands for letters that could not be printed: {letters}")
    return text.format(mark=STAND_IN, letters=_listed([_code(letter) for letter in letters]))


def warning(letters: Sequence[str]) -> str:
    """It is empty if there are none."""
    names = [letter if letter.isprintable() else _code(letter) for letter in letters]
    text = _("These letters cannot be printed, so {mark} stands in their place: {letters}")
    return text.format(mark=STAND_IN, letters=_listed(names)) if letters else ""
