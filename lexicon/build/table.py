"""Every source's readings by form, which the build revises before it compiles them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lexicon.build.tiles import SPELLABLE
from lexicon.readings import Grammar, Reading, Source
from lexicon.verdict import Part, Reason


class Entry(NamedTuple):
    """A form with one `Reading` of it, before its source is named."""

    form: str
    lemma: str
    grammar: Grammar
    also: str = ""


class Table:
    def __init__(self) -> None:
        self.readings: dict[str, list[Reading]] = {}
        self._forms: dict[str, set[str]] = defaultdict(set)

    def add(self, source: Source, entries: Iterable[Entry]) -> None:
        # Millions of forms share far fewer readings.
        made: dict[tuple[str, Grammar, str], Reading] = {}
        for form, lemma, grammar, also in entries:
            if SPELLABLE.fullmatch(form := form.lower()):
                reading = made.get((lemma, grammar, also))
                if reading is None:
                    plain = lemma.lower() if lemma.isalpha() else ""
                    reading = Reading(source, plain, grammar, also if also.isalpha() else "")
                    made[lemma, grammar, also] = reading
                self._put(form, reading)

    def _put(self, form: str, reading: Reading) -> None:
        if reading not in (known := self.readings.setdefault(form, [])):
            known.append(reading)
            self._forms[reading.lemma].add(form)

    def of(self, form: str) -> list[Reading]:
        return self.readings.get(form, [])

    def reads_as(self, form: str, *reasons: Reason) -> bool:
        return any(reading.grammar.form in reasons for reading in self.of(form))

    def headwords(self, part: Part) -> dict[str, list[Reading]]:
        """Each lemma of this part of speech, with the readings that it has as its own form."""
        return {
            lemma: own
            for lemma in sorted(self._forms)
            if (own := [r for r in self.of(lemma) if r.lemma == lemma and r.grammar.part is part])
        }

    def paradigm(self, lemma: str, part: Part) -> Iterator[tuple[str, Reading]]:
        for form in sorted(self._forms.get(lemma, ())):
            for reading in self.of(form):
                if reading.lemma == lemma and reading.grammar.part is part:
                    yield form, reading

    def replace(self, form: str, old: Reading, *new: Reading) -> None:
        """With no new reading the old one is dropped, and so is a form that has none left."""
        self.readings[form].remove(old)
        for reading in new:
            self._put(form, reading)
        if not self.readings[form]:
            del self.readings[form]

    def revise(self, lemma: str, part: Part, change: Callable[[Reading], Reading | None]) -> None:
        """Changes the readings of all the forms of a word, or drops those given None."""
        for form, old in list(self.paradigm(lemma, part)):
            if (new := change(old)) != old:
                self.replace(form, old, *([new] if new else []))

    def doubt(self, lemma: str, part: Part, doubt: Reason) -> None:
        self.revise(lemma, part, lambda reading: doubted(reading, doubt))


def doubted(reading: Reading, doubt: Reason) -> Reading:
    """Only a nominative can be in doubt: the other cases are forbidden either way."""
    if reading.grammar.form is not Reason.NOMINATIVE or reading.source is Source.CORRECTIONS:
        return reading
    return reading._replace(grammar=reading.grammar._replace(form=doubt))
