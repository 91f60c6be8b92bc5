"""Progress on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

T = TypeVar("T")
_STEP = 250_000


def counted(label: str, items: Iterable[T]) -> Iterator[T]:
    started = time.monotonic()
    total = f" of {len(items):,}" if isinstance(items, Sized) else ""
    count = 0
    for count, item in enumerate(items, 1):
        if count % _STEP == 0 and sys.stderr.isatty():
            print(f"{label}: {count:,}{total}", end="\r", file=sys.stderr, flush=True)
        yield item
    line = f"{label}: {count:,} in {time.monotonic() - started:.0f} s"
    print(line.ljust(50), file=sys.stderr, flush=True)
