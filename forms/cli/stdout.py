"""Printing to a reader who may leave early, as `more` and `head` do."""

import errno
import sys


def say(text: str, end: str = "\n", *, flush: bool = False) -> None:
    try:
        print(text, end=end, flush=flush)
    except OSError as error:
        # This is how Windows tells of a pipe that was closed.
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def flush() -> None:
    say("", end="", flush=True)
