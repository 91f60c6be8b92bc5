"""Sorts a form's readings into the words that it belongs to, and names their headwords."""

from collections.abc import Iterable, Sequence

from lexicon.readings import Reading, shared_start, without_dialect
from lexicon.verdict import Number, Part, Reason

_PART_ORDER = {part: rank for rank, part in enumerate([*Part, None])}

_Key = tuple[Part | None, str, str]


def plainest(word: str, readings: Sequence[Reading]) -> Reading:
    """The reading to show: the best attested and most exact, and ekavian where both fit."""
    if len(readings) == 1:
        return readings[0]

    def rank(reading: Reading) -> tuple[int | str, ...]:
        grammar = reading.grammar
        return (
            not reading.tagged,
            not reading.lemma,
            grammar.passive,
            reading.lemma != word,
            _PART_ORDER[grammar.part],
            grammar.form is Reason.OTHER_CASE and not grammar.cases,
            # More sources know the likelier word.
            -sum(_key(other) == _key(reading) for other in readings),
            not grammar.number,
            grammar.part is Part.ADJECTIVE and reading.lemma.endswith("i"),
            -shared_start(word.removeprefix("naj"), reading.lemma),
            reading.source,
            len(reading.lemma + reading.also),
            reading.lemma + reading.also,
        )

    return min(readings, key=rank)


def _key(reading: Reading) -> _Key:
    part = reading.grammar.part
    if reading.grammar.passive:
        return part, without_dialect(reading.lemma), without_dialect(reading.also)
    # The sources agree on an adjective's definite form more often than on its indefinite one.
    if part is Part.ADJECTIVE:
        return part, without_dialect(reading.also or reading.lemma).removesuffix("i"), ""
    return part, without_dialect(reading.lemma), ""


def senses_of(word: str, readings: Iterable[Reading]) -> list[list[Reading]]:
    senses: dict[_Key, list[Reading]] = {}
    for reading in readings:
        senses.setdefault(_key(reading), []).append(reading)
    for key in list(senses):
        if host := _host(word, key, senses):
            senses[host] += senses.pop(key)
    return list(senses.values())


def _host(word: str, key: _Key, senses: dict[_Key, list[Reading]]) -> _Key | None:
    """The sense that this one is only another source's name for."""
    part, name, _ = key
    others = [other for other in senses if other != key and other[0] is part]
    if not name:
        return next(iter(others), None)
    if part is not Part.NOUN or any(r.tagged or r.lemma != word for r in senses[key]):
        return None
    # A spell checker lists an irregular plural as a word of its own: ljudi, deca.
    return next((other for other in others if any(map(_is_stated_plural, senses[other]))), None)


def _is_stated_plural(reading: Reading) -> bool:
    grammar = reading.grammar
    return reading.tagged and grammar.form is Reason.NOMINATIVE and grammar.number is Number.PLURAL


def headwords(shown: Reading, sense: Sequence[Reading]) -> tuple[str, ...]:
    """Every spelling that a dictionary may list the sense under, the likeliest first."""
    spellings = [shown.lemma, *(reading.lemma for reading in sense)]
    spellings += [shown.also, *(reading.also for reading in sense)]
    return tuple(filter(None, dict.fromkeys(spellings)))
