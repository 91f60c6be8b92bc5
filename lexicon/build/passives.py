"""Passive participles: finds their verbs, and doubts those of verbs that take no object."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set

from lexicon.build.aspect import is_imperfective
from lexicon.build.table import Table, doubted
from lexicon.readings import Reading, Source
from lexicon.verdict import Number, Part, Reason

# What the end of a stem may become before -en. The longer ends come first.
_IOTATED = (
    {"st": "šć št", "sl": "šlj", "sn": "šnj", "zn": "žnj", "zd": "žd žđ"}
    | {"t": "ć", "d": "đ", "s": "š s", "z": "ž", "c": "č", "l": "lj", "n": "nj"}
    | {labial: labial + "lj" for labial in "bfmpv"}
)
_THEME = re.compile("(?:i|ije|je|e)ti$")


def _shapes(verb: str, forms: Set[str]) -> Iterator[str]:
    """What the verb's passive participle may be."""
    root = verb[:-2]
    if verb.endswith("ati"):
        yield from (root + "n", root + "t")
    elif verb.endswith(("uti", "rti")):
        yield from (root + "t", root + "ven")
    elif verb.endswith("iti") and root + "jem" in forms:
        yield from (root + "t", root + "jen", root + "ven")
    elif (stem := _THEME.sub("", verb)) + "im" in forms:
        ending = next((ending for ending in _IOTATED if stem.endswith(ending)), "")
        for changed in _IOTATED[ending].split() if ending else [""]:
            yield stem.removesuffix(ending) + changed + "en"
    else:
        # The present shows the stem: pečeš, pečen.
        yield from (form[:-1] + "n" for form in forms if form.endswith("eš"))
        if verb.endswith("eti"):
            yield from (root + "t", root + "ven")


def link(table: Table) -> None:
    """hunspell lists a participle as an adjective, and so does Apertium with some in -nut."""
    verbs: dict[str, list[str]] = defaultdict(list)
    for verb in table.headwords(Part.VERB):
        if table.reads_as(verb, Reason.INFINITIVE):
            for shape in set(_shapes(verb, {form for form, _ in table.paradigm(verb, Part.VERB)})):
                verbs[shape].append(verb)
    for lemma, candidates in verbs.items():
        stated = {r.also for r in table.of(lemma) if r.grammar.passive and r.lemma == lemma}
        # Apertium knows which of two verbs it is: nošen is of nositi, not of nošiti.
        linked = [verb for verb in candidates if verb in stated] or candidates
        for form, old in list(table.paradigm(lemma, Part.ADJECTIVE)):
            # An adjective with a fleeting a is another word: brojan and brojni, not brojani.
            regular = old.also == lemma + "i" and not old.grammar.passive
            if regular and (not old.tagged or lemma.endswith("nut")):
                # Zanesen is of zaneti for one source, and of zanijeti for another.
                own = [v for v in linked if any(r.source is old.source for r in table.of(v))]
                table.replace(form, old, *(_as_passive(form, old, v) for v in own or linked))


def _as_passive(form: str, reading: Reading, verb: str) -> Reading:
    grammar = reading.grammar._replace(passive=True)
    if form == reading.also:
        grammar = grammar._replace(number=Number.PLURAL)
    return reading._replace(grammar=grammar, also=verb)


def doubt(table: Table, intransitive: Set[str], valencies: Mapping[str, Set[str]]) -> None:
    for lemma, readings in table.headwords(Part.ADJECTIVE).items():
        # Apertium makes a passive of nearly every verb; a spell checker's was at least entered.
        entered = any(not (reading.tagged and reading.grammar.passive) for reading in readings)
        for verb in sorted({reading.also for reading in readings if reading.grammar.passive}):
            transitive = valencies.get(verb, set()) - {"ref"} == {"tv"}
            unlikely = verb in intransitive or not (entered or transitive)
            _weigh_passive(table, lemma, verb, entered=entered, unlikely=unlikely)
        if lemma[:-1] + "ti" in intransitive:
            _doubt_a_lookalike(table, lemma)


def _weigh_passive(table: Table, lemma: str, verb: str, *, entered: bool, unlikely: bool) -> None:
    only_with_se = table.reads_as(verb, Reason.REFLEXIVE)
    with_se = only_with_se or table.reads_as(verb, Reason.PERHAPS_REFLEXIVE)
    # A perfective verb with se may well give an adjective: nasmejan, zaljubljen.
    unlikely |= (with_se and not entered) or (only_with_se and is_imperfective(table, verb))
    for form, old in list(table.paradigm(lemma, Part.ADJECTIVE)):
        if not old.grammar.passive or old.also != verb:
            continue
        if only_with_se and not entered:
            table.replace(form, old)
        # Whoever plays osmehnuti means the verb, and hardly the plural of osmehnut.
        elif only_with_se and form == verb:
            table.replace(form, old, doubted(old, Reason.REFLEXIVE_OR_PARTICIPLE))
        elif unlikely or (with_se and form == verb):
            table.replace(form, old, doubted(old, Reason.DOUBTFUL_PASSIVE))


def _doubt_a_lookalike(table: Table, form: str) -> None:
    """hunspell-sr makes up an indefinite hodan for hodni, which reads as a passive of hodati."""
    good = [reading for reading in table.of(form) if reading.grammar.form is Reason.NOMINATIVE]
    if all(r.source is Source.HUNSPELL_SR and r.grammar.part is Part.ADJECTIVE for r in good):
        for reading in good:
            table.replace(form, reading, doubted(reading, Reason.DISPUTED))
