"""Pack the frozen Windows folder as an installer and as a portable zip, in dist/.

    python packaging/installer.py

packaging/freeze.py does this on Windows. By itself it runs on any system that has NSIS, and so
packs a folder that was frozen under Wine.
"""

import os
import shutil
import sys
import zipfile
from pathlib import Path

from tools import BUILD, DIST, HERE, NAME, call, size_of

from forms import __version__
from referee.installation import PORTABLE_MARK
from reports.language import _, speaking
from reports.language.installer_text import PORTABLE, TEXTS

INSTALLER = DIST / f"kvizovka-{__version__}-setup.exe"
PORTABLE_ZIP = DIST / f"kvizovka-{__version__}-portable.zip"
LARGEST_INSTALLER = 60_000_000
# Each of our languages, with NSIS's name for it.
LANGUAGES = {"sr-Latn": "SerbianLatin", "sr-Cyrl": "Serbian", "hr": "Croatian", "en": "English"}


def find_compiler() -> str:
    usual = [
        Path(os.environ.get(name, ""), "NSIS") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")
    ]
    found = shutil.which("makensis") or shutil.which(
        "makensis", path=os.pathsep.join(map(str, usual))
    )
    if not found:
        sys.exit(
            "NSIS (makensis) is not installed, so the installer cannot be made. Install it, or "
            "go to a system that has it, and run packaging/installer.py on the frozen folder."
        )
    return found


def _quoted(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\r$\\n") + '"'


def words() -> str:
    """The part of the script that comes from the catalogues."""
    lines, titles = [], []
    for code, language in LANGUAGES.items():
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        with speaking(code):
            texts = {"Code": code} | {name: _(text) for name, text in TEXTS.items()}
        lines += [
            f"LangString {n} ${{LANG_{language.upper()}}} {_quoted(t)}" for n, t in texts.items()
        ]
        titles.append(f"    !insertmacro ${{MACRO}} {_quoted(texts['Program'])}")
    return "\n".join([*lines, "!macro EachName MACRO", *titles, "!macroend", ""])


def make_installer(folder: Path, pictures: Path, target: Path) -> None:
    script = pictures / "words.nsh"
    script.write_text(words(), encoding="utf-8")
    values = {
        "VERSION": __version__,
        "FOLDER": folder,
        "KILOBYTES": size_of(folder) // 1024,
        "PICTURES": pictures,
        "OUTPUT": target,
        "WORDS": script,
    }
    defined = [f"-D{name}={value}" for name, value in values.items()]
    # -WX: a warning, such as a text that one language lacks, stops the build.
    call(
        find_compiler(),
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *defined,
        HERE / "windows" / "kvizovka.nsi",
    )


def make_portable(folder: Path, target: Path) -> None:
    notes = []
    for code in LANGUAGES:
        with speaking(code):
            notes.append(_(PORTABLE).format(program=f"{NAME}.exe"))
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            packed.write(path, f"{NAME}/{path.relative_to(folder).as_posix()}")
        packed.writestr(f"{NAME}/{PORTABLE_MARK}", "\r\n\r\n".join(notes).encode("utf-8-sig"))


def pack() -> None:
    folder = DIST / "kvizovka"
    # What an earlier run left must not pass for the result of one that fails.
    for old in (*DIST.glob("kvizovka-*-setup.exe"), *DIST.glob("kvizovka-*-portable.zip")):
        old.unlink()
    if not (folder / f"{NAME}.exe").is_file():
        sys.exit(f"{folder} holds no Windows build; make one with packaging/freeze.py")
    make_installer(folder, BUILD / "icons", INSTALLER)
    make_portable(folder, PORTABLE_ZIP)
    for made in (INSTALLER, PORTABLE_ZIP):
        print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")
    if INSTALLER.stat().st_size >= LARGEST_INSTALLER:
        sys.exit(f"the installer must be under {LARGEST_INSTALLER / 1e6:.0f} MB")


if __name__ == "__main__":
    pack()
