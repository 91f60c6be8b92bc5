"""Categories, which are the same in any case, script or language."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from lexicon.alphabet import search_key, sort_key

# Juniors, veterans and women, by language.
USUAL = {
    "en": ("Juniors", "Veterans", "Women"),
    "sr-Latn": ("Juniori", "Veterani", "Žene"),
    "sr-Cyrl": ("Јуниори", "Ветерани", "Жене"),
    "hr": ("Juniori", "Veterani", "Žene"),
}
_SAME = {
    search_key(name): search_key(english)
    for names in (*USUAL.values(), ("Junior", "Veteran", "Žena"))
    for name, english in zip(names, USUAL["en"], strict=True)
}


@lru_cache(maxsize=1024)
def category_key(name: str) -> str:
    key = search_key(name)
    return _SAME.get(key, key)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Each once, in its first spelling."""
    found: dict[str, str] = {}
    for name in names:
        found.setdefault(category_key(name), name)
    return tuple(found.values())


def commonest(names: Iterable[str]) -> list[str]:
    """Each once, in order, as most have spelt it."""
    counts = Counter(names)
    by_use = sorted(counts, key=lambda name: (-counts[name], name.islower()))
    return sorted(distinct(by_use), key=sort_key)


def among(category: str, names: Iterable[str]) -> bool:
    return category_key(category) in map(category_key, names)
