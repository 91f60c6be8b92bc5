"""Whether a list writes its names with the surname first."""

import re
from collections.abc import Iterable

from lexicon.alphabet import name_key
from referee.exchange.grid import heading_key

# Common in Serbia and Croatia, and hardly ever a surname.
_GIVEN = frozenset(
    name_key(name)
    for name in """
    Aleksandar Aleksandra Ana Andrej Andrija Ante Antun Biljana Bojan Bojana Boris Branimir Branka
    Branko Dalibor Damir Danica Danijel Danijela Darko Davor Dejan Dragan Dragana Dragica Dragutin
    Dražen Dubravka Dušan Đorđe Đuro Filip Franjo Goran Gordana Hrvoje Igor Ilija Irena Iva Ivan
    Ivana Ivica Ivo Jasmina Jasna Jelena Josip Jovan Jovana Katarina Krešimir Lazar Lucija Luka
    Ljiljana Ljubica Ljubomir Maja Marija Marijan Marina Mario Marko Martina Matija Mihajlo Milan
    Milena Milica Miloš Miodrag Mira Mirjana Mirko Miroslav Mladen Nada Nataša Nebojša Nemanja Nenad
    Nevena Nikola Olga Pavle Petar Petra Predrag Radmila Radoslav Sanja Saša Siniša Slavica Slavko
    Slobodan Snežana Snježana Sonja Srđan Stefan Stevan Stjepan Svetlana Tamara Tanja Tatjana Tijana
    Tomislav Uroš Vera Vesna Vladimir Zdenka Zdravko Zlatko Zoran Zorica Zvonimir Željka Željko
    """.split()  # noqa: SIM905
)
_FOREIGN_GIVEN = ("ERIC", "DOMINIC", "CEDRIC", "FREDERIC", "LUDOVIC", "LOIC", "VIC", "NIC")


def _like_a_surname(word: str) -> int:
    key = name_key(heading_key(word))
    return -1 if key in _GIVEN else key.endswith("IC") and key not in _FOREIGN_GIVEN


def surname_is_first(names: Iterable[str]) -> bool:
    """Surnames give themselves away by -ić, and given names by being common."""
    # A club or a rating may follow in the same cell.
    words = [re.split(r" [-–(\d]", name)[0].split() for name in set(names) if "," not in name]
    leads = [_like_a_surname(each[0]) - _like_a_surname(each[-1]) for each in words if each[1:]]
    against = sum(lead < 0 for lead in leads)
    return sum(lead > 0 for lead in leads) > max(2 * against, len(leads) / 4, 1)
