"""Where the tests meet the differences between Linux, macOS, Windows and Wine."""

import ctypes
import sys
from pathlib import PurePosixPath

import pytest

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
WINE = WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def not_in_wine(lack):
    """The test still runs on Windows."""
    return pytest.mark.skipif(WINE, reason=f"Wine {lack}")


def file_url(path):
    """For the tests' browser, which under Wine is one of Linux."""
    if not WINE:
        return path.as_uri()
    outer_name = ctypes.CDLL("kernel32").wine_get_unix_file_name
    outer_name.restype = ctypes.c_char_p
    return PurePosixPath(outer_name(str(path)).decode()).as_uri()
