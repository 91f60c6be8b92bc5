"""The names that the program proposes for files."""

import re

from referee.fields import tidy

# File systems allow 255 bytes, and Windows 260 characters for the whole path.
_MOST_CHARACTERS, _MOST_BYTES = 120, 240
_FORBIDDEN = re.compile(r'[\\/:*?"<>|·]+')
# Windows takes these for devices, whatever follows the first dot.
_DEVICE = re.compile(r"(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[\d¹²³]) *(?:\.|$)", re.I)
# A leading dot hides a file, and a leading dash makes it an option of a command.
_EDGES = " .-"


def file_name(title: str, ending: str) -> str:
    """As close to the title as Windows, macOS and Linux all allow."""
    stem = _FORBIDDEN.sub("-", tidy(title)).strip(_EDGES)[:_MOST_CHARACTERS]
    stem = stem.encode()[: _MOST_BYTES - len(ending)].decode(errors="ignore").rstrip(_EDGES)
    return f"{'_' if _DEVICE.match(stem) else ''}{stem or 'Kvizovka'}{ending}"
