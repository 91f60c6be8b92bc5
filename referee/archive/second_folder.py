"""The second folder for backups, in which each archive has a folder of its own."""

import hashlib
import os
import socket
import sqlite3
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from referee.archive import backups
from referee.archive.connecting import connect
from referee.exchange.file_names import file_name


class Owner(NamedTuple):
    """An archive is known by where it lies. Whatever it held itself, its copies would hold too."""

    label: str
    place: str

    @property
    def mark(self) -> str:
        return hashlib.sha256(os.fsencode(self.place)).hexdigest()[:8]


def windows_owner(archive: PureWindowsPath, volume: int, computer: str, system: str) -> Owner:
    """A stick keeps its volume's number under any letter, and in any laptop."""
    lettered = archive.drive.endswith(":")
    path = str(archive).removeprefix(archive.drive if lettered else "").lower()
    # Newer Pythons give more bits of the number.
    place = f"{volume & 0xFFFFFFFF} {path}"
    if archive.drive.upper() == system:
        # Laptops that were set up from one image have the same number.
        return Owner(computer, f"{computer} {place}")
    return Owner(archive.parent.name, place)


def _system_drive() -> str:
    return os.environ.get("SYSTEMDRIVE", "C:").upper()


def _this_computer() -> str:
    with suppress(OSError):
        if known := Path("/etc/machine-id").read_text().strip():
            return f"{known} {socket.gethostname()}"
    # A Mac's name changes with its network.
    return str(getattr(Path.home().stat(), "st_birthtime", socket.gethostname()))


def owner(archive: Path) -> Owner:
    archive, computer = archive.resolve(), socket.gethostname().partition(".")[0]
    if sys.platform == "win32":
        volume = Path(archive.anchor).stat().st_dev
        return windows_owner(PureWindowsPath(archive), volume, computer, _system_drive())
    return Owner(computer, f"{_this_computer()} {archive}")


def own_part(archive: Path, second: Path) -> Path:
    """It lies inside the folder that earlier versions shared, where they leave it alone."""
    who, seconds = owner(archive), [second]
    drive = archive.resolve().drive
    if second.drive.endswith(":") and drive != _system_drive() and not second.is_dir():
        # A second folder on the archive's own stick changes its letter with it.
        seconds.append(Path(f"{drive}/", *second.parts[1:]))
    for each in seconds:
        with suppress(OSError):
            for found in backups.folder_of(archive, each).glob(f"* {who.mark}"):
                return found
    return backups.folder_of(archive, second) / f"{file_name(who.label[:24], '')} {who.mark}"


def chosen(connection: sqlite3.Connection) -> Path | None:
    found = connection.execute("SELECT value FROM preference WHERE key = 'backup_folder'")
    return next((Path(str(folder)) for (folder,) in found.fetchall() if folder), None)


def chosen_in(paths: Iterable[Path]) -> Path | None:
    """By the first of these archives that can be read."""
    for path in paths:
        with suppress(sqlite3.Error, ValueError), closing(connect(path, read_only=True)) as opened:
            return chosen(opened)
    return None
