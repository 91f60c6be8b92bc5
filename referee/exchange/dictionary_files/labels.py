"""The abbreviations with which dictionaries give a word's grammar."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from lexicon.alphabet import Script, spell, split
from lexicon.entries import Trait
from lexicon.verdict import Part
from referee.exchange.dictionary_files.spelling import spelled


class Role(Enum):
    GRAMMAR = auto()
    # These say what the next form is.
    GENITIVE = auto()
    NOMINATIVE = auto()
    PLURAL = auto()
    OTHER_FORM = auto()
    VARIANT = auto()
    # An origin, a field or a style, which may stand among the grammar.
    REMARK = auto()


class Label(NamedTuple):
    """`word` is true of a label that, with no dot, could as well be a word of the text."""

    role: Role
    part: Part | None = None
    traits: int = 0
    word: bool = False


# A star marks those that are words too.
_PARTS = {
    Part.NOUN: "im* imen imenica* noun* subst",
    Part.ADJECTIVE: "prid pridj pridev* pridjev* adj adjective*",
    Part.ADVERB: "pril prilog* adv adverb*",
    Part.PREPOSITION: "predl prij prijedl predlog* prijedlog* prep preposition*",
    Part.CONJUNCTION: "vezn vez* veznik* conj konj* conjunction*",
    Part.INTERJECTION: "uzv usk uzvik* usklik* interj interjection*",
    Part.PARTICLE: "rečca* recca riječca* rječca* rečica* čest* čestica* partikula* particle*",
    Part.PRONOUN: "zam zamj zamen zamenica* zamjenica* pron pronoun*",
    Part.NUMERAL: "br broj* num numeral*",
    Part.VERB: "gl glag glagol* svr svrš nesvr nesvrš dv dvov svršeni* nesvršeni* prel neprel "
    "prijel neprijel pf impf ipf vb vt vi* verb*",
    Part.ABBREVIATION: "skr skrać krat skraćenica* kratica* abbr abbreviation*",
    Part.NAME: "vl vlast* prop",
}
_TRAITS = {
    (Part.NOUN, Trait.MASCULINE): "m muški* masc masculine*",
    (Part.NOUN, Trait.FEMININE): "ž z f ženski* fem feminine*",
    (Part.NOUN, Trait.NEUTER): "s* sr n nt srednji* neut neuter*",
    (Part.NOUN, Trait.PLURAL_ONLY): "plt tantum",
    (Part.VERB, Trait.ONLY_WITH_SE): "povr refl",
    (None, Trait.INDECLINABLE): "indekl indecl neprom nepromj neskl nepromenljivo* nepromjenjivo*",
    # As in "m. r.", "ž. rod" and "pl. t.".
    (None, Trait.NONE): "r rod* roda* t zb jd jedn sg sing",
}
_ROLES = {
    Role.GENITIVE: "g gen*",
    Role.NOMINATIVE: "nom* odr određ neodr",
    Role.PLURAL: "mn množ množina* pl plur plural*",
    Role.OTHER_FORM: "komp comp komparativ* sup* superl superlativ* dat* ak akuz vok lok instr "
    "prez pres* aor imperf imp imper trp rad* sad* proš pr",
    Role.VARIANT: "ijek jek* ek ijekav ekav ik",
    Role.REMARK: "lat grč gr fr franc tur nem njem engl eng tal ital mađ rus* ar* arap pers perz "
    "šp španj hebr češ l bot* zool anat med* mat* fiz hem kem geogr geol muz glazb voj pom "
    "sport* teh tehn lingv gram* ist* pov mit* rel crkv pokr reg dijal zast arh razg fig pej "
    "pejor žarg nar* knjiš ob",
}


def _table() -> dict[str, Label]:
    named = [(Label(Role.GRAMMAR, part), names) for part, names in _PARTS.items()]
    named += [(Label(Role.GRAMMAR, p, t.value), names) for (p, t), names in _TRAITS.items()]
    named += [(Label(role), names) for role, names in _ROLES.items()]
    return {
        name.rstrip("*").upper(): label._replace(word=name.endswith("*"))
        for label, names in named
        for name in names.split()
    }


_LABELS = _table()
# Every word that may be more than a meaning's first, as it is written in either script.
GRAMMAR_WORDS = frozenset(
    spell(split(key), script).lower()
    for key in (*_LABELS, "SE", "I", "II", "III", "IV", "ILI", "OR", "OD", "OF")
    for script in Script
)
# Between angle brackets, a capital letter names a case.
_CASES = dict.fromkeys("DAVLI", Label(Role.OTHER_FORM)) | {
    "N": Label(Role.NOMINATIVE),
    "G": Label(Role.GENITIVE),
}
# These are common in meanings as well: a crossword's KRIK is "uzvik", and no interjection.
ALSO_MEANINGS = frozenset(
    spelled(word)
    for word in (
        *("broj", "prilog", "predlog", "prijedlog", "čestica", "uzvik", "usklik", "rečica"),
        *("skraćenica", "kratica", "muški", "ženski", "srednji", "rod", "roda", "vlast", "vez"),
        *("čest", "konj", "množina", "particle", "vi", "im"),
    )
)


@lru_cache(maxsize=4096)
def label_of(text: str, *, bracketed: bool = False) -> Label | None:
    key = spelled(text)
    if bracketed and text.isupper() and key in _CASES:
        return _CASES[key]
    return _LABELS.get(key)
