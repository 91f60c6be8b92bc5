"""The marks of an xls file: records in a stream, which lies in sectors like a small disk."""

from collections.abc import Iterator, Sequence
from struct import unpack_from

from referee.exchange.sheet_marks.marks import Marks

_FORMULA, _END, _COLUMNS, _SHEET, _CONSTANT, _ROW, _BEGIN = 6, 10, 0x7D, 0x85, 0x205, 0x208, 0x809
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
_NOT_AVAILABLE = "#N/A"
_SMALL_SECTOR = 64


def read_marks(data: bytes) -> list[Marks]:
    """In the order of the sheets."""
    stream = _workbook_stream(data)
    starts = [unpack_from("<I", body)[0] for kind, body in _records(stream, 0) if kind == _SHEET]
    return [_sheet_marks(stream, start) for start in starts]


def _sheet_marks(stream: bytes, start: int) -> Marks:
    marks = Marks()
    for kind, body in _records(stream, start):
        if kind == _ROW and body[12] & 0x20:
            (row,) = unpack_from("<H", body)
            marks.hidden_rows.append(range(row, row + 1))
        elif kind == _COLUMNS and body[8] & 1:
            first, last = unpack_from("<HH", body)
            marks.hidden_columns.append(range(first, last + 1))
        elif kind == _CONSTANT and body[7]:
            marks.errors[unpack_from("<HH", body)] = _ERRORS.get(body[6], _NOT_AVAILABLE)
        elif kind == _FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":
            marks.errors[unpack_from("<HH", body)] = _ERRORS.get(body[8], _NOT_AVAILABLE)
    return marks


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    """Those of one part, without the charts that lie inside it."""
    depth = 0
    while position + 4 <= len(stream):
        kind, size = unpack_from("<HH", stream, position)
        depth += (kind == _BEGIN) - (kind == _END)
        if depth < 1:
            return
        if depth == 1:
            yield kind, stream[position + 4 : position + 4 + size]
        position += 4 + size


def _numbers(data: bytes) -> tuple[int, ...]:
    return unpack_from(f"<{len(data) // 4}i", data)


def _chain(disk: bytes, size: int, following: Sequence[int], sector: int) -> bytes:
    parts: list[bytes] = []
    # The count ends a chain that runs in a circle.
    while 0 <= sector < len(following) and len(parts) * size < len(disk):
        parts.append(disk[sector * size : (sector + 1) * size])
        sector = following[sector]
    return b"".join(parts)


def _workbook_stream(data: bytes) -> bytes:
    size = 4096 if data[30] == 12 else 512
    disk = data[size:]
    directory_at, _, smallest, small_table_at, _, more_at = unpack_from("<6i", data, 48)
    table_sectors = list(_numbers(data[76:512]))
    while more_at >= 0 and len(table_sectors) * size < len(disk):
        *more, more_at = _numbers(disk[more_at * size : (more_at + 1) * size])
        table_sectors += more
    table = _numbers(b"".join(disk[n * size : (n + 1) * size] for n in table_sectors if n >= 0))
    directory = _chain(disk, size, table, directory_at)
    places: dict[str, tuple[int, ...]] = {}
    for entry in range(0, len(directory), 128):
        name = directory[entry : entry + 64].decode("utf-16-le", "replace").partition("\0")[0]
        places.setdefault(name.lower(), unpack_from("<iI", directory, entry + 116))
    start, length = places.get("workbook") or places["book"]
    if length >= smallest:
        return _chain(disk, size, table, start)[:length]
    # Short streams share the first entry's sectors.
    small_disk = _chain(disk, size, table, unpack_from("<i", directory, 116)[0])
    small_table = _numbers(_chain(disk, size, table, small_table_at))
    return _chain(small_disk, _SMALL_SECTOR, small_table, start)[:length]
