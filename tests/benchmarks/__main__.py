"""Every speed and memory figure: `python -m tests.benchmarks [NAME…]`."""

import subprocess
import sys

TABLE = ("start_up", "game_desk", "pairing", "archive", "analysis")
OTHERS = ("judge",)

if __name__ == "__main__":
    print(
        "| Figure | Measured | Target | Baseline in the same run |\n|---|---|---|---|", flush=True
    )
    # Each in a process of its own, so that none warms another's caches.
    names = sys.argv[1:] or (*TABLE, *OTHERS)
    sys.exit(max(subprocess.call([sys.executable, "-m", f"tests.benchmarks.{n}"]) for n in names))
