"""Try the program as a user gets it, outside the checkout.

    python packaging/smoke.py [wheel] [git] [frozen]     all three if none is named
    python packaging/smoke.py [installer] [portable]     on Windows, those that are in dist/

"git" installs the last commit. On Linux this needs Xvfb, xdotool and ImageMagick. On Windows it
types into the window on your own screen. Screenshots are left in build/smoke.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import contents
from contents import ROOT
from tools import (
    FROZEN,
    HERE,
    LINUX,
    MACOS,
    PIP,
    WINDOWS,
    build_wheel,
    call,
    enter_environment,
    output,
    program,
)
from trial import Trial, expect

WAYS = ("wheel", "git", "frozen")
WINDOWS_WAYS = ("installer", "portable") if WINDOWS else ()


def install(source: str, environment: Path) -> tuple[Path, Path]:
    """Gives the command, and the folder that holds the packages."""
    call(sys.executable, "-m", "venv", "--without-pip", environment)
    python = program(environment, "python")
    pip = (*PIP[:2], "--python", python, *PIP[2:], "--no-compile")
    call(sys.executable, *pip, "--constraint", HERE / "requirements.txt", source)
    packages = output(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
    return program(environment, "kvizovka"), Path(packages)


def copy_frozen(source: Path, folder: Path) -> tuple[Path, Path]:
    shutil.copytree(source, folder, symlinks=True)
    if MACOS:
        return folder / "Contents/MacOS/kvizovka", folder / "Contents/Resources"
    return folder / ("kvizovka.exe" if WINDOWS else "kvizovka"), folder / "_internal"


def try_out(way: str, folder: Path, built: Path | None) -> None:
    if sys.platform == "win32" and way in WINDOWS_WAYS:
        import trial_windows

        (trial_windows.installed if way == "installer" else trial_windows.portable)(folder)
        return
    if way == "frozen":
        if not built:
            call(sys.executable, HERE / "freeze.py")
        command, packages = copy_frozen(built or FROZEN, folder / FROZEN.name)
    else:
        commit = output("git", "-C", ROOT, "rev-parse", "HEAD") if way == "git" else ""
        source = str(build_wheel()) if way == "wheel" else f"git+{ROOT.as_uri()}@{commit}"
        command, packages = install(source, folder / "env")
    missing = [str(path) for path in contents.data() if not (packages / path).is_file()]
    expect(not missing, f"left out: {missing}")
    Trial(way, command, folder / "home").everything()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join((*WAYS, *WINDOWS_WAYS)))
    parser.add_argument("--built", type=Path, metavar="FOLDER", help="try it; do not freeze anew")
    parser.add_argument("--own-display", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := {*options.ways} - {*WAYS, *WINDOWS_WAYS}:
        parser.error(f"no such way: {', '.join(unknown)}")
    enter_environment()
    if LINUX and not options.own_display:
        for tool in ("xvfb-run", "xdotool", "import"):
            expect(shutil.which(tool), f"{tool} is not installed")
        # A display of its own, so that no key lands in somebody's work.
        xvfb = ("xvfb-run", "-a", "-s", "-screen 0 1366x768x24")
        sys.exit(subprocess.call([*xvfb, sys.executable, *sys.argv, "--own-display"]))
    for way in options.ways or WAYS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="Klub č Ж ", ignore_cleanup_errors=True) as temp:
            try_out(way, Path(temp), options.built)
        print(f"{way}: passed in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
