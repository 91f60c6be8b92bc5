"""The case and number that an ending shows, for the forms that hunspell gives without tags."""

from collections.abc import Mapping, Set
from enum import Enum, auto

from lexicon.verdict import Case, Number

Cases = tuple[tuple[Case, ...], Number | None]

_UNKNOWN: Cases = ((), None)
_GENITIVE: Cases = ((Case.GENITIVE,), Number.SINGULAR)
_DATIVE: Cases = ((Case.DATIVE, Case.LOCATIVE), Number.SINGULAR)
_ACCUSATIVE: Cases = ((Case.ACCUSATIVE,), Number.SINGULAR)
_VOCATIVE: Cases = ((Case.VOCATIVE,), Number.SINGULAR)
_INSTRUMENTAL: Cases = ((Case.INSTRUMENTAL,), Number.SINGULAR)
_GENITIVE_PLURAL: Cases = ((Case.GENITIVE,), Number.PLURAL)
_ACCUSATIVE_PLURAL: Cases = ((Case.ACCUSATIVE,), Number.PLURAL)
_DATIVE_PLURAL: Cases = ((Case.DATIVE, Case.INSTRUMENTAL, Case.LOCATIVE), Number.PLURAL)

OF_ADJECTIVES = {
    **dict.fromkeys(("og", "oga", "eg", "ega"), _GENITIVE),
    **dict.fromkeys(("oj", "ome", "omu", "em", "emu"), _DATIVE),
    "u": _ACCUSATIVE,
    "om": _INSTRUMENTAL,
    "im": _INSTRUMENTAL,
    "ih": _GENITIVE_PLURAL,
    "ima": _DATIVE_PLURAL,
}
SIBILANTS = {"k": "c", "g": "z", "h": "s"}


class Declension(Enum):
    """Named for the genitive singular: prozora and sela, kuće, stvari."""

    IN_A = auto()
    IN_E = auto()
    IN_I = auto()
    PLURAL_ONLY = auto()


_OF_NOUNS: Mapping[Declension, Mapping[str, Cases]] = {
    Declension.IN_A: {"om": _INSTRUMENTAL, "em": _INSTRUMENTAL, "u": _DATIVE, "o": _VOCATIVE},
    Declension.IN_E: {
        "om": _INSTRUMENTAL,
        "a": _GENITIVE_PLURAL,
        "e": _GENITIVE,
        "i": _DATIVE,
        "o": _VOCATIVE,
        "u": _ACCUSATIVE,
    },
    Declension.IN_I: {"iju": _GENITIVE_PLURAL, "u": _INSTRUMENTAL, "i": _GENITIVE},
    Declension.PLURAL_ONLY: {
        **dict.fromkeys(("a", "i", "iju"), _GENITIVE_PLURAL),
        "e": _ACCUSATIVE_PLURAL,
    },
}


def declension(lemma: str, forms: Set[str]) -> Declension:
    stem = lemma[:-1]
    if not any(form.endswith(("om", "em")) for form in forms - {lemma}):
        plural = lemma.endswith(("a", "e", "i")) and {stem + "ama", stem + "ima"} & forms
        if plural:
            return Declension.PLURAL_ONLY
        return Declension.IN_A if lemma + "a" in forms else Declension.IN_I
    # Hypocoristics such as braco decline as kuća does.
    if lemma.endswith("a") or (lemma.endswith("o") and {stem + "e", stem + "ama"} <= forms):
        return Declension.IN_E
    return Declension.IN_A


def of_noun(form: str, forms: Set[str], kind: Declension) -> Cases:
    """The cases of a form that is no nominative."""
    stem = form[:-1]
    # Režima is no such plural, as režimu shows.
    if form.endswith(("ama", "ima")) and stem + "u" not in forms:
        return _DATIVE_PLURAL
    softened = stem[:-1] + SIBILANTS.get(stem[-1:], stem[-1:]) + "i"
    if kind is Declension.IN_A and form.endswith("a"):
        return _GENITIVE if stem + "u" in forms else _GENITIVE_PLURAL
    if kind is Declension.IN_A and form.endswith("e"):
        plural = stem + "i" in forms or stem.endswith(tuple(SIBILANTS))
        return _ACCUSATIVE_PLURAL if plural else _VOCATIVE
    # Beside the dative bajci, bajki is the genitive plural.
    if kind is Declension.IN_E and form.endswith("i") and softened in forms - {form}:
        return _GENITIVE_PLURAL if stem[-2:-1] not in "aeiou" else _DATIVE
    found = (cases for ending, cases in _OF_NOUNS[kind].items() if form.endswith(ending))
    return next(found, _UNKNOWN)
