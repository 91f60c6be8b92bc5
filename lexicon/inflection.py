"""The good forms of a headword by rule, for words that the bundled dictionary lacks.

Everything here is spelled in Latin capitals.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lexicon.entries import Entry, Trait
from lexicon.verdict import Part

_VOWELS = tuple("AEIOU")
_SYLLABLE = re.compile("[AEIOU]|(?<![AEIOU])R(?![AEIOU])")
_PALATALS = tuple("ČĆĐJŠŽ")
_SIBILANTS = {"K": "C", "G": "Z", "H": "S"}
_UNVOICED = {"B": "P", "D": "T", "G": "K", "Z": "S", "Ž": "Š", "Đ": "Ć"}
_SOFTENED = {"ST": "ŠT", "T": "Ć", "D": "Đ", "S": "Š", "Z": "Ž", "C": "Č", "L": "LJ", "N": "NJ"}
_SOFTENED |= {labial: labial + "LJ" for labial in "BPMV"}
INFINITIVE = re.compile(".+(?:[AEIUR]TI|[^O]STI|[AEIOUR]ĆI)")
# Endings that few nouns have.
_PLAINLY_ADJECTIVE = re.compile(
    ".{2,}(?:[SČŠĆC]KI|[^AEIOU]NI|[^AEIOU]JI|LJIV|(?<![PBV]L)(?<!TR)(?<![OIU]R)AST|[OE]VIT|OLIK|STRUK|[KJ]AV|[ČĆĐJŠŽ]EN|NUT"
    "|(?:AL|AR|IV|[AIOU]Č|NT|KT|OZ|IL|OS|IR|[OE]V|IS)AN)"
)
# Endings that many adjectives have.
MAYBE_ADJECTIVE = re.compile(
    ".{2,}(?:[^M]AN|[UEI]MAN|EN|[AEIO]V|[AEIU]T|AST|OLIK|[AEIU]O|[^AEIOU]I)"
)
# Adjectives that are passive participles or compounds keep their A: opravdan, opravdana.
_KEEPS_A = re.compile(".*(?:JAK|(?:.{3}IR|OV|.{3}IS|[^AEIOU]R|Z[DV]|ČL|H)AN)")
_LOSES_A = re.compile(".*(?:AC|[^J]AK|[IA]ZAM|(?:S|EK|ME|LI)TAR|ANJ|(?:EN|EK)AT)")
_FLEETING = re.compile("(.*[^AEIOU])A([CKNRMT]|[LN]J)")
_NOUN_CASES = frozenset({"A", "E", "I", "U", "OM", "EM", "AMA", "IMA"})
_ADJECTIVE_CASES = frozenset({"U", "OG", "OGA", "EG", "EGA", "OM", "EM", "OJ", "IH", "IM", "IMA"})


class Form(NamedTuple):
    """It is not `sure` where the rules allow it, but another form is likelier."""

    word: str
    part: Part
    sure: bool = True


def good_forms(entry: Entry) -> list[Form]:
    """Those other than the headword. An entry with no label is read by its ending."""
    word, traits = entry.word, entry.traits
    if traits & (Trait.INDECLINABLE | Trait.PLURAL_ONLY) or len(word) < 2:
        return []
    if entry.part is Part.NOUN:
        found = _plurals(entry)
    elif entry.part is Part.ADJECTIVE or any(form.endswith("O") for form in entry.nominatives):
        found = _adjective(entry)
    elif entry.part is Part.VERB or (not entry.part and INFINITIVE.fullmatch(word)):
        found = _from_verb(word)
    elif entry.part:
        found = []
    elif _PLAINLY_ADJECTIVE.fullmatch(word):
        found = _adjective(entry)
    else:
        found = _plurals(entry)
        if MAYBE_ADJECTIVE.fullmatch(word):
            # An adjective's feminine is spelled as a noun's genitive, unless the stem changes.
            found += [
                form._replace(sure=form.sure and not form.word.startswith(word.removesuffix("I")))
                for form in _adjective(entry)
            ]
    return [form for form in found if form.word != word]


def _joined(body: str, last: str) -> str:
    """Where a fleeting A drops out: VRAB and C make VRAPC, SVET and C make SVEC."""
    if last in ("C", "K") and body[-1:] in _UNVOICED:
        body = body[:-1] + _UNVOICED[body[-1]]
    return re.sub("(?<=[SŠZŽ])[TD](?=[NLK]$)|T(?=C$)", "", body + last)


def _without_a(word: str) -> str | None:
    parts = _FLEETING.fullmatch(word)
    return _joined(*parts.groups()) if parts and _SYLLABLE.search(parts[1]) else None


def _plurals(entry: Entry) -> list[Form]:
    if entry.nominatives:
        return [Form(word, Part.NOUN) for word in entry.nominatives]
    plurals = _vowel_plurals if entry.word.endswith(_VOWELS) else _consonant_plurals
    return [Form(word, Part.NOUN, sure) for word, sure in plurals(entry)]


def _vowel_plurals(entry: Entry) -> Iterator[tuple[str, bool]]:
    word, genitive = entry.word, entry.genitive
    masculine, neuter = Trait.MASCULINE in entry.traits, Trait.NEUTER in entry.traits
    if word.endswith("A"):
        yield word[:-1] + "E", True
    elif masculine and genitive.endswith("A"):
        yield from _masculine(genitive[:-1], sure=True)
    elif word.endswith(("I", "U")):
        yield word + ("JI" if word.endswith("I") else "I"), masculine
    elif word.endswith("AO"):
        yield from _masculine(_joined(word[:-2], "L"), sure=masculine)
    elif word.endswith(("EO", "IO")):
        yield word[:-1] + "LI", False
        yield word[:-1] + ("JI" if word.endswith("IO") else "I"), False
    elif masculine:
        yield word + "I", word.endswith("E")
        yield word[:-1] + "I", False
    elif genitive.endswith("A"):
        # Young creatures have no plural of their own: tele, teleta, and then telad.
        yield genitive, not genitive.endswith("ETA")
    elif word.endswith("O"):
        yield word[:-1] + "A", True
    else:
        regular = word.endswith(("JE", "ŠTE", "ĆE", "ĐE")) and not word.endswith("IJE")
        yield word[:-1] + "A", regular or (neuter and not word.endswith(("ČE", "ME")))
        yield word + ("NA" if word.endswith("ME") else "TA"), False
        if not neuter:
            yield word + "I", False


def _consonant_plurals(entry: Entry) -> Iterator[tuple[str, bool]]:
    word, genitive = entry.word, entry.genitive
    abstract = word.endswith("OST") and len(word) > 5 and Trait.MASCULINE not in entry.traits
    if Trait.FEMININE in entry.traits or abstract:
        yield genitive if genitive.endswith("I") else word + "I", True
    elif word.endswith("ANIN"):
        yield word[:-2] + "I", True
        yield word + "I", False
    elif genitive.endswith("A"):
        yield from _masculine(genitive[:-1], sure=True)
    elif word.endswith("LAC") and len(word) > 5:
        yield word[:-3] + "OCI", word[-4] in "AIE"
        yield word[:-2] + "CI", word[-4] not in "AIE"
    else:
        short = _without_a(word)
        loses = bool(short and _LOSES_A.fullmatch(word))
        yield from _masculine(word, sure=not loses)
        if short:
            yield from _masculine(short, sure=loses)
        if word.endswith(("TAK", "DAK")):
            # Both podaci and podatci are written.
            yield word[:-3] + "CI", True


def _masculine(stem: str, *, sure: bool) -> Iterator[tuple[str, bool]]:
    """A short stem mostly takes -OVI, and a long one -I."""
    syllables = len(_SYLLABLE.findall(stem))
    soft = stem[:-1] + _SIBILANTS.get(stem[-1:], stem[-1:])
    # A stem that has lost its A is short only in looks: lonac, lonci.
    short = syllables < 2 and not re.fullmatch(".*[^AEIOUR][CK]", stem)
    yield soft + "I", sure and not short
    if syllables < 3:
        if stem.endswith("C"):
            yield stem[:-1] + "ČEVI", sure and short
        else:
            yield stem + ("EVI" if stem.endswith(_PALATALS) else "OVI"), sure and short


def _adjective(entry: Entry) -> list[Form]:
    word = entry.word
    given = [form[:-1] for form in entry.nominatives if form.endswith(("A", "O", "E"))]
    short = _without_a(word)
    if given:
        stems = dict.fromkeys(given, True)
    elif word.endswith("I"):
        stems = {word[:-1]: True}
    elif word.endswith("O"):
        loses = bool(re.fullmatch(".*[KGSZŠPB]AO", word))
        stems = {word[:-1] + "L": not loses}
        if word.endswith(("AO", "IO")):
            stems[_joined(word[:-2], "L") if word[-2] == "A" else word[:-2] + "JEL"] = loses
    elif word.endswith(_VOWELS):
        stems = {}
    elif short and word.endswith(("AN", "AK", "AR")):
        keeps = bool(_KEEPS_A.fullmatch(word))
        stems = {short: not keeps, word: keeps}
    else:
        stems = {word: True}
    return [
        Form(stem + ending, Part.ADJECTIVE, sure)
        for stem, sure in stems.items()
        for ending in ("IAE" if stem.endswith(_PALATALS) else "IAEO")
    ]


def _from_verb(word: str) -> list[Form]:
    """Not every verb has a passive participle or a verbal noun, so none of these is sure."""
    if word.endswith("ATI"):
        passives = [word[:-2] + "N"]
    elif word.endswith("NUTI"):
        passives = [word[:-1]]
    elif word.endswith(("ITI", "ETI")):
        stem = word[:-3]
        hard = next((end for end in _SOFTENED if stem.endswith(end)), "")
        passives = [stem.removesuffix(hard) + _SOFTENED.get(hard, "") + "EN"]
    else:
        return []
    forms = [Form(p + end, Part.ADJECTIVE, False) for p in passives for end in ("", *"IAEO")]
    nouns = [p + end for p in passives if p.endswith("N") for end in ("JE", "JA")]
    return forms + [Form(noun, Part.NOUN, False) for noun in nouns]


def possible_headwords(word: str) -> list[str]:
    """Every other word of which `good_forms` might make this one, and some more."""
    stems = []
    if word.endswith(_VOWELS):
        stems.append(word[:-1])
    if word.endswith(("OVI", "EVI")):
        stems += [word[:-3], word[:-4] + "C"] if word.endswith("ČEVI") else [word[:-3]]
    if word.endswith(("CI", "ZI", "SI")):
        stems += [word[:-2] + hard for hard, soft in _SIBILANTS.items() if word[-2] == soft]
    found = [head for stem in stems for head in _heads_of(stem)]
    if word.endswith(("ENA", "ETA", "IJI")):
        found.append(word[:-2])
    if word.endswith("CI"):
        found += [word[:-2] + "TAK", word[:-2] + "DAK"]
    if word.endswith("ANI"):
        found.append(word + "N")
    if word.endswith("OCI"):
        found.append(word[:-3] + "LAC")
    found += _verbs_of(re.sub("(?:J[EA]|[AEIO])$", "", word))
    return [head for head in dict.fromkeys(found) if len(head) > 1 and head != word]


def headwords_of_other_case(word: str) -> list[str]:
    """Every word of which `is_other_case` might take this one for a form."""
    endings = _NOUN_CASES | _ADJECTIVE_CASES
    stems = [word.removesuffix(ending) for ending in sorted(endings) if word.endswith(ending)]
    return [head for stem in stems if len(stem) > 1 for head in _heads_of(stem)]


def is_other_case(word: str, entry: Entry) -> bool:
    """Whether the word is the entry's stem with the ending of a case other than the nominative."""
    forms = good_forms(entry)
    parts = {entry.part, *(form.part for form in forms if form.sure)}
    stems = {re.sub("[AEIO]$", "", each) for each in (entry.word, entry.genitive) if each}
    stems |= {form.word[:-1] for form in forms if form.sure}
    endings = _NOUN_CASES if Part.NOUN in parts else _ADJECTIVE_CASES
    declines = bool(forms) and not parts.isdisjoint({Part.NOUN, Part.ADJECTIVE})
    return declines and any(word == stem + ending for stem in stems for ending in endings)


def _heads_of(stem: str) -> Iterator[str]:
    yield from (stem + ending for ending in ("", "A", "O", "E", "I"))
    body, last = stem[:-1], stem[-1:]
    if stem.endswith(("LJ", "NJ")):
        yield f"{stem[:-2]}A{stem[-2:]}"
    if last in ("L", "J"):
        yield body + "O"
        if stem.endswith("JEL"):
            yield stem[:-3].removesuffix("I") + "IO"
    if not body or body.endswith(_VOWELS):
        if last in ("C", "K"):
            yield from (f"{body}{lost}A{last}" for lost in "TD")
        return
    voiced = [body[:-1] + pair for pair, plain in _UNVOICED.items() if body[-1] == plain]
    dropped = [body + "T", body + "D"] if body[-1] in "SŠZŽ" or last == "C" else []
    for each in (body, *voiced, *dropped):
        yield each + ("AO" if last == "L" else "A" + last)


def _verbs_of(passive: str) -> Iterator[str]:
    if passive.endswith("AN"):
        yield passive[:-1] + "TI"
    elif passive.endswith("NUT"):
        yield passive + "I"
    elif passive.endswith("EN"):
        soft = passive[:-2]
        hard = [soft.removesuffix(end) + h for h, end in _SOFTENED.items() if soft.endswith(end)]
        yield from (stem + ending for stem in (soft, *hard) for ending in ("ITI", "ETI"))
