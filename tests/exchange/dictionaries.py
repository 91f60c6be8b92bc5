"""Writes dictionaries in their formats, and reads them to the end."""

import gzip
import struct

from referee.exchange.word_list import read_word_list
from referee.progress import finished


def read_whole(path, kind=None, **options):
    return finished(read_word_list(path, kind, **options))


def read(folder, text, kind=None, encoding="utf-8", name="words.txt", **options):
    (path := folder / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return read_whole(path, kind, **options)


def words(found):
    return {entry.word for entry in found.entries}


def meanings(found):
    return {entry.word: entry.meaning for entry in found.entries}


def write_stardict(folder, articles, synonyms=(), types="m", packed=False):
    """`articles` are headwords with their text; `synonyms` are words with an article's index."""
    index, data = bytearray(), bytearray()
    for head, text in articles:
        index += head.encode() + b"\0" + struct.pack(">II", len(data), len(text.encode()))
        data += text.encode()
    (folder / "rečnik.idx").write_bytes(index)
    if packed:
        (folder / "rečnik.dict.dz").write_bytes(gzip.compress(data, 1))
    else:
        (folder / "rečnik.dict").write_bytes(data)
    lines = ["StarDict's dict ifo file", "version=3.0.0", "bookname=Naš rečnik"]
    lines += [f"wordcount={len(articles)}", f"idxfilesize={len(index)}"]
    lines += [f"sametypesequence={types}"] * bool(types)
    if synonyms:
        lines.append(f"synwordcount={len(synonyms)}")
        (folder / "rečnik.syn").write_bytes(
            b"".join(word.encode() + b"\0" + struct.pack(">I", n) for word, n in synonyms)
        )
    (path := folder / "rečnik.ifo").write_bytes("\n".join(lines).encode())
    return path
