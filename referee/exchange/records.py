"""Game records on disk."""

from pathlib import Path

from referee.exchange.files import MEGABYTE, decode, lines_of, read_bytes
from referee.game.record import Record, read_record
from referee.refusal import at

LARGEST_RECORD = MEGABYTE
MOST_LINES = 2_000


def read_record_file(path: Path) -> Record:
    with at(file=path):
        return read_record(
            "\n".join(lines_of(decode(read_bytes(path, LARGEST_RECORD)), MOST_LINES))
        )
