"""Reads the project's own readings, which fill the gaps of the three packages."""

from collections.abc import Iterator

from lexicon.build.packages import BuildError
from lexicon.build.paradigms import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Part, Reason


def entries(text: str) -> Iterator[Entry]:
    """`[part form]` heads a section, whose lines are `words` or `lemma: forms`."""
    grammar = None
    for number, line in enumerate(text.splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line.startswith("["):
            try:
                part, form = line.strip("[]").split()
                grammar = Grammar(Part(part), Reason(form))
            except ValueError:
                raise BuildError(f"corrections, line {number}: not a part and a form") from None
        elif line:
            if grammar is None:
                raise BuildError(f"corrections, line {number}: words before any section")
            lemma, _, forms = line.rpartition(":")
            yield from ((word, lemma or word, grammar) for word in forms.split())
