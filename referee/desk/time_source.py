"""The one source of time, which tests replace."""

import datetime
import sys
import time


class TimeSource:
    def now(self) -> datetime.datetime:
        """For the log."""
        return datetime.datetime.now(datetime.UTC)

    def today(self) -> datetime.date:
        return self.now().astimezone().date()

    def ticks(self) -> int:
        """Milliseconds for the clocks. They go on in sleep and ignore the system's date."""
        if sys.platform == "linux":
            return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
        elif sys.platform == "darwin":  # noqa: RET505  (mypy reads platforms from the chain)
            return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
        else:
            return time.monotonic_ns() // 1_000_000
