"""Whether Windows is about to ask the user to let this program through its firewall."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from forms.web.networks import is_loopback

ASKS = sys.platform == "win32"


def _program() -> str:
    """Windows keeps its answer by the program's file. A virtual environment only starts that."""
    return os.path.normcase(getattr(sys, "_base_executable", sys.executable))


def _notes() -> Path:
    """Not in the archive, which travels to computers that have not been asked."""
    return platformdirs.user_cache_path("Kvizovka", appauthor=False) / "firewall.txt"


def _asked() -> list[str]:
    try:
        return _notes().read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return []


def will_ask(host: str) -> bool:
    return ASKS and not is_loopback(host) and _program() not in _asked()


def note_listening(host: str) -> None:
    """If this cannot be written, the question is only explained once more."""
    if will_ask(host):
        with suppress(OSError, UnicodeError):
            _notes().parent.mkdir(parents=True, exist_ok=True)
            with _notes().open("a", encoding="utf-8") as notes:
                notes.write(f"{_program()}\n")
