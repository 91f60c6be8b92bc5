"""The environment of pinned build tools, and the places of what they make."""

import os
import subprocess
import sys
from pathlib import Path

from contents import ROOT

HERE = ROOT / "packaging"
BUILD, DIST = ROOT / "build", ROOT / "dist"
NAME = "Kvizovka Referee"
MACOS, WINDOWS = sys.platform == "darwin", sys.platform == "win32"
LINUX = not (MACOS or WINDOWS)
FROZEN = DIST / (f"{NAME}.app" if MACOS else "kvizovka")
# In seconds.
PATIENCE = 120
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
# The scripts read the version and the catalogues from the checkout, which is not installed.
sys.path.append(str(ROOT))


def call(*command: str | Path) -> None:
    words = [str(word) for word in command]
    if subprocess.call(words) != 0:
        sys.exit("this failed: " + " ".join(words))


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


def enter_environment() -> None:
    """Returns inside the environment; anywhere else, runs the script again there and exits."""
    environment, pins = BUILD / "env", HERE / "requirements-build.txt"
    if Path(sys.prefix).resolve() == environment.resolve():
        return
    python, stamp = program(environment, "python"), environment / "installed"
    wanted = os.fsencode(environment) + pins.read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        # Made anew, since PyInstaller would take in a package that is no longer pinned.
        call(sys.executable, "-m", "venv", "--clear", environment)
        call(python, *PIP, "--no-compile", "--requirement", pins)
        stamp.write_bytes(wanted)
    sys.exit(subprocess.call([str(python), *sys.argv]))


def build_wheel() -> Path:
    """The wheel is made from the sdist, which proves that the sdist is whole."""
    for old in DIST.glob("kvizovka_referee-*"):
        old.unlink()
    call(sys.executable, "-P", "-m", "build", "--no-isolation", "--outdir", DIST, ROOT)
    return next(DIST.glob("kvizovka_referee-*.whl"))
