"""A word as a dictionary prints it, in the game's Latin capitals."""

import re
import unicodedata

from lexicon import alphabet
from referee.fields import LONGEST_NAME

# Grave, acute, circumflex, tilde, macron, double grave and inverted breve.
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u030f\u0311"
# Only a vowel or R takes an accent, so Ć keeps its acute and Ś stays foreign.
_ACCENTED = re.compile(f"([AEIOURАЕИОУР])[{_ACCENTS}]+")
_LATIN = re.compile("[A-ZČĆĐŠŽ]+")
_AZBUKA = alphabet.spell(alphabet.LETTERS, alphabet.Script.CYRILLIC)
_CYRILLIC = re.compile(f"[{_AZBUKA}]+")
_TO_LATIN = str.maketrans(dict(zip(_AZBUKA, alphabet.LETTERS, strict=True)))
_PRECOMPOSED = {
    composed: letter
    for letter in "AEIOURЕИУ"
    for accent in _ACCENTS
    if len(composed := unicodedata.normalize("NFC", letter + accent)) == 1
}
_QUICKLY_BARE = str.maketrans(_PRECOMPOSED | dict.fromkeys("\u0300\u0304\u030f\u0311"))
_AN_ACCENT = re.compile(f"(?i)[{''.join(_PRECOMPOSED)}]|(?<!c)[{_ACCENTS}]")


def spelled(text: str) -> str:
    """Empty for what is not one word in Serbian, Croatian or English letters."""
    if len(text) > LONGEST_NAME:
        return ""
    capitals = text.upper()
    if _LATIN.fullmatch(capitals):
        return capitals
    bare = capitals.translate(_QUICKLY_BARE)
    if _LATIN.fullmatch(bare):
        return bare
    if _CYRILLIC.fullmatch(bare):
        return bare.translate(_TO_LATIN)
    bare = unicodedata.normalize("NFC", _ACCENTED.sub(r"\1", unicodedata.normalize("NFD", bare)))
    if _CYRILLIC.fullmatch(bare):
        return bare.translate(_TO_LATIN)
    try:
        return alphabet.spell(alphabet.split(bare, alphabet.ONLY_ENGLISH))
    except alphabet.ForeignLetter:
        return ""


def has_accent(text: str) -> bool:
    return _AN_ACCENT.search(text) is not None
