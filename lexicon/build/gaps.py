"""Forms that a spell checker leaves out because another word already spells them."""

from collections.abc import Iterator, Mapping

from lexicon.build.paradigms import Entry
from lexicon.readings import Grammar, Reading, Source
from lexicon.verdict import Part, Reason

_NOMINATIVE = Grammar(Part.ADJECTIVE, Reason.NOMINATIVE)


def missing_masculines(readings: Mapping[str, list[Reading]]) -> Iterator[tuple[Source, Entry]]:
    """Podli lacks podao, which is listed only as a participle of podati."""
    for word, found in readings.items():
        # A comparative shows that it is a true adjective, and no participle itself.
        if not word.endswith("li") or word + "ji" not in readings:
            continue
        masculine = _masculine(word[:-2])
        for source, lemma, grammar in found:
            if (lemma, grammar) == (word, _NOMINATIVE) and masculine in readings:
                yield source, (masculine, masculine, _NOMINATIVE)


def _masculine(body: str) -> str:
    if body.endswith("je"):
        return body[:-2].removesuffix("i") + "io"
    return body + ("o" if body.endswith(tuple("aeiou")) else "ao")
