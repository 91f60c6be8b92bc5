"""The project's own list of nouns that the packages lack, with their regular plurals."""

from collections.abc import Callable, Iterator, Mapping

from lexicon.build.endings import SIBILANTS
from lexicon.build.labels import Labels
from lexicon.build.table import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Number, Part, Reason

_SINGULAR = Grammar(Part.NOUN, Reason.NOMINATIVE, number=Number.SINGULAR)
_PLURAL = _SINGULAR._replace(number=Number.PLURAL)
_PLURALS: Mapping[str, Callable[[str], str]] = {
    "plural in -i": lambda noun: noun[:-1] + SIBILANTS.get(noun[-1], noun[-1]) + "i",
    "plural in -e": lambda noun: noun[:-1] + "e",
    "plural in -a": lambda noun: noun[:-1] + "a",
}


def entries(labels: Labels) -> Iterator[Entry]:
    for label, nouns in labels.items():
        for noun in sorted(nouns):
            yield Entry(noun, noun, _PLURAL if label == "only plural" else _SINGULAR)
            if label in _PLURALS:
                yield Entry(_PLURALS[label](noun), noun, _PLURAL)
