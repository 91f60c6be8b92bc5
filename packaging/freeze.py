"""Make the one-folder build in dist/, and on Windows its installer and its portable zip."""

import argparse
import shutil
import sys

import installer
import licence_texts
import pictures
import pruning
from tools import BUILD, DIST, FROZEN, HERE, LINUX, MACOS, WINDOWS, call, enter_environment, size_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="make no installer and no zip")
    options = parser.parse_args()
    enter_environment()
    pictures.draw(BUILD / "icons")
    licence_texts.gather(BUILD / "licences")
    flags = ("--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}")
    call(sys.executable, "-m", "PyInstaller", *flags, "--distpath", DIST, HERE / "kvizovka.spec")
    inside = FROZEN / ("Contents/Frameworks" if MACOS else "_internal")
    # A macOS bundle is signed by now, and any change would break the signature.
    if not MACOS:
        shutil.copytree(BUILD / "licences", FROZEN / "licences")
    if LINUX:
        pruning.drop_unlinked(inside)
        licence_texts.gather_system(inside, FROZEN / "licences" / "system")
        for path in (pictures.ICON, *(HERE / "linux").iterdir()):
            shutil.copy(path, FROZEN)
    licence_texts.check(inside)
    print(f"{FROZEN}: {size_of(FROZEN) / 1e6:.0f} MB")
    if WINDOWS and not options.folder_only:
        installer.pack()


if __name__ == "__main__":
    main()
