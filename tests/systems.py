"""Where the tests meet the differences between Linux, macOS, Windows and Wine."""

import ctypes
import sys
import time
from contextlib import contextmanager

import pytest

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
WINE = WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def not_in_wine(lack):
    """The test still runs on Windows."""
    return pytest.mark.skipif(WINE, reason=f"Wine {lack}")


@contextmanager
def new_york_time():
    """Windows' C library knows only the American days for summer time, so that zone it is."""
    read_zone = ctypes.CDLL("ucrtbase")._tzset if WINDOWS else time.tzset
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
            read_zone()
            yield
    finally:
        read_zone()
