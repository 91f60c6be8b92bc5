"""The licence and other people's parts, for the About box.

The notices stay in English, as the licences are.
"""

import platform
import re
import sqlite3
import sys

from forms import __version__
from lexicon.compiled import BUNDLED

_QT = "LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only"
# Each in the words of its own metadata; a test compares them.
LIBRARIES = {
    "alembic": "MIT",
    "annotated-types": "MIT",
    "anyio": "MIT",
    "charset-normalizer": "MIT",
    "click": "BSD-3-Clause",
    "et_xmlfile": "MIT",
    "font-roboto": "Apache 2.0",
    "h11": "MIT",
    "idna": "BSD-3-Clause",
    "ifaddr": "MIT",
    "jeepney": "MIT",
    "Mako": "MIT",
    "MarkupSafe": "BSD-3-Clause",
    "numpy": "BSD-3-Clause AND 0BSD AND MIT AND Zlib AND CC0-1.0",
    "openpyxl": "MIT",
    "pillow": "MIT-CMU",
    "platformdirs": "MIT",
    "pydantic": "MIT",
    "pydantic_core": "MIT",
    "pyglossary": "GPLv3+",
    "PySide6_Essentials": _QT,
    "PySide6_Pdf": _QT,
    "python-calamine": "MIT",
    "reportlab": (
        "BSD license (see license.txt for details), Copyright (c) 2000-2025, ReportLab Inc."
    ),
    "rustworkx": "Apache-2.0",
    "segno": "BSD License",
    "shiboken6": _QT,
    "SQLAlchemy": "MIT",
    "sqlmodel": "MIT",
    "starlette": "BSD-3-Clause",
    "typing_extensions": "PSF-2.0",
    "typing-inspection": "MIT",
    "uvicorn": "BSD-3-Clause",
    "wakepy": "MIT License",
}
# rustworkx asks for numpy, but its matching never loads it.
# wakepy needs jeepney only for D-Bus, so Windows and macOS do not install it.
NOT_FROZEN = ("numpy", "jeepney") if sys.platform in ("win32", "darwin") else ("numpy",)

_OWN = (
    "This program is free software under the GNU General Public License, version 3 "
    "(GPL-3.0-only). You may share and change it on those terms. It comes with no warranty."
)
_QT_AND_FONT = (
    "The window is drawn by Qt through PySide6 (The Qt Company Ltd. and other contributors), "
    "used under the GNU Lesser General Public License, version 3.\n\n"
    "Qt holds other people's code, such as PCRE2, double-conversion, HarfBuzz, FreeType, md4c, "
    "TinyCBOR, Unicode's data and the Public Suffix List.\n\n"
    "Qt PDF includes PDFium (BSD; The PDFium Authors), and with it Abseil (Apache-2.0), "
    "FreeType (FTL), parts of Chromium (BSD-3-Clause), fast_float (MIT), ICU (Unicode licence), "
    "libjpeg-turbo (IJG, BSD-3-Clause, Zlib), libpng (Libpng) and zlib (Zlib). This software is "
    "based in part on the work of the FreeType Team and of the Independent JPEG Group.\n\n"
    "The typeface is Roboto, by Google (Apache 2.0)."
)


def notices() -> str:
    """Plain text, with one line to a paragraph, for the box to wrap."""
    frozen = getattr(sys, "frozen", False)
    libraries = [
        f"{name}: {licence}"
        for name, licence in LIBRARIES.items()
        if not (frozen and name in NOT_FROZEN)
    ]
    parts = [
        f"Kvizovka Referee {__version__}",
        _OWN,
        "THE DICTIONARY",
        _dictionary_credits(),
        "QT AND THE TYPEFACE",
        _QT_AND_FONT,
        "LIBRARIES",
        "\n".join(libraries),
    ]
    if frozen:
        parts += [
            "IN THIS BUILD",
            f"Python {platform.python_version()}: PSF-2.0\n"
            f"SQLite {sqlite3.sqlite_version}: public domain\n"
            "PyInstaller's loader: GPLv2-or-later with a special exception",
            'The folder "licences", which comes with the program, has the full texts. It also '
            "has those of the code inside Python, Qt and Pillow, of the Rust crates inside "
            "pydantic_core, python-calamine and rustworkx, and of the system's libraries that "
            "come along. Its README.txt says where each was taken from.",
        ]
    return "\n\n".join(parts) + "\n"


def _dictionary_credits() -> str:
    markdown = BUNDLED.with_name("CREDITS.md").read_text(encoding="utf-8")
    _title, *paragraphs = re.sub(r"(?m)^#+ |`", "", markdown).split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
