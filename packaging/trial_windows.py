"""The installer and the portable zip, tried from the first click to the last."""

import gzip
import os
import re
import shutil
import subprocess
import sys
import time
import winreg
import zipfile
from collections.abc import Callable
from pathlib import Path

import desktop
from installer import INSTALLER, PORTABLE_ZIP
from tools import NAME, PATIENCE
from trial import SAMPLES, Trial, expect

from forms import __version__

assert sys.platform == "win32"

LOCAL = Path(os.environ["LOCALAPPDATA"])
PROGRAM, ARCHIVE = LOCAL / "Programs" / NAME, LOCAL / "Kvizovka" / "archive.kvizovka"
MENU = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
CLASSES, ENDINGS = r"Software\Classes", (".kvt", ".kvz")
KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\KvizovkaReferee"


def registered(key: str, name: str = "") -> str:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return ""


def pretend_version(version: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, KEY) as key:
        winreg.SetValueEx(key, "DisplayVersion", 0, winreg.REG_SZ, version)


def set_up() -> int:
    return subprocess.call([str(INSTALLER), "/S"])


def until(what: str, happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        expect(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.2)


def installed(folder: Path) -> None:
    for place in (PROGRAM, ARCHIVE.parent):
        expect(not place.exists(), f"{place} is someone's; try the installer as another user")
    expect(set_up() == 0, "the installer failed")
    expect(registered(KEY, "DisplayVersion") == __version__, "Windows does not list the program")
    expect(list(MENU.glob("Kvizovka*.lnk")), "the Start menu has no entry")
    for ending in ENDINGS:
        kind = registered(rf"{CLASSES}\{ending}")
        command = registered(rf"{CLASSES}\{kind}\shell\open\command")
        expect(command == f'"{PROGRAM / NAME}.exe" "%1"', f"{ending} is opened by: {command}")
    trial = Trial("installer", PROGRAM / "kvizovka.exe", folder / "home")
    trial.everything()
    double_clicks(trial)
    kept = ARCHIVE.read_bytes()
    upgrade()
    expect(ARCHIVE.read_bytes() == kept, "the upgrade changed the archive")
    expect(trial.ask("tournaments", archive=None), "the upgraded program finds no tournament")
    uninstall()
    expect(ARCHIVE.read_bytes() == kept, "the uninstaller changed the archive")
    shutil.rmtree(ARCHIVE.parent)


def double_clicks(trial: Trial) -> None:
    """The first opens the window, and the second finds it open."""
    tournament, record = trial.home / "Kup č Ж.kvt", trial.home / "Partija č Ж.kvz"
    tournament.write_bytes(gzip.decompress((SAMPLES / "formats" / "1.kvt.gz").read_bytes()))
    shutil.copy(SAMPLES / "games" / "draw.kvz", record)
    trial.ask("import", tournament.name, archive="other.kvizovka")
    name = trial.ask("tournaments", archive="other.kvizovka")[0]["name"]
    os.startfile(tournament)
    answer(trial, name, "Return", "tournament")
    until("the import", lambda: desktop.titled(f"{re.escape(name)}.+{NAME}"))
    os.startfile(record)
    answer(trial, record.name, "Escape", "record")
    expect(len(desktop.titled(NAME)) == 1, "a second window has opened")
    expect(set_up() == 2, "the installer did not wait for the open program")
    desktop.close(desktop.titled(NAME)[0])
    until("the closing backup", lambda: list(ARCHIVE.parent.glob("*.backups/*close*.kvizovka")))
    until("the program to end", has_ended)


def answer(trial: Trial, title: str, key: str, what: str) -> None:
    pattern = f"^{re.escape(title)}$"
    until(f"the dialog {title}", lambda: desktop.titled(pattern))
    time.sleep(2)
    desktop.focus(desktop.titled(pattern)[0])
    trial.photograph(what)
    desktop.press(key)
    until("the dialog to close", lambda: not desktop.titled(pattern))


def has_ended() -> bool:
    try:
        (PROGRAM / f"{NAME}.exe").open("ab").close()
    except PermissionError:
        return False
    return True


def upgrade() -> None:
    pretend_version("99.0.0")
    expect(set_up() == 4, "a newer version was replaced unasked")
    pretend_version("0.1.0")
    (stale := PROGRAM / "_internal" / "stale.py").touch()
    expect(set_up() == 0, "the upgrade failed")
    expect(not stale.exists(), "the upgrade left a file of the old version")
    expect(registered(KEY, "DisplayVersion") == __version__, "Windows lists the old version")


def uninstall() -> None:
    # It goes on from a copy of itself, and its entry in Windows' list goes last.
    subprocess.call(registered(KEY, "QuietUninstallString"))
    until("the uninstaller", lambda: not registered(KEY, "DisplayVersion"))
    left = [*MENU.glob("Kvizovka*.lnk"), *PROGRAM.parent.glob(NAME)]
    endings = [end for end in ENDINGS if registered(rf"{CLASSES}\{end}")]
    expect(not (left or endings), f"the uninstaller left {left + endings}")


def portable(folder: Path) -> None:
    with zipfile.ZipFile(PORTABLE_ZIP) as packed:
        packed.extractall(folder / "stick")
    trial = Trial("portable", folder / "stick" / NAME / "kvizovka.exe", folder / "home")
    made = trial.ask("demo", archive=None)["id"]
    expect(trial.command.with_name(ARCHIVE.name).is_file(), "the archive is not on the stick")
    # Another computer gives the stick another letter.
    trial.command = (folder / "stick").rename(folder / "elsewhere") / NAME / "kvizovka.exe"
    found = [listed["id"] for listed in trial.ask("tournaments", archive=None)]
    expect(found == [made], "the archive did not go with the stick")
    trial.everything()
