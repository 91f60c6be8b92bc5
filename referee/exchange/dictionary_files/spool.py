"""Entries sorted by way of a temporary file, so that a large dictionary takes little memory."""

import heapq
import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import IO

from lexicon.entries import Entry
from referee.refusal import Code, Refusal

# So many entries are sorted in memory at a time, and read back a piece at a time.
RUN, _PIECE = 20_000, 200
_WORD = itemgetter(0)


@contextmanager
def _on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        refusal = Refusal(Code.FILE_UNWRITABLE, errno=error.errno, cause=error.strerror)
        refusal.file = tempfile.gettempdir()
        raise refusal from None


class Spool:
    """It gives its entries by word, and a word's entries in the order in which they came."""

    def __init__(self) -> None:
        self._held: list[Entry] = []
        self._file: IO[bytes] | None = None
        # Of each sorted run, where its pieces start in the file.
        self._runs: list[list[int]] = []

    def add(self, entries: list[Entry]) -> None:
        self._held += entries
        if len(self._held) >= RUN:
            with _on_disk():
                self._write_run()

    def _write_run(self) -> None:
        if not self._file:
            self._file = tempfile.TemporaryFile()  # noqa: SIM115  (it lives as long as the spool)
            weakref.finalize(self, self._file.close)
        self._held.sort(key=_WORD)
        starts = []
        for at in range(0, len(self._held), _PIECE):
            starts.append(self._file.tell())
            pickle.dump(list(map(tuple, self._held[at : at + _PIECE])), self._file)
        self._file.flush()
        self._runs.append(starts)
        self._held = []

    def _read_run(self, file: IO[bytes], starts: Iterable[int]) -> Iterator[Entry]:
        for start in starts:
            with _on_disk():
                file.seek(start)
                piece = pickle.load(file)
            yield from map(Entry._make, piece)

    def __iter__(self) -> Iterator[Entry]:
        runs = [self._read_run(self._file, starts) for starts in self._runs] if self._file else []
        return heapq.merge(*runs, sorted(self._held, key=_WORD), key=_WORD)
