"""Keeps a fault in a Qt override from taking the whole program down."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def shielded(override: Callable[P, R]) -> Callable[P, R]:
    """On Python 3.11, PySide crashes on an exception that no Python code has caught yet."""

    @wraps(override)
    def call(*arguments: P.args, **named: P.kwargs) -> R:
        try:
            return override(*arguments, **named)
        except Exception:
            raise

    return call
