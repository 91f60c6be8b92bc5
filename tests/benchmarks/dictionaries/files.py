"""Writes the benchmark's dictionaries into a folder."""

import json
import struct
import sys
from pathlib import Path
from random import Random

from lexicon.alphabet import Script, spell
from lexicon.judge import Judge
from tests.lexicon.words import words_of

ENTRIES = 200_000


def articles(words, lots):
    """Each has a meaning of about 150 characters, in Cyrillic, which takes the most room."""
    small = [spell(word, Script.CYRILLIC).lower() for word in words]
    return [(word, " ".join(lots.choices(small, k=13))) for word in small]


def as_text(path, entries):
    path.write_text("".join(f"{word} ж. – {meaning}\n" for word, meaning in entries), "utf-8")


def as_dsl(path, entries):
    body = "".join(f"{word}\n\t[m1][p]ж.[/p] {meaning}[/m]\n" for word, meaning in entries)
    path.write_text('#NAME "DSL"\n\n' + body, "utf-16")


def as_stardict(path, entries):
    index, texts, offset = [], [], 0
    for word, meaning in sorted(entries):
        texts.append(f"ж. {meaning}".encode())
        index.append(word.encode() + b"\0" + struct.pack(">II", offset, len(texts[-1])))
        offset += len(texts[-1])
    path.with_suffix(".idx").write_bytes(b"".join(index))
    path.with_suffix(".dict").write_bytes(b"".join(texts))
    path.write_text(
        f"StarDict's dict ifo file\nversion=2.4.2\nbookname=StarDict\nwordcount={len(entries)}\n"
        f"idxfilesize={sum(map(len, index))}\nsametypesequence=m\n"
    )


def write_files(folder):
    lots = Random(0)
    playable = list(words_of(Judge().playable))
    words = lots.sample(playable, ENTRIES)
    # Each has other meanings, or the archive would have its entries already.
    for name, write in (("a.txt", as_text), ("b.dsl", as_dsl), ("c.ifo", as_stardict)):
        write(folder / name, articles(words, lots))
    forms = (spell(word) + end for word in words for end in ("", "M", "MA"))
    (folder / "forms.txt").write_text("\n".join(forms).lower(), "utf-8")
    (folder / "banned.txt").write_text("\n".join(map(spell, playable[::10])), "utf-8")
    asked = [(*word[:-1], *end) for word in words[:500] for end in (word[-1:], "E", "OM", "ŽŽ")]
    (folder / "asked.json").write_text(json.dumps(asked))


if __name__ == "__main__":
    write_files(Path(sys.argv[1]))
