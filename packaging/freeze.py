"""Make the one-folder build in dist/, and on Windows its installer if Inno Setup is there.

python packaging/freeze.py
"""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import licence_texts
from contents import ROOT
from tools import BUILD, DIST, FROZEN, HERE, LINUX, MACOS, WINDOWS, call, enter_environment

ICON = ROOT / "forms" / "window" / "widgets" / "icons" / "kvizovka.svg"
# For kiosks, touch screens and networks; or, as GTK's theme, a whole toolkit of their own.
IDLE_PLUGINS = re.compile(
    "egldeviceintegrations|generic/|networkinformation|tls/|virtualkeyboard|gtk3"
    "|libq(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)"
)


def draw_icons(folder: Path) -> None:
    from PIL import Image
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader, QImageWriter

    reader, png = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(1024, 1024))
    if not QImageWriter(png, b"png").write(reader.read()):
        sys.exit(f"could not draw {ICON}: {reader.errorString()}")
    folder.mkdir(parents=True, exist_ok=True)
    with Image.open(io.BytesIO(png.data().data())) as image:
        image.save(folder / "kvizovka.ico")
        image.save(folder / "kvizovka.icns")


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def prune(inside: Path) -> None:
    """Drop the idle Qt plugins, and then each library that nothing links to."""
    qt = inside / "PySide6" / "Qt"
    for plugin in list((qt / "plugins").rglob("*.so")):
        if IDLE_PLUGINS.search(plugin.relative_to(qt).as_posix()):
            plugin.unlink()
    binaries = {path for path in inside.rglob("*.so*") if not path.is_symlink()}
    # Python's own library is opened by the loader, not linked.
    unused = {
        path.name: path
        for path in binaries
        if path.parent in (inside, qt / "lib") and re.match("lib(?!python)", path.name)
    }
    reached = list(binaries - {*unused.values()})
    while reached:
        needed = re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", reached.pop()))
        reached += [unused.pop(name) for name in needed if name in unused]
    for name, path in unused.items():
        path.unlink()
        (inside / name).unlink(missing_ok=True)


def build_installer() -> None:
    from forms.notices import __version__

    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    if compiler := shutil.which("iscc") or shutil.which("iscc", path=usual):
        call(compiler, "/Qp", f"/DVersion={__version__}", HERE / "windows" / "kvizovka.iss")
    else:
        print("Inno Setup 6 is not installed, so there is no installer.", file=sys.stderr)


def main() -> None:
    enter_environment()
    sys.path.append(str(ROOT))
    draw_icons(BUILD / "icons")
    licence_texts.gather(BUILD / "licences")
    options = ("--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}")
    call(sys.executable, "-m", "PyInstaller", *options, "--distpath", DIST, HERE / "kvizovka.spec")
    if not MACOS:
        shutil.copytree(BUILD / "licences", FROZEN / "licences")
    if LINUX:
        prune(FROZEN / "_internal")
        licence_texts.gather_system(FROZEN / "_internal", FROZEN / "licences" / "system")
        for path in (ICON, *(HERE / "linux").iterdir()):
            shutil.copy(path, FROZEN)
    licence_texts.check(FROZEN / ("Contents/Frameworks" if MACOS else "_internal"))
    if WINDOWS:
        build_installer()
    size = sum(path.lstat().st_size for path in FROZEN.rglob("*") if not path.is_dir())
    print(f"{FROZEN}: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
