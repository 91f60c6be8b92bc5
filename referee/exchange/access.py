"""Whether a file can be written, and why not. It is tried: Windows' own answer ignores rights."""

import errno
import sys
import uuid
from contextlib import suppress
from pathlib import Path

from referee.refusal import Code, Refusal

_FORBIDDEN = (errno.EACCES, errno.EPERM, errno.EROFS)
# Windows' sharing violation and lock violation.
_HELD = (32, 33)


def can_write_in(folder: Path) -> bool:
    """A full disk forbids nothing. Not by tempfile, which tries on and on under Windows."""
    trial = folder / f".{uuid.uuid4().hex[:8]}.tmp"
    try:
        trial.open("xb").close()
    except OSError as error:
        return error.errno not in _FORBIDDEN
    with suppress(OSError):
        trial.unlink()
    return True


def can_change(path: Path) -> bool:
    try:
        path.open("r+b").close()
    except OSError as error:
        if is_held(path, error):
            raise Refusal(Code.FILE_HELD) from error
        return error.errno not in _FORBIDDEN
    return True


def is_held(path: Path, error: OSError) -> bool:
    """Whether the error came of another program's having the file open."""
    if getattr(error, "winerror", None) in _HELD:
        return True
    # Opening and replacing both say only that access is denied, as of a read-only file.
    return isinstance(error, PermissionError) and _open_elsewhere(path)


if sys.platform == "win32":

    def _open_elsewhere(path: Path) -> bool:
        import ctypes
        from ctypes import wintypes

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = wintypes.HANDLE
        read_and_write, shared_with_none, existing = wintypes.DWORD(0xC0000000), 0, 3
        opened = kernel.CreateFileW(
            str(path), read_and_write, shared_with_none, None, existing, 0, None
        )
        if opened == wintypes.HANDLE(-1).value:
            return ctypes.get_last_error() in _HELD
        kernel.CloseHandle(wintypes.HANDLE(opened))
        return False

else:

    def _open_elsewhere(path: Path) -> bool:
        """Here an open file stands in nobody's way."""
        return False


def unwritable(path: Path, error: OSError) -> Refusal:
    if is_held(path, error):
        return Refusal(Code.FILE_HELD)
    return Refusal(Code.FILE_UNWRITABLE, errno=error.errno, cause=error.strerror)
