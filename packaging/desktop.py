"""Finding a window, typing into it and photographing it, on X11 and on Windows."""

import re
import sys
from pathlib import Path

from tools import call, output

# The splash has the main window's title, but is smaller than any dialog.
_NARROWEST = 300

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _user = ctypes.windll.user32
    _NAMED = {"ctrl": 0x11, "alt": 0x12, "Tab": 0x09, "Return": 0x0D, "space": 0x20, "Escape": 0x1B}
    _NAMED |= {f"F{number}": 0x6F + number for number in range(1, 13)}
    _KEY_UP, _WM_CLOSE = 2, 0x10

    def titled(pattern: str) -> list[int]:
        found = []

        @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
        def look(window: int, _nothing: int) -> bool:
            title, frame = ctypes.create_unicode_buffer(256), wintypes.RECT()
            _user.GetWindowTextW(window, title, len(title))
            _user.GetWindowRect(window, ctypes.byref(frame))
            wide = frame.right - frame.left >= _NARROWEST
            if wide and _user.IsWindowVisible(window) and re.search(pattern, title.value):
                found.append(window)
            return True

        _user.EnumWindows(look, 0)
        return found

    def focus(window: int) -> None:
        # Windows lets only the program that sent the last key choose the front window.
        press("ctrl")
        _user.SetForegroundWindow(window)

    def press(*keys: str) -> None:
        for key in keys:
            codes = [_NAMED.get(part) or ord(part.upper()) for part in key.split("+")]
            for code, flags in [(c, 0) for c in codes] + [(c, _KEY_UP) for c in reversed(codes)]:
                _user.keybd_event(code, _user.MapVirtualKeyW(code, 0), flags, 0)

    def close(window: int) -> None:
        _user.PostMessageW(window, _WM_CLOSE, 0, 0)

    def photograph(file: Path) -> None:
        from PIL import ImageGrab

        ImageGrab.grab().save(file)

else:

    def titled(pattern: str) -> list[int]:
        def wide(window: str) -> bool:
            size = re.search(r"(\d+)x\d+", output("xdotool", "getwindowgeometry", window))
            return bool(size and int(size[1]) >= _NARROWEST)

        found = output("xdotool", "search", "--onlyvisible", "--name", pattern).split()
        return [int(window) for window in found if wide(window)]

    def focus(window: int) -> None:
        call("xdotool", "windowfocus", "--sync", str(window))

    def press(*keys: str) -> None:
        call("xdotool", "key", *keys)

    def close(window: int) -> None:
        call("xdotool", "windowquit", str(window))

    def photograph(file: Path) -> None:
        call("import", "-window", "root", file)
