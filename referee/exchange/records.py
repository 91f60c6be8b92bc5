"""Game records on disk."""

from pathlib import Path

from referee.exchange.files import MEGABYTE, decode, read_bytes
from referee.game.record import Record, read_record
from referee.refusal import at

LARGEST_RECORD = MEGABYTE


def read_record_file(path: Path) -> Record:
    with at(file=path):
        return read_record(decode(read_bytes(path, LARGEST_RECORD)))
