"""A long job is a generator that yields how far it is, from 0 to 1."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")


def scaled(
    job: Generator[float, None, T], of_the_whole: Callable[[float], float]
) -> Generator[float, None, T]:
    """A job that is one part of a longer one."""
    try:
        while True:
            yield of_the_whole(next(job))
    except StopIteration as end:
        result: T = end.value
        return result


def finished(
    job: Generator[float, None, T], progress: Callable[[float], object] = lambda share: None
) -> T:
    """Runs the job to its end, and gives its result."""
    try:
        while True:
            progress(next(job))
    except StopIteration as end:
        result: T = end.value
        return result
