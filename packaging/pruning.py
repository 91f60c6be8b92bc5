"""What PyInstaller takes in, though the program never loads it."""

import re
import subprocess
from pathlib import Path

from reports.draw.fonts import WEIGHTS

# Optional imports of the libraries reach these.
IDLE_MODULES = (
    *(f"PIL.{name}" for name in ("AvifImagePlugin", "ImageCms", "ImageTk", "WebPImagePlugin")),
    *(f"PIL._{name}" for name in ("avif", "imagingcms", "imagingtk", "webp")),
    "pydoc_data",
    "pyglossary.ui",
    "pyglossary.xdxf",
    "readline",
    "setuptools",
    "tkinter",
)
_IDLE_FILES = re.compile(
    rf"""
    # Nothing is drawn with OpenGL, and Qt's own words come from our catalogues.
      /opengl32sw\.dll$ | ^PySide6/(Qt/)?translations/
    # These are parts of Windows since version 10.
    | ^(ucrtbase|api-ms-win-.*)\.dll$
    # For kiosks, touch screens and networks; or, as GTK's theme, a whole toolkit of their own.
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/ | virtualkeyboard | qgtk3
    | /platforms/(lib)?q(direct2d|eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)\.
    | /imageformats/(?!(lib)?q(gif|ico|jpeg|svg)\.)
    | /Roboto-(?!({"|".join(WEIGHTS)})\.ttf)
    """,
    re.VERBOSE,
)


def is_idle(name: str) -> bool:
    """By its path inside the build."""
    return bool(_IDLE_FILES.search(name.replace("\\", "/")))


def drop_unlinked(inside: Path) -> None:
    """On Linux the idle plugins bring system libraries along, to which nothing links any more."""
    binaries = {path for path in inside.rglob("*.so*") if not path.is_symlink()}
    # Python's own library is opened by the loader, not linked.
    unused = {
        path.name: path
        for path in binaries
        if path.parent in (inside, inside / "PySide6" / "Qt" / "lib")
        and re.match("lib(?!python)", path.name)
    }
    reached = list(binaries - {*unused.values()})
    while reached:
        headers = subprocess.check_output(["objdump", "-p", reached.pop()], text=True)
        needed = re.findall(r"NEEDED\s+(\S+)", headers)
        reached += [unused.pop(name) for name in needed if name in unused]
    for name, path in unused.items():
        path.unlink()
        (inside / name).unlink(missing_ok=True)
