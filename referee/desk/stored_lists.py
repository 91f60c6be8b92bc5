"""A list in the archive, of which only the blocks that a question needs are read."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from lexicon import blocks
from lexicon.entries import Entry
from referee.archive import word_rows
from referee.desk.desk import Desk
from referee.refusal import Code, Refusal


@contextmanager
def _undamaged() -> Iterator[None]:
    """A block that is missing, or that cannot be read, has been damaged since it was stored."""
    try:
        yield
    except (KeyError, blocks.DamagedBlock) as error:
        raise Refusal(Code.ARCHIVE_DAMAGED) from error


class StoredList:
    """It serves one question or one search, and keeps the blocks that it has read for that."""

    def __init__(self, desk: Desk, version: str) -> None:
        self._desk = desk
        self._blocks: dict[int, blocks.Block] = {}
        # A list never changes, but a restored archive may give it another id.
        self._id, self._starts = desk.cached(
            word_rows.list_index, version, until=lambda change: change.kind is None
        )

    def find(self, words: Collection[str]) -> list[Entry]:
        wanted = blocks.by_block(self._starts, words)
        if unread := [number for number in wanted if number not in self._blocks]:
            self._blocks |= self._desk.read(word_rows.list_blocks, self._id, unread)
        with _undamaged():
            return [
                entry
                for number, spellings in wanted.items()
                for entry in blocks.entries_of(self._blocks[number], spellings)
            ]

    def words(self) -> Iterator[str]:
        for data in self._desk.read(word_rows.list_words, self._id):
            with _undamaged():
                words = blocks.lines_of(data)
            yield from words

    def check(self) -> None:
        """Reads all of it, for a list that comes from elsewhere."""
        for number, start in enumerate(self._starts):
            with _undamaged():
                block = self._desk.read(word_rows.list_blocks, self._id, [number])[number]
                blocks.check(block, start)
