"""A dictionary prints the same grammar for thousands of words, so each kind is read only once."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from referee.exchange.dictionary_files.grammar import Scan
from referee.exchange.dictionary_files.headword import INFINITIVE, Headword
from referee.exchange.dictionary_files.labels import GRAMMAR_WORDS
from referee.exchange.dictionary_files.spelling import LETTER, LETTERS


class Place(IntEnum):
    HEAD = auto()
    BODY = auto()
    CELL = auto()


_USUAL = re.compile(
    rf"""((?:[\s,;]*+(?:
            -{LETTERS} | {LETTER}{{1,7}}\. | (?:se|се|[mžfмж])(?![\w\u0300-\u036f])
          | \([^()]{{1,30}}\) | [〈〈⟨][^〉〉⟩]{{1,40}}[〉〉⟩]
        )){{0,8}}+)
        (?: \s*\Z | [ ][-–—=][ ] | :[ ] | \s+1\. | (\s+|\A)({LETTER}++)(?=[ ,;]|\Z) )""",
    re.VERBOSE,
)


def read_grammar(heads: list[Headword], text: str, start: int, place: Place) -> tuple[int, bool]:
    """Where the grammar ends, and whether it shows that the headword starts no phrase."""
    if start == len(text):
        return start, False
    head = heads[0]
    fresh = len(heads) == 1 and len(head.word) > 3 and not (head.part or head.forms or head.grammar)
    if fresh and (usual := text if place is Place.CELL else _usual(text, start)):
        tail = "TI" if head.word.endswith(INFINITIVE) else head.word[-1]
        if read := _read_once(usual, tail, place):
            model, end, closed = read
            head.part, head.grammar, head.forms = model.part, model.grammar, model.forms[:]
            head.own |= model.own
            return start + end, closed
    scan = _scan(heads, text, start, place)
    return scan.end, scan.closed


def _usual(text: str, start: int) -> str:
    """The grammar and what ends it, with a stand-in for the meaning's first word; or nothing."""
    if not (found := _USUAL.match(text, start)):
        return ""
    grammar, gap, word = found.groups()
    if word is None:
        return found[0]
    return "" if word.lower() in GRAMMAR_WORDS else f"{grammar}{gap}xx"


@lru_cache(maxsize=4096)
def _read_once(text: str, tail: str, place: Place) -> tuple[Headword, int, bool] | None:
    """None if the result holds only for some words with that tail."""
    model = Headword("XXX" + tail, "X")
    scan = _scan([model], text, 0, place)
    return None if model.compared else (model, scan.end, scan.closed)


def _scan(heads: list[Headword], text: str, start: int, place: Place) -> Scan:
    return Scan(heads, text, start, in_head=place is Place.HEAD, in_cell=place is Place.CELL)
