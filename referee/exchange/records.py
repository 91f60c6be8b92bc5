"""Game records on disk."""

from pathlib import Path

from lexicon.alphabet import Script
from referee.exchange.code_pages import WESTERN
from referee.exchange.files import MEGABYTE, decode, lines_of, read_bytes
from referee.exchange.gcg import read_gcg, write_gcg
from referee.game.record import Record, read_record, write_record
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal, at

LARGEST_RECORD = MEGABYTE
MOST_LINES = 2_000


def read_record_file(path: Path) -> Record:
    """A .kvz, or a .gcg by its ending."""
    is_gcg = path.suffix.lower() == ".gcg"
    with at(file=path):
        text = decode(read_bytes(path, LARGEST_RECORD), WESTERN if is_gcg else None)
        return (read_gcg if is_gcg else read_record)("\n".join(lines_of(text, MOST_LINES)))


def record_bytes(record: Record, ending: str, script: Script) -> bytes:
    if ending.lower() not in (".kvz", ".gcg"):
        raise Refusal(Code.UNKNOWN_FORMAT, endings=".kvz, .gcg")
    if ending.lower() == ".gcg":
        return write_gcg(record).encode()
    return write_record(record, Script.LATIN if record.game.rules.english else script).encode()


def read_rule_set(path: Path) -> RuleSet:
    """A rule set's file is a record's headers with no moves, so any record serves as one."""
    return read_record_file(path).game.rules
