"""Whole forms from a dictionary's endings: vrabac and -pca give VRAPCA.

An ending is matched against the forms that the word could have, so one that fits none of them,
or several, gives nothing.
"""

VOWELS = "AEIOU"
GENITIVE = ("A", "E", "I")
PLURAL = ("OVI", "EVI", "I", "E", "A")
ADJECTIVE = ("A", "O", "E", "I")
_VOICELESS = {"B": "P", "D": "T", "G": "K", "Z": "S", "Ž": "Š", "Đ": "Ć"}
_BEFORE_I = {"K": "C", "G": "Z", "H": "S"}
_BEFORE_E = {"C": "Č", "Z": "Ž"}


def whole_form(
    word: str, ending: str, suffixes: tuple[str, ...], *, whole: bool = False, genitive: str = ""
) -> str:
    """With `whole`, the ending is the entire form. A known `genitive` shows the stem."""
    if ending in suffixes and not whole:
        return _with_suffix(word, ending, suffixes, genitive)
    stems = [genitive[:-1], genitive[:-1].removesuffix("IN")] if genitive else _stems(word)
    forms = {
        form
        for suffix in suffixes
        if ending.endswith(suffix)
        for stem in stems
        for form in _joined(stem, suffix, plural=suffixes is PLURAL)
        if (form == ending if whole else form.endswith(ending))
    }
    if len(forms) > 1:
        forms = _likelier(word, ending, forms)
    return forms.pop() if len(forms) == 1 else ""


def _likelier(word: str, ending: str, forms: set[str]) -> set[str]:
    if ending in forms:
        return {ending}
    if word.endswith("E") and ending in ("ETA", "ENA"):
        return forms & {word[:-1] + ending}
    # Nobody would write "hladan, -na" or "vrabac, -ca" if the stem stayed as it is.
    if word.endswith(("AN", "AC", "AR")) and len(ending) == 2:
        return forms - {word + ending[-1]}
    return forms


def _with_suffix(word: str, suffix: str, suffixes: tuple[str, ...], genitive: str) -> str:
    last = word[-1]
    if genitive:
        stem = genitive[:-1]
    elif last not in VOWELS:
        stem = word
    # BEO, RADIO, HOBI and KANU change more than their last letter.
    elif len(word) < 3 or word[-2] in VOWELS or last == "U":
        stem = word[:-1] if last == "A" else ""
    else:
        stem = word[:-1] if last != "I" or suffixes is ADJECTIVE else ""
    if suffixes is PLURAL and stem:
        changes = _BEFORE_E if suffix == "EVI" else _BEFORE_I if suffix == "I" else {}
        if stem[-1] in changes or (suffix == "I" and stem.endswith("IN")):
            return ""
    return stem and stem + suffix


def _stems(word: str) -> list[str]:
    short, last = word[:-1], word[-1]
    if last not in VOWELS:
        return [word, word.removesuffix("IN"), *_without_fleeting_a(word)]
    if last == "A":
        return [short]
    if last == "O" and short.endswith(tuple(VOWELS)):
        # The O stands for an L, as in beo, cio and posao, or follows a lost J, as in radio.
        return [short + "L", short + "J", short + "JEL", *_without_fleeting_a(short + "L")]
    if last == "O" and len(word) <= 3:
        return [short, word + "L"]
    return [short, word, word + "J", short + "EN", short + "ET", short + "ES", short + "ER"]


def _without_fleeting_a(word: str) -> list[str]:
    before, found, last = word.rpartition("A")
    if not (before and found) or (len(last) != 1 and last not in ("LJ", "NJ")):
        return []
    stems = [before + last]
    if last in "CKČ":
        if before[-1] in _VOICELESS:
            stems = [before[:-1] + _VOICELESS[before[-1]] + last]
        if last == "C" and before[-1] in "DT":
            stems += [before + last, before[:-1] + last]
        if before[-1] == "L":
            stems.append(before[:-1] + "O" + last)
    if before.endswith(("ST", "ŠT", "ZD")):
        stems.append(before[:-1] + last)
    if last == "L" and before[-1] == "Z":
        stems.append(before[:-1] + "SL")
    return stems


def _joined(stem: str, suffix: str, *, plural: bool) -> list[str]:
    if not stem:
        return []
    last = stem[-1]
    if plural and suffix == "I" and last in _BEFORE_I:
        forms = [stem[:-1] + _BEFORE_I[last] + suffix, stem + suffix]
        return [*forms, stem[:-2] + "CI"] if stem.endswith("TK") else forms
    if suffix == "EVI" and last in _BEFORE_E:
        return [stem[:-1] + _BEFORE_E[last] + suffix, stem + suffix]
    return [stem + suffix]
