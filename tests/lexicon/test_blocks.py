import zlib
from random import Random

import pytest

from lexicon import blocks
from lexicon.alphabet import LETTERS
from lexicon.entries import Entry, Trait
from lexicon.verdict import Part


def made_up(count):
    lots = Random(1)
    words = ["".join(lots.choices(LETTERS, k=lots.randint(2, 6))) for _ in range(count)]
    return [Entry(word, meaning=f"značenje {n} " * (n % 9)) for n, word in enumerate(words)]


def test_every_entry_is_found_in_its_block_with_its_homographs():
    full = Entry("KOSA", "kòsa¹ ž.", "vlasi", Part.NOUN, Trait.FEMININE, "KOSE", ("KOSE", "KOSI"))
    entries = [*made_up(3000), full, Entry("KOSA", meaning="alat")]
    packed, expected = blocks.pack(sorted(entries, key=lambda entry: entry.word)), {}
    for entry in entries:
        expected.setdefault(entry.word, []).append(entry)
    assert (packed.size, len(packed.blocks) > 10) == (len(expected), True)
    for word in [*expected, "A", "ŽŽŽŽŽŽŽ", "KOSAA"]:
        wanted = blocks.by_block(packed.starts, [word]).items()
        found = [
            e for number, words in wanted for e in blocks.entries_of(packed.blocks[number], words)
        ]
        assert found == expected.get(word, [])


def test_the_version_follows_the_content():
    one, two = Entry("KUĆA"), Entry("VODA")
    versions = [
        blocks.pack(entries).version
        for entries in ([one, two], [one, two], [one, two._replace(meaning="H2O")], [one])
    ]
    assert (versions[0] == versions[1], len(set(versions))) == (True, 3)


@pytest.mark.parametrize(
    ("words", "details"),
    [
        (b"KUCA", b"\n"),
        (b"KUCA", b"\t\tnoun\tseven"),
        (b"KUCA\nABA", b"\n"),
        (b"KUCA\nVO(DA", b"\n"),
        (b"KUCA", b"\xff"),
        (b"KUCA", b"a" * 5_000_000),
    ],
    ids=["lines", "traits", "order", "letters", "encoding", "size"],
)
def test_a_block_that_the_program_did_not_write_is_refused(words, details):
    with pytest.raises(blocks.DamagedBlock):
        blocks.check(blocks.Block(zlib.compress(words), zlib.compress(details)), "KUCA")
