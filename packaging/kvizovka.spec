# PyInstaller's recipe. Run it through packaging/freeze.py, which makes the icons and licences.
import sys

sys.path[:0] = [SPECPATH, SPECPATH + "/.."]

import contents
from PyInstaller.utils.hooks import collect_data_files
from tools import BUILD, HERE, MACOS, NAME, WINDOWS

from forms.notices import NOT_FROZEN, __version__

data = [(str(contents.ROOT / path), str(path.parent)) for path in contents.data()]
analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(contents.ROOT)],
    # The font's package is looked up, never imported; the two readers are imported by name.
    hiddenimports=[
        *contents.modules(),
        "font_roboto",
        "pyglossary.plugins.dsl.reader",
        "pyglossary.plugins.stardict.reader",
    ],
    datas=data + collect_data_files("font_roboto"),
    # Optional imports of the libraries reach these, and the program uses none.
    excludes=[
        *NOT_FROZEN,
        "PIL.AvifImagePlugin",
        "pyglossary.ui",
        "pyglossary.xdxf",
        "readline",
        "setuptools",
        "tkinter",
    ],
)
archive = PYZ(analysis.pure)


def program(name, console):
    icon = str(BUILD / "icons" / "kvizovka.ico") if WINDOWS else None
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


programs = [program("kvizovka", console=not MACOS)]
if WINDOWS:
    # A Windows program either always has a console or never does.
    programs.append(program(NAME, console=False))
# Inside a macOS bundle, a file added later would break the signature.
licences = Tree(str(BUILD / "licences"), prefix="licences") if MACOS else []
folder = COLLECT(*programs, analysis.binaries, analysis.datas, licences, name="kvizovka")
if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(BUILD / "icons" / "kvizovka.icns"),
        bundle_identifier="kvizovka-referee",
        version=__version__,
    )
