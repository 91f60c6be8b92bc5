# PyInstaller's recipe. Run it through packaging/freeze.py, which makes the icons and licences.
import sys

sys.path[:0] = [SPECPATH, SPECPATH + "/.."]

import contents
import pruning
from PyInstaller.utils.hooks import collect_data_files
from tools import BUILD, HERE, MACOS, NAME, WINDOWS

from forms import __version__
from forms.notices import NOT_FROZEN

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
    excludes=[*NOT_FROZEN, *pruning.IDLE_MODULES],
)
archive = PYZ(analysis.pure)
files = [file for file in analysis.binaries + analysis.datas if not pruning.is_idle(file[0])]


def windows_details(name):
    """Windows' firewall and its list of running programs name a program by these."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "LegalCopyright": "GNU General Public License, version 3",
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    version = info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])
    return {"icon": str(BUILD / "icons" / "kvizovka.ico"), "version": version}


def program(name, console):
    details = windows_details(name) if WINDOWS else {}
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, **details
    )


programs = [program("kvizovka", console=not MACOS)]
if WINDOWS:
    # A Windows program either always has a console or never does.
    programs.append(program(NAME, console=False))
# Inside a macOS bundle, a file added later would break the signature.
licences = Tree(str(BUILD / "licences"), prefix="licences") if MACOS else []
folder = COLLECT(*programs, files, licences, name="kvizovka")
if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(BUILD / "icons" / "kvizovka.icns"),
        bundle_identifier="kvizovka-referee",
        version=__version__,
        info_plist={
            "LSMinimumSystemVersion": "14.0",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeExtensions": ["kvt", "kvz"], "CFBundleTypeRole": "Viewer"}
            ],
        },
    )
