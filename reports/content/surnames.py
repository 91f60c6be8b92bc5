"""Lists that are sorted by surname."""

import re
from collections.abc import Mapping

from lexicon.alphabet import Script, letters_in_order, sort_key
from referee.tournament.tournament import Person

_CYRILLIC = re.compile("[\u0400-\u04ff]")
_AZBUKA = {
    sort_key(letter)[0]: rank for rank, letter in enumerate(letters_in_order(Script.CYRILLIC))
}


def by_surname(names: Mapping[int, tuple[str, str]]) -> list[int]:
    """The keys of the (given name, surname) pairs, in the order of the script that most have."""
    cyrillic = 2 * sum(bool(_CYRILLIC.search(own[1])) for own in names.values()) > len(names)

    def rank(usual: int) -> int:
        # Spaces, digits and other alphabets keep their places before and after the letters.
        return _AZBUKA.get(usual, usual + len(_AZBUKA)) if cyrillic and usual >= 0 else usual

    return sorted(names, key=lambda key: [[*map(rank, sort_key(x))] for x in names[key][::-1]])


def listed(shown: str, person: Person) -> str:
    return surname_first(shown, person.given, person.surname)


def surname_first(shown: str, given: str, surname: str) -> str:
    """Whatever is `shown` around the name stays, such as a namesake's club."""
    return shown.replace(f"{given} {surname}", f"{surname}, {given}", 1) if given else shown
