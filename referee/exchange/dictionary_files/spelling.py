"""A word as a dictionary prints it, in the game's Latin capitals."""

import re
import unicodedata

from lexicon import alphabet
from referee.fields import LONGEST_NAME

# Patterns for a word as it is printed: accents may be characters of their own.
LETTER = r"[^\W\d_¹²³⁰-⁹]"
LETTERS = rf"{LETTER}++(?:[\u0300-\u036f]++{LETTER}*+)*+"
WORD = rf"{LETTERS}(?:[-‐‑–]{LETTERS})*+"

# Grave, acute, circumflex, tilde, macron, double grave and inverted breve.
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u030f\u0311"
# Only a vowel or R takes an accent, so Ć keeps its acute and Ś stays foreign.
_ACCENTED = re.compile(f"([AEIOURАЕИОУР])[{_ACCENTS}]+")
_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZČĆĐŠŽ"
_AZBUKA = alphabet.spell(alphabet.LETTERS, alphabet.Script.CYRILLIC)


def _composed(letters: str) -> dict[str, str]:
    pairs = ((unicodedata.normalize("NFC", a + b), a) for a in letters for b in _ACCENTS)
    return {composed: letter for composed, letter in pairs if len(composed) == 1}


def _in_one_script(letters: str, vowels: str) -> str:
    accented = "".join(_composed(vowels))
    return f"(?:[{letters}{accented}]++(?:(?<=[{vowels}{accented}])[{_ACCENTS}]++)?)++"


_PLAIN = re.compile(f"[{_LATIN}]+")
_ONE_SCRIPT = re.compile(f"{_in_one_script(_LATIN, 'AEIOUR')}|{_in_one_script(_AZBUKA, 'АЕИОУР')}")
_AS_LATIN = dict(zip([*_AZBUKA, *_LATIN], [*alphabet.LETTERS, *_LATIN], strict=True))
_BARE = str.maketrans(
    _AS_LATIN
    | {accented: _AS_LATIN[letter] for accented, letter in _composed("AEIOURАЕИОУР").items()}
    | dict.fromkeys(_ACCENTS, "")
)
_AN_ACCENT = re.compile(f"(?i)[{''.join(_composed('AEIOURАЕИОУР'))}]|(?<!c)[{_ACCENTS}]")


def spelled(text: str) -> str:
    """Empty for what is not one word in Serbian, Croatian or English letters."""
    if len(text) > LONGEST_NAME:
        return ""
    capitals = text.upper()
    if _PLAIN.fullmatch(capitals):
        return capitals
    if _ONE_SCRIPT.fullmatch(capitals):
        return capitals.translate(_BARE)
    bare = _ACCENTED.sub(r"\1", unicodedata.normalize("NFD", capitals))
    if _ONE_SCRIPT.fullmatch(bare := unicodedata.normalize("NFC", bare)):
        return bare.translate(_BARE)
    try:
        return alphabet.spell(alphabet.split(bare, alphabet.ONLY_ENGLISH))
    except alphabet.ForeignLetter:
        return ""


def has_accent(text: str) -> bool:
    return _AN_ACCENT.search(text) is not None
