"""One headword with the grammar gathered for it, and the entry that this makes."""

from functools import cache

from lexicon.entries import Entry, Trait
from lexicon.verdict import Part
from referee.exchange.dictionary_files import endings
from referee.exchange.dictionary_files.labels import Label, Role

# Plain numbers, since a dictionary's worth of operations on flags takes seconds.
MASCULINE, NEUTER = Trait.MASCULINE.value, Trait.NEUTER.value
GENDERS = MASCULINE | NEUTER | Trait.FEMININE.value
PLURAL_ONLY, OTHER_FORM = Trait.PLURAL_ONLY.value, Trait.OTHER_FORM.value
ONLY_WITH_SE, WITHOUT_SE = Trait.ONLY_WITH_SE.value, Trait.WITHOUT_SE.value
CAPITAL, SMALL = Trait.CAPITAL.value, Trait.SMALL.value
INFINITIVE = ("TI", "ĆI")
_LIKE_ADJECTIVES = (Part.ADJECTIVE, Part.PRONOUN, Part.NUMERAL)

as_traits = cache(Trait)


def case_of(text: str) -> int:
    """Nothing for a word all in capitals: only the rest of its list can tell what that means."""
    return SMALL if text[0].islower() else 0 if text.isupper() else CAPITAL


class Headword:
    """Each of `forms` is what it was called, its letters, and whether it is a whole word."""

    __slots__ = ("compared", "forms", "grammar", "own", "part", "word")

    def __init__(self, word: str, text: str) -> None:
        self.word = word
        self.own = case_of(text)
        self.part: Part | None = None
        self.grammar = 0
        # Whether reading its grammar took more of the word than its last letters.
        self.compared = False
        self.forms: list[tuple[Role | None, str, bool]] = []

    def take(self, label: Label) -> None:
        """The first part of speech stands, but "gl. im." is a verbal noun."""
        if label.part and (
            self.part is None
            or (self.part is Part.VERB and not self.word.endswith(INFINITIVE))
            or (label.part is Part.NAME and self.part is Part.NOUN)
        ):
            self.part = label.part
        if label.part is None or label.part is self.part or self.part is Part.NAME:
            self.grammar |= label.traits

    def entry(self, printed: str, meaning: str) -> Entry:
        word, part, traits = self.word, self.part, self.own | self.grammar
        if traits & NEUTER and not traits & PLURAL_ONLY and word[-1] not in "OEA":
            # In English, "n." is any noun.
            traits &= ~NEUTER
        if traits & WITHOUT_SE:
            traits &= ~ONLY_WITH_SE
        if not self.forms or part is Part.VERB or traits & OTHER_FORM:
            return Entry(word, printed, meaning, part, as_traits(traits))
        part = part or self._part_by_endings()
        genitive, nominatives = "", []
        if part in _LIKE_ADJECTIVES:
            nominatives = self._genders() if part is Part.ADJECTIVE or self._paired() else []
        elif part in (None, Part.NOUN, Part.NAME) and not traits & PLURAL_ONLY:
            genitive, nominatives = self._declension(traits)
        others = tuple({form: 0 for form in nominatives if form and form != word})
        return Entry(word, printed, meaning, part, as_traits(traits), genitive, others)

    def _paired(self) -> bool:
        """The endings are a feminine and a neuter, as in "-a, -o"."""
        last = [form[-1] for role, form, _whole in self.forms if role is None]
        return last[:2] in (["A", "O"], ["A", "E"])

    def _part_by_endings(self) -> Part | None:
        if self.word.endswith(INFINITIVE) and self.forms[0][1].endswith("M"):
            return Part.VERB
        return Part.ADJECTIVE if self._paired() else None

    def _genders(self) -> list[str]:
        return [
            endings.whole_form(self.word, form, endings.ADJECTIVE, whole=whole)
            for role, form, whole in self.forms
            if role is Role.NOMINATIVE or (role is None and form[-1] != "I")
        ]

    def _declension(self, traits: int) -> tuple[str, list[str]]:
        word, genitive, plurals = self.word, "", []
        # Some of these keep their vowel and some lose it: biroa, but auta.
        unsure = traits & MASCULINE and word[-1] in "OE"
        for index, (role, form, whole) in enumerate(self.forms):
            if role is Role.PLURAL and whole:
                plurals.append(form)
            elif role is Role.PLURAL or (role is None and form.endswith(("OVI", "EVI"))):
                if genitive or not unsure or form not in endings.PLURAL:
                    plurals.append(
                        endings.whole_form(
                            word, form, endings.PLURAL, whole=whole, genitive=genitive
                        )
                    )
            elif genitive or (unsure and len(form) == 1):
                continue
            elif role is Role.GENITIVE and whole:
                genitive = form
            elif role is Role.GENITIVE or (role is None and index == 0):
                genitive = endings.whole_form(word, form, endings.GENITIVE, whole=whole)
                # A masculine's "-i" can only be its plural.
                if genitive.endswith("I") and traits & GENDERS == MASCULINE:
                    genitive = ""
        return genitive, plurals
