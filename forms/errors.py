"""An error of the program's own: logged to a file, and put into words."""

import sys
import tempfile
import time
import traceback
from pathlib import Path

from forms import __version__
from referee.desk.time_source import TimeSource
from referee.refusal import Refusal
from reports.language import _
from reports.language.refusals import explain

_QUIET = 6000


def in_words(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return explain(error)
    return _("The program met an error of its own. What was entered before it is safe.")


def report(error: BaseException, archive: Path | None) -> str:
    """Its words, with the place of the log that it has been written to."""
    text = in_words(error)
    if isinstance(error, Refusal):
        return text
    elsewhere = Path(tempfile.gettempdir()) / "kvizovka.errors.txt"
    for log in [Path(f"{archive}.errors.txt"), elsewhere] if archive else [elsewhere]:
        try:
            with log.open("a", encoding="utf-8") as file:
                print(time.strftime("%Y-%m-%d %H:%M:%S"), __version__, sys.platform, file=file)
                traceback.print_exception(error, file=file)
        except OSError:
            continue
        return f"{text} {_('The details are in {file}.').format(file=log)}"
    return f"{text} ({error!r})"


class Repeats:
    """Knows a fault that has been shown before, by its kind and its place in the code."""

    def __init__(self, time_source: TimeSource) -> None:
        self._ticks = time_source.ticks
        self._seen: set[object] = set()
        self._reminded = self._ticks()

    def seen(self, error: BaseException) -> bool:
        steps = traceback.walk_tb(error.__traceback__)
        mark = (type(error), *((frame.f_code, line) for frame, line in steps))
        if mark in self._seen:
            return True
        self._seen.add(mark)
        self._reminded = self._ticks()
        return False

    def due(self) -> bool:
        """Whether it is time for another reminder."""
        if self._ticks() - self._reminded < _QUIET:
            return False
        self._reminded = self._ticks()
        return True
