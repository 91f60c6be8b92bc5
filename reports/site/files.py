"""The site's folder on the disk, where other people's files may lie too."""

import errno
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.exchange.access import unwritable
from referee.refusal import Code, Refusal, at
from reports.language import _
from reports.site import addresses
from reports.site.frame import MARK

_HEAD_BYTES = 300


@contextmanager
def _failures(path: Path) -> Iterator[None]:
    with at(file=path):
        try:
            yield
        except OSError as error:
            raise unwritable(path, error) from None


def _is_ours(path: Path) -> bool:
    if path.parent.name == addresses.ASSETS and path.suffix != ".html":
        return True
    with path.open("rb") as file:
        return MARK.encode() in file.read(_HEAD_BYTES)


def is_for_the_site(folder: Path) -> bool:
    """Whether it is empty, or holds the site as it was written before."""
    with _failures(folder):
        home = folder / addresses.HOME
        return not any(folder.iterdir()) or (home.is_file() and _is_ours(home))


def check_free(folder: Path, wanted: Collection[str]) -> None:
    """Refuse if one of these would replace somebody else's file."""
    with _failures(folder):
        if folder.is_file():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
    for path in (folder / address for address in wanted):
        with _failures(path):
            # Nothing is forced to the disk, so a power cut can leave one of our pages empty.
            if path.exists() and not _is_ours(path) and path.stat().st_size:
                cause = _(
                    "it is not a page of the club's site. "
                    "Choose an empty folder, or move this file away"
                )
                raise Refusal(Code.FILE_UNWRITABLE, errno=errno.EEXIST, cause=cause)


def write(path: Path, data: bytes) -> None:
    """In one step. A file that is already right keeps its date, so an upload can pass it over."""
    draft = path.with_name(".kvizovka-site.tmp")
    with _failures(path):
        if path.exists() and path.read_bytes() == data:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise


def remove_others(folder: Path, wanted: Collection[str]) -> None:
    """What an earlier run wrote, and is no longer a part of the site."""
    with _failures(folder):
        numbered = [
            f"{name}/{path.name}"
            for name in addresses.FOLDERS
            for path in (folder / name).glob("*.html")
            if addresses.NUMBERED.fullmatch(path.name)
        ]
    for path in (folder / each for each in (*addresses.OPTIONAL, *numbered) if each not in wanted):
        with _failures(path):
            if path.is_file() and _is_ours(path):
                path.unlink()
