"""The 30 letters in both scripts. A word is a tuple of letters, each in Latin capitals."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from itertools import pairwise

Word = tuple[str, ...]

LETTERS: Word = tuple(
    "A B C Č Ć D DŽ Đ E F G H I J K L LJ M N NJ O P R S Š T U V Z Ž".split()  # noqa: SIM905
)
ENGLISH: Word = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
ONLY_ENGLISH = "QWXY"
_CYRILLIC = dict(zip(LETTERS, "АБЦЧЋДЏЂЕФГХИЈКЛЉМНЊОПРСШТУВЗЖ", strict=True))
_LATIN = {cyrillic: latin for latin, cyrillic in _CYRILLIC.items()}
_TO_LATIN = str.maketrans(_LATIN)
_AZBUKA = "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ"

# Capitals that are drawn alike in both scripts, whatever they sound like.
_LATIN_SHAPES, _CYRILLIC_SHAPES = "ABCEHJKMOPTXYIS", "АВСЕНЈКМОРТХУІЅ"
_AS_LATIN = str.maketrans(_CYRILLIC_SHAPES, _LATIN_SHAPES)
_AS_CYRILLIC = str.maketrans(_LATIN_SHAPES[:-2], _CYRILLIC_SHAPES[:-2])
# Icelandic eth passes for Đ; soft hyphens and zero-width marks come with pasted text.
_STRAYS = str.maketrans("Ð‐‑–", "Đ---", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
_TILE = re.compile("DŽ|LJ|NJ|.", re.DOTALL)
_PLAIN = str.maketrans({"Č": "C", "Ć": "C", "Š": "S", "Ž": "Z", "Đ": "DJ"})
_RANK = {letter: rank for rank, letter in enumerate([*LETTERS[:22], "Q", *LETTERS[22:28]])}
_RANK |= {letter: len(_RANK) + rank for rank, letter in enumerate("WXYZŽ")}


class Script(StrEnum):
    LATIN = "latin"
    CYRILLIC = "cyrillic"


def script_of(language: str) -> Script:
    return Script.CYRILLIC if language == "sr-Cyrl" else Script.LATIN


class ForeignLetter(ValueError):
    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self.letter = letter


def _is_cyrillic(character: str) -> bool:
    return "\u0400" <= character <= "\u04ff"


def _capitals(text: str) -> str:
    # NFKC also opens the one-character digraphs (ǈ, ǌ, ǆ).
    return unicodedata.normalize("NFKC", text).upper().translate(_STRAYS)


def normalise(text: str) -> str:
    """One word in composed capitals, with look-alikes moved into the word's own script."""
    text = _capitals(text)
    cyrillic = [c for c in text if _is_cyrillic(c)]
    latin = [c for c in text if c.isalpha() and not _is_cyrillic(c)]
    if not cyrillic or not latin:
        return text
    surely_cyrillic = any(c.translate(_AS_LATIN) not in LETTERS for c in cyrillic)
    surely_latin = any(c not in _LATIN_SHAPES[:-2] for c in latin)
    if surely_cyrillic and surely_latin:
        return text
    if surely_cyrillic or (not surely_latin and len(cyrillic) > len(latin)):
        return text.translate(_AS_CYRILLIC)
    return text.translate(_AS_LATIN)


def split_normalised(text: str, also: str = "") -> Word:
    """The tiles of text that `normalise` has seen; characters in `also` pass as they are."""
    tiles = tuple(_LATIN.get(tile, tile) for tile in _TILE.findall(text) if tile != "-")
    for tile in tiles:
        if tile not in _CYRILLIC and tile not in also:
            raise ForeignLetter(tile)
    return tiles


def split(text: str, also: str = "") -> Word:
    """The tiles of a word. LJ, NJ and DŽ are one tile unless a hyphen splits them."""
    return split_normalised(normalise(text), also)


def spell(word: Iterable[str], script: Script = Script.LATIN) -> str:
    """A word for reading."""
    if script is Script.CYRILLIC:
        return "".join(_CYRILLIC.get(letter, letter) for letter in word)
    return "".join(word)


def write(word: Word, script: Script = Script.LATIN) -> str:
    """A word for `split` to read back: a hyphen parts tiles that would fuse."""
    if script is Script.CYRILLIC or not word:
        return spell(word, script)
    return word[0] + "".join(f"-{b}" if a + b[0] in _CYRILLIC else b for a, b in pairwise(word))


def letters_in_order(script: Script) -> Word:
    return LETTERS if script is Script.LATIN else tuple(_LATIN[c] for c in _AZBUKA)


def search_key(text: str) -> str:
    """Equal for names that differ only in script, case, diacritics or spacing."""
    latin = _capitals(text).translate(_TO_LATIN).translate(_PLAIN)
    bare = "".join(c for c in unicodedata.normalize("NFD", latin) if not unicodedata.combining(c))
    return " ".join(bare.replace("-", " ").split())


def name_key(text: str) -> str:
    """As `search_key`, and also equal whether Đ is written as Dj or as D."""
    return search_key(text).replace("DJ", "D")


def answers(text: str, search: str) -> bool:
    """Whether each word of the search is somewhere in the text, by their `search_key`."""
    return all(word in search_key(text) for word in search_key(search).split())


def sort_key(text: str) -> tuple[int, ...]:
    """The language's own order (C Č Ć, D DŽ Đ, L LJ, N NJ), both scripts together."""
    ranks = []
    for tile in _TILE.findall(_capitals(text)):
        letter = _LATIN.get(tile, tile)
        if letter not in _RANK:
            letter = unicodedata.normalize("NFD", letter)[0]
        # Spaces and digits go before the letters, other alphabets after them.
        ranks.append(_RANK.get(letter, ord(letter[0]) - (0 if letter.isalpha() else 0x110000)))
    return tuple(ranks)
