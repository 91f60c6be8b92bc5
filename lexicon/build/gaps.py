"""Forms that a spell checker leaves out because another word already spells them."""

from lexicon.build.table import Entry, Table
from lexicon.verdict import Part, Reason


def add_missing_masculines(table: Table) -> None:
    """Podli lacks podao, which is listed only as a participle of podati."""
    for lemma in table.headwords(Part.ADJECTIVE):
        # A comparative shows that it is a true adjective, and no participle itself.
        if lemma.endswith("li") and table.reads_as(lemma + "ji", Reason.COMPARATIVE):
            masculine = _masculine(lemma[:-2])
            if table.reads_as(masculine, Reason.PAST_PARTICIPLE):
                add_masculine(table, lemma, masculine)


def add_masculine(table: Table, definite: str, masculine: str) -> None:
    """Gives an adjective that is listed only as definite its indefinite headword."""
    for source, lemma, grammar, _ in list(table.of(definite)):
        if (lemma, grammar.part, grammar.form) == (definite, Part.ADJECTIVE, Reason.NOMINATIVE):
            table.add(source, [Entry(masculine, masculine, grammar, definite)])
    table.revise(definite, Part.ADJECTIVE, lambda old: old._replace(lemma=masculine, also=definite))


def _masculine(body: str) -> str:
    if body.endswith("je"):
        return body[:-2].removesuffix("i") + "io"
    return body + ("o" if body.endswith(tuple("aeiou")) else "ao")
