"""Which code page a text from before UTF-8 is in. Statistical guessers fail on short lists."""

import re

from referee.exchange.remarks import Note, remark

# What the files of other programs are in, unless their bytes rule it out.
WESTERN = "latin-1"
_CYRILLIC = "cp1251"
_LATIN = ("cp1250", "iso8859-2", "cp852")
_NAMES = {
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "iso8859-2": "ISO 8859-2",
    "cp852": "DOS 852",
}
_OURS = "čćđšžČĆĐŠŽ"
_OUR_BYTES = [frozenset(_OURS.encode(page)) for page in _LATIN]
_ASCII = bytes(range(128))
_CYRILLIC_LETTERS = bytes(
    byte for byte in range(128, 256) if bytes([byte]).decode(_CYRILLIC, "replace").isalpha()
)
_WORD = re.compile(b"[A-Za-z%s]{2,}" % _CYRILLIC_LETTERS)
_SIGN_IN_A_WORD = re.compile(r"[A-Za-z][^\w\s\x00-\x7f’‘´–—…·“”„][a-z]")
_SAMPLE = 100_000


def code_page(data: bytes, declared: str | None = None) -> str:
    """It is remarked on only where the text speaks for two of them, or for none."""
    if declared and declared != WESTERN:
        return declared
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(first.start() - 100, 0) if first else 0 :][:_SAMPLE]
    # Latin-1 has no Š or Ž, and no western name ends in "iæ", which is how it shows -ić.
    if declared and not re.search(rb"[\x8a\x8e\x9a\x9e]|i\xe6\b(?![\x80-\xff])", sample):
        return WESTERN if re.search(rb"[\x81\x8d\x8f\x90\x9d]", data) else "cp1252"
    cyrillic, latin, either = _votes(sample)
    page = _CYRILLIC if cyrillic > latin else _latin_page(sample)
    close = 3 * min(cyrillic, latin) > max(cyrillic, latin) or (either and not cyrillic + latin)
    if close or _SIGN_IN_A_WORD.search(sample.decode(page, "replace")):
        remark(Note.ENCODING_GUESSED, name=_NAMES[page])
    return page


def _votes(sample: bytes) -> tuple[int, int, int]:
    """How many words look Cyrillic, how many Latin with accents, and how many could be either."""
    cyrillic = latin = either = 0
    for word in _WORD.findall(sample):
        if not (high := word.translate(None, _ASCII)):
            continue
        ours = any(letters.issuperset(high) for letters in _OUR_BYTES)
        if len(high) == len(word):
            # One byte over and over is a ruled line.
            either += ours
            cyrillic += not ours and len(set(high)) > 1
        # Cyrillic is often typed with a Latin j or a look-alike in it.
        elif ours or 3 * len(high) < 2 * len(word):
            latin += 1
        else:
            cyrillic += 1
    return cyrillic, latin, either


def _latin_page(sample: bytes) -> str:
    """The one that gives most of our letters; Windows' own wins a tie."""
    high = sample.translate(None, _ASCII)
    return max(_LATIN, key=lambda page: sum(x in _OURS for x in high.decode(page, "replace")))
