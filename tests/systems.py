"""Where the tests meet the differences between Linux, macOS, Windows and Wine."""

import ctypes
import sys

import pytest

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
WINE = WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def not_in_wine(lack):
    """The test still runs on Windows."""
    return pytest.mark.skipif(WINE, reason=f"Wine {lack}")
