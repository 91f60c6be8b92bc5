"""Every speed and memory figure: `python packaging/start.py benchmark [NAME…]`."""

import os
import platform
import subprocess
import sys

PARTS = ("start_up", "game_desk", "hall", "judge", "dictionaries", "pairing", "archive", "analysis")
PARTS += ("past", "round_screen")


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        sys.exit("The benchmark opens windows. Without a display, put xvfb-run before it.")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
    print(
        "| Figure | Measured | Target | Baseline in the same run |\n|---|---|---|---|", flush=True
    )
    # Each in a process of its own, so that none warms another's caches.
    commands = [
        [sys.executable, "-X", "utf8", "-m", f"tests.benchmarks.{n}"] for n in names or PARTS
    ]
    return any([subprocess.call(command) for command in commands])  # noqa: C419  (all must run)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
