"""How GCG writes tiles, and which set a record was played with."""

import re
from collections.abc import Collection, Mapping

from lexicon.alphabet import Word
from referee.game import classic
from referee.game.board import Role, Tile
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal

# Other programs need a rack on every line. This note follows one that was made up for them.
STAND_IN = "#note The rack on this line was not recorded."

# Programs write a digraph as |LJ|, as [LJ] or as one character.
_TILE = re.compile(r"\|(\w·?\w)\||\[(\w·?\w)\]|([^()])")
_DIGRAPHS = {"Ǆ": "DŽ", "Ǉ": "LJ", "Ǌ": "NJ"}
# Each set's tiles beyond A to Z. The first that has all of a record's is named.
_OTHER_SETS = {
    "German": "Ä Ö Ü",
    "Polish": "Ą Ć Ę Ł Ń Ó Ś Ź Ż",
    "Norwegian": "Æ Ø Å Ä Ö Ü",
    "Spanish": "Ñ CH LL RR",
    "Catalan": "Ç L·L NY QU Ŀ",
    "Czech": "Á Č Ď É Ě Í Ň Ó Ř Š Ť Ú Ů Ý Ž",
    "Slovak": "Á Ä Č Ď É Í Ĺ Ľ Ň Ó Ô Ŕ Š Ť Ú Ý Ž",
    "Hungarian": "Á É Í Ó Ö Ő Ú Ü Ű CS GY LY NY SZ TY ZS",
    "Turkish": "Ç Ğ İ Ö Ş Ü",
}
_OTHER_LEXICONS = {
    "Polish": r"OSPS|POLISH",
    "German": r"RD\d|DEUTSCH|GERMAN",
    "French": r"FRA\d|ODS|FRENCH",
    "Norwegian": r"NSF|NORWEGIAN",
    "Spanish": r"FI[LS]E|SPANISH",
    "Catalan": r"DISC|CATALAN",
    "Dutch": r"DSW|DUTCH",
    "Slovene": r"SLV\d|SLOVEN",
}


def read_tiles(text: str) -> list[Tile]:
    """A small letter is a blank."""
    found = [match[match.lastindex or 0] for match in _TILE.finditer(text)]
    return [
        Tile(_DIGRAPHS.get(x.upper(), x.upper()), Role.JOKER if x.islower() else Role.LETTER)
        for x in found
    ]


def read_rack(text: str) -> Word:
    return tuple(tile.letter for tile in read_tiles(text) if tile.letter not in "_.")


def written(letters: Word) -> str:
    return "".join(f"[{letter}]" if len(letter) > 1 else letter for letter in letters)


def tile_set(headers: Mapping[str, str], letters: Collection[str]) -> RuleSet:
    """By what the record declares, or else by the letters of its moves."""
    declared = headers.get("#tile-distribution", "").lower()
    if declared.startswith("croatian"):
        return classic.CROATIAN
    beyond = {x for x in letters if x[0].isalpha()} - classic.ENGLISH.values.keys()
    if declared not in ("", "english"):
        raise Refusal(Code.OTHER_TILE_SET, name=declared[:40].capitalize())
    for name, pattern in () if declared else _OTHER_LEXICONS.items():
        if re.match(pattern, headers.get("#lexicon", "").upper()):
            raise Refusal(Code.OTHER_TILE_SET, name=name)
    if not beyond:
        return classic.ENGLISH
    croatian = classic.CROATIAN.values.keys()
    # Polish has Ć too, but beside W and Y.
    if beyond <= croatian and (beyond != {"Ć"} or {"W", "Y"}.isdisjoint(letters)):
        return classic.CROATIAN
    for name, own in _OTHER_SETS.items():
        if beyond <= set(own.split()):
            swedish = name == "Norwegian" and {"Å"} < beyond <= set("ÅÄÖ")
            raise Refusal(Code.OTHER_TILE_SET, name="Swedish" if swedish else name)
    # The move with the stray letter is then refused, with its line.
    return classic.CROATIAN if beyond & croatian else classic.ENGLISH
