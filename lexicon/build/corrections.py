"""Reads the project's own readings, which fill the gaps of the packages."""

from collections.abc import Iterator

from lexicon.build.packages import BuildError
from lexicon.build.table import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Number, Part, Reason


def entries(text: str) -> Iterator[Entry]:
    """`[part form]` or `[part form number]` heads lines of `words` or `lemma: forms`."""
    grammar = None
    for place, line in enumerate(text.splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line.startswith("["):
            try:
                part, form, *number = line.strip("[]").split(maxsplit=2)
                grammar = Grammar(
                    Part(part), Reason(form), (), Number(number[0]) if number else None
                )
            except ValueError:
                raise BuildError(f"corrections, line {place}: not a part and a form") from None
        elif line:
            if grammar is None:
                raise BuildError(f"corrections, line {place}: words before any section")
            lemma, _, forms = line.rpartition(":")
            yield from (Entry(word, lemma or word, grammar) for word in forms.split())
