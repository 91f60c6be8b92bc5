"""Running text and names, moved from one script to the other with their capitals kept."""

import re
from collections.abc import Sequence

from lexicon.alphabet import LETTERS, Script, normalise, spell

_CYRILLIC = {letter.lower(): spell([letter], Script.CYRILLIC).lower() for letter in LETTERS}
_LATIN = {cyrillic: latin for latin, cyrillic in _CYRILLIC.items()}
_OURS = {*"".join(_CYRILLIC), *_LATIN}
_LATIN_LETTER = re.compile("|".join(sorted(_CYRILLIC, key=len, reverse=True)), re.IGNORECASE)
# Stems in which the two letters are two sounds.
_FALSE_DIGRAPHS = re.compile(
    r"\b(?:in(?=jek|junk)|kon(?=jug|junk)|(?:iz)?van(?=jez)|tan(?=jug)"
    r"|nad(?=živ|žnj)|od(?=živ|žal)|pod(?=žanr|žup)|pred(?=želu|živ))",
    re.IGNORECASE,
)
# In a name, Dj is an Đ from a keyboard that lacks one. Podjezerac and Djevojke have a true D and J.
_DJ = re.compile(r"(?<!\bpo)(?<!\bo)dj(?!e[cčv])", re.IGNORECASE)
# Spellings that only foreign names have, though their letters are ours: Michael, Smith, Anna.
_FOREIGN = re.compile(r"ch|([bfglmnprst])\1|^[st]h[aeiou]|[st]h$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
# One letter alone is more likely an initial.
_ROMAN_NUMBER = re.compile(r"(?=..)X{0,3}(?:IX|IV|V?I{0,3})")
_ONE_CHARACTER_DIGRAPHS = str.maketrans(
    dict(
        zip(
            "ǄǅǆǇǈǉǊǋǌÐð",
            ("DŽ", "Dž", "dž", "LJ", "Lj", "lj", "NJ", "Nj", "nj", "Đ", "đ"),
            strict=True,
        )
    )
)


def to_cyrillic(text: str) -> str:
    def letter(match: re.Match[str]) -> str:
        small = _CYRILLIC.get(match[0].lower(), match[0])
        return small.upper() if match[0][0].isupper() else small

    return _LATIN_LETTER.sub(letter, _FALSE_DIGRAPHS.sub("\\g<0>\0", text)).replace("\0", "")


def _to_latin(word: str) -> str:
    """Љ is LJ in a word of capitals, and Lj in any other word or as an initial."""
    capital = str.upper if word.isupper() and len(word) > 1 else str.capitalize
    return "".join(
        _LATIN.get(c) or (capital(_LATIN[s]) if (s := c.lower()) in _LATIN else c) for c in word
    )


def _unmixed(word: str) -> str:
    """A Latin C that was typed into a Cyrillic word is an С, and not a Ц."""
    capitals = normalise(word)
    if len(capitals) != len(word):
        return word
    return "".join(
        new if old.isupper() else new.lower() for old, new in zip(word, capitals, strict=True)
    )


def _is_ours(word: str) -> bool:
    if _ROMAN_NUMBER.fullmatch(word):
        return True
    # Capitals alone are more likely an abbreviation, such as ESS.
    foreign = not word.isupper() and _FOREIGN.search(word)
    return not foreign and _OURS.issuperset(_unmixed(word).lower())


def _word_in(script: Script, word: str) -> str:
    if _ROMAN_NUMBER.fullmatch(word):
        return word
    word = _unmixed(word)
    if script is Script.LATIN:
        return _to_latin(word)
    return to_cyrillic(_DJ.sub(lambda match: "Đ" if match[0][0] == "D" else "đ", word))


def name_in(script: Script, parts: Sequence[str]) -> list[str]:
    """The parts of one name. If any is spelt as a foreign one, all stay as they were typed."""
    plain = [part.translate(_ONE_CHARACTER_DIGRAPHS) for part in parts]
    if not all(_is_ours(word) for part in plain for word in _WORD.findall(part)):
        return list(parts)
    return [_WORD.sub(lambda match: _word_in(script, match[0]), part) for part in plain]
