"""What depends on how the program was installed: the archive's usual place, and the language."""

import re
import sys
from contextlib import suppress
from pathlib import Path

ARCHIVE = "archive.kvizovka"
# The portable zip has the first beside the program, and the installer writes the second.
PORTABLE_MARK, LANGUAGE_FILE = "portable.txt", "language.txt"
# Where WinRAR, 7-Zip and Explorer unpack a program that is started inside its zip.
_SOON_DELETED = re.compile(r"Rar\$.+|7z[EO][0-9A-F]+(\.tmp)?|Temp\d+_.+\.zip", re.IGNORECASE)


def _program_folder() -> Path | None:
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def default_archive() -> Path:
    """Beside a portable program, and otherwise in the user's data folder."""
    import platformdirs

    folder = _program_folder()
    lasting = folder and not any(map(_SOON_DELETED.fullmatch, folder.parts))
    if folder and lasting and (folder / PORTABLE_MARK).exists():
        return folder / ARCHIVE
    return platformdirs.user_data_path("Kvizovka", appauthor=False) / ARCHIVE


def installed_language() -> str:
    """The language that was chosen in the installer, or nothing."""
    if folder := _program_folder():
        with suppress(OSError, UnicodeError):
            return (folder / LANGUAGE_FILE).read_text(encoding="utf-8-sig").strip()
    return ""
