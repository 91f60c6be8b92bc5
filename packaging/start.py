"""Run Kvizovka Referee from a checkout, on a machine that has only Python.

    python packaging/start.py [ARGS]             run the app
    python packaging/start.py test [ARGS]        run the tests
    python packaging/start.py benchmark [PARTS]  measure speed and memory

This file must parse on old Pythons, so that it can say which one it needs.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = Path(os.environ.get("KVIZOVKA_ENV") or ROOT / ".kvizovka-env").resolve()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each with its pins, and what Python is to run.
TOOLS = {
    "test": ("requirements-dev.txt", ["-P", "-m", "pytest"]),
    "benchmark": ("requirements-benchmark.txt", ["-m", "tests.benchmarks"]),
}
INSTALLERS = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Each library's package, in the order of INSTALLERS.
QT_LIBRARIES = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
}
WINDOW_LIBRARIES = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
# Where they lie under Windows' program folders, and on macOS.
BROWSER_FILES = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Chromium.app/Contents/MacOS/Chromium",
)


def say(message: str) -> None:
    print(f"kvizovka: {message}", file=sys.stderr, flush=True)


def step(command: list[str], failure: str) -> None:
    # Standard output belongs to the app: scripts read its JSON.
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) != 0:
        sys.exit(f"kvizovka: {failure}")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def is_wine() -> bool:
    return os.name == "nt" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def install_system_packages(installer: str, packages: list[str]) -> None:
    """Install them as root; otherwise stop with the line that does."""
    command = [installer, *INSTALLERS[installer], *packages]
    line = " ".join(command)
    if not is_root():
        sys.exit(f"kvizovka: install with\n    sudo {line}")
    say(line)
    if installer == "apt-get":
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        # One unreachable source fails the update, though the others may have all we need.
        subprocess.call([installer, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    step(command, f"this failed: {line}")


def ensure_libraries(libraries: dict[str, tuple[str, str, str]]) -> None:
    missing = [name for name in libraries if not loads(name)]
    if not missing:
        return
    say("Qt needs these system libraries: " + ", ".join(missing))
    for column, installer in enumerate(INSTALLERS):
        if shutil.which(installer):
            install_system_packages(installer, sorted({libraries[m][column] for m in missing}))
            return
    sys.exit("kvizovka: install them with your system's package manager, then start again")


def find_browser() -> str | None:
    """The Chrome, Edge or Chromium in which the phones' pages are tested."""
    folders = [
        os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ]
    files = [
        Path(folder, file)
        for folder in [*folders, "/Applications"]
        if folder
        for file in BROWSER_FILES
    ]
    found = [*map(shutil.which, BROWSERS), *(str(file) for file in files if file.is_file())]
    return os.environ.get("KVIZOVKA_BROWSER") or next(filter(None, found), None)


def ensure_browser() -> None:
    if find_browser():
        return
    say("the tests of the phones' pages need Chrome, Edge or Chromium")
    if is_wine():
        say("Wine has none, so they are skipped; docs/installing.md says how to lend it one")
        return
    for installer in filter(shutil.which, INSTALLERS):
        install_system_packages(installer, ["chromium"])
        return
    sys.exit("kvizovka: install one, or name its file in KVIZOVKA_BROWSER, then start again")


def opens_window(arguments: list[str]) -> bool:
    """True when the arguments hold no command, only its options and the window's files."""
    rest = iter(arguments)
    for argument in rest:
        if argument.lower().endswith((".kvt", ".kvz", ".kvizovka")) and argument[0] != "-":
            continue
        if argument.partition("=")[0] not in ("--db", "--lang", "--tournament"):
            return False
        if "=" not in argument:
            next(rest, None)
    return True


def fingerprint(pins: Path) -> str:
    """Changes whenever the environment would be made differently, or has been moved."""
    wanted = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(wanted + os.fsencode(ROOT) + os.fsencode(ENVIRONMENT)).hexdigest()


def create_environment() -> None:
    if find_spec("ensurepip") is None and shutil.which("apt-get"):
        say("this Python lacks its venv package")
        install_system_packages("apt-get", ["python{}.{}-venv".format(*sys.version_info)])
    say(f"making an environment in {ENVIRONMENT}")
    step([sys.executable, "-m", "venv", str(ENVIRONMENT)], f"could not make {ENVIRONMENT}")


def ensure_environment(pins: Path) -> None:
    stamp = ENVIRONMENT / f"{pins.stem}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint(pins):
        return
    if not PYTHON.exists() or not any(ENVIRONMENT.glob("*.installed")):
        create_environment()
    say("installing the pinned dependencies (once; this needs the internet)")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    failure = "the installation failed; check the connection and start again"
    step([*pip, "--requirement", str(pins)], failure)
    step([*pip, "--no-deps", "--editable", str(ROOT)], failure)
    # The test pins include the app's, so that one installation serves both.
    for done in {pins, ROOT / "packaging" / "requirements.txt"}:
        (ENVIRONMENT / f"{done.stem}.installed").write_text(fingerprint(done))
    say("ready")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("kvizovka: Python 3.11 or newer is needed; this is " + sys.version.split()[0])
    tool = arguments[0] if arguments and arguments[0] in TOOLS else None
    if sys.platform.startswith("linux") and (tool or opens_window(arguments)):
        on_screen = tool != "test" and os.environ.get("QT_QPA_PLATFORM") != "offscreen"
        ensure_libraries({**QT_LIBRARIES, **(WINDOW_LIBRARIES if on_screen else {})})
    if tool == "test":
        ensure_browser()
    # -P: a folder named "reports" beside the user's files must not shadow ours.
    pins, options = TOOLS[tool] if tool else ("requirements.txt", ["-P", "-m", "forms"])
    ensure_environment(ROOT / "packaging" / pins)
    if tool:
        os.chdir(ROOT)
    command = [str(PYTHON), *options, *arguments[bool(tool) :]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
