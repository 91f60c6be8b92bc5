"""A dictionary's line or article as entries: headwords, then grammar, then the meaning."""

import re
from difflib import SequenceMatcher

from lexicon.entries import Entry
from lexicon.verdict import Part
from referee.exchange.dictionary_files.headword import (
    INFINITIVE,
    ONLY_WITH_SE,
    OTHER_FORM,
    PLURAL_ONLY,
    WITHOUT_SE,
    Headword,
    as_traits,
    case_of,
)
from referee.exchange.dictionary_files.labels import ALSO_MEANINGS, Label, Role, label_of
from referee.exchange.dictionary_files.spelling import has_accent, spelled
from referee.fields import tidy

LONGEST_MEANING = 2000
LONGEST_PRINTED = 300
# No grammar runs on for longer, and a line of nothing but labels must not take long.
_MOST_TOKENS = 60

_LETTER = r"[^\W\d_¹²³⁰-⁹]"
_LETTERS = rf"{_LETTER}++(?:[\u0300-\u036f]++{_LETTER}*+)*+"
_WORD = rf"{_LETTERS}(?:[-‐‑–]{_LETTERS})*+"
_FIRST = re.compile(rf"(?:\d+ ?[.):-]? *|[-–—] +|[•*·▪►¹²³⁴-⁹] *)?({_WORD})")
_OPTIONAL_LETTERS = re.compile(rf"({_LETTERS})?\(({_LETTER}{{1,3}})\)({_LETTERS})")
_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<word>{_WORD})(?P<dot>\.)?
      | (?P<comma>[,;/])
      | [-‐‑–~](?P<ending>{_LETTERS})
      | (?P<separator>[-–—:=→\#]+>?)
      | [(\[<〈〈⟨‹](?P<bracket>(?:[^()\[\]<>〈〉〈〉⟨⟩‹›]|\([^()]*\))*+)[)\]>〉〉⟩›]
      | (?P<number>[¹²³⁴-⁹]|[1-9](?![\d.)]))
    )""",
    re.VERBOSE,
)
_SET_OFF = re.compile(r"[ \t]*(?:$|[\n,;:=(\[<〈〈⟨)–—.]|-|\d)")
_INSTRUMENTAL = re.compile(r"(?:OM|EM|IM|MA|JU|ŠĆU)$")
_BEFORE_MEANING = re.compile(r"[\s,;:=.#→]*(?:[-–—]+>?\s*)?")
_ROMAN = ("I", "II", "III", "IV")


def entries_of(text: str, body: str = "", grammar: str = "") -> list[Entry]:
    """Empty if the text starts with no headword, or with a phrase.

    `body` is the rest of the article where the file keeps it apart, and `grammar` a table's cell.
    """
    if not (body or grammar) and text.isalpha():
        word = spelled(text)
        return [Entry(word, _printed(text), "", None, as_traits(case_of(text)))] if word else []
    if not text.isprintable():
        text = tidy(text.replace("\t", " – "))
    first = _FIRST.match(text)
    if (not first or text.startswith("(", first.end())) and (both := _both_spellings(text)):
        return [
            entry._replace(printed=tidy(entry.printed.replace(word, both[0], 1)) or both[0])
            for word in both[1:]
            for entry in entries_of(word + text[len(both[0]) :], body, grammar)
        ]
    if not first or not (word := spelled(first[1])):
        return []
    heads = [Headword(word, first[1])]
    line = _Scan(heads, text, first.end(), in_head=True)
    meaning = text[line.end :]
    if not line.closed and meaning.strip(" .,;"):
        return []
    printed = text[first.start(1) : line.end]
    if grammar:
        known = _Scan(heads, grammar, 0, in_cell=True).end
        printed = f"{printed} {grammar[:known]}"
        body = body or grammar[known:]
    if meaning:
        meaning = _without_lead(meaning)
        if meaning and not heads[0].part:
            known = _Scan(heads, meaning, 0).end
            printed, meaning = f"{printed} {meaning[:known]}", _without_lead(meaning[known:])
    if body:
        printed, body = _read_body(heads, printed, body)
        meaning = f"{meaning} {body}" if meaning else body
    return _entries(heads, printed, meaning, first[1])


def is_grammar(text: str) -> bool:
    """Whether a table's cell holds only labels and endings."""
    scan = _Scan([Headword("A", "a")], text, 0, in_cell=True)
    return scan.end > 0 and not text[scan.end :].strip(" .,;")


def _both_spellings(text: str) -> tuple[str, str, str] | None:
    """What "ml(ij)eko" or "(h)rđa" stands for, after the text itself."""
    if not (found := _OPTIONAL_LETTERS.match(text)):
        return None
    before, optional, after = found.groups("")
    return found[0], before + after, before + optional + after


def _without_lead(text: str) -> str:
    lead = _BEFORE_MEANING.match(text)
    return text[lead.end() :] if lead else text


def _read_body(heads: list[Headword], printed: str, body: str) -> tuple[str, str]:
    """Many articles begin by printing the headword again, with its accents."""
    body = body.lstrip()
    again = _FIRST.match(body)
    if again and len(again[1]) > 1 and spelled(again[1]) == heads[0].word:
        scan = _Scan(heads, body, again.end(), in_head=True)
        rest = body[scan.end :]
        if scan.closed or has_accent(again[1]) or rest.lstrip(" ")[:1] in ("", "\n"):
            # The index may be in another case than the article, which is the dictionary's own.
            if heads[0].own in (0, case_of("a")) and not again[1].istitle():
                heads[0].own |= case_of(again[1])
            return body[again.start(1) : scan.end], _without_lead(rest)
        return printed, body
    known = _Scan(heads, body, 0).end
    if not known:
        return printed, body
    return f"{printed}{'' if body[0] == ',' else ' '}{body[:known]}", _without_lead(body[known:])


def _printed(word: str) -> str:
    return tidy(word) if not word.isascii() and has_accent(word) else ""


def _entries(heads: list[Headword], printed: str, meaning: str, first: str) -> list[Entry]:
    printed = printed.rstrip(" ,;")
    printed = _printed(first) if printed == first else _cut(printed, LONGEST_PRINTED)
    if meaning.startswith("(") and meaning.find(")") == len(meaning) - 1:
        meaning = meaning[1:-1]
    meaning = meaning and _cut(meaning, LONGEST_MEANING)
    if len(heads) == 1:
        return [heads[0].entry(printed, meaning)]
    # A label serves the variants before it, and those after it that have none.
    for index, head in enumerate(heads):
        others = [*heads[index:], *reversed(heads[:index])]
        if not head.part and (giver := next((other for other in others if other.part), None)):
            head.part, head.grammar = giver.part, head.grammar | giver.grammar
    if heads[-1].own & ONLY_WITH_SE:
        for head in heads[:-1]:
            head.own |= ONLY_WITH_SE if head.word != heads[-1].word else 0
    return [head.entry(printed, meaning) for head in heads]


def _cut(text: str, longest: int) -> str:
    text = tidy(text)
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= 0.7


class _Scan:
    """Reads grammar from `start` into `heads`, and adds the variants that it meets.

    The grammar reaches to `end`. It is `closed` once something shows that the headword is no
    start of a phrase. Variants that nothing but "i" or a comma announces count only `in_head`.
    """

    __slots__ = (
        *("announced", "bracketed", "closed", "end", "heads", "in_cell", "in_head", "joint"),
        *("named", "text"),
    )

    def __init__(
        self,
        heads: list[Headword],
        text: str,
        start: int,
        *,
        in_head: bool = False,
        in_cell: bool = False,
        bracketed: bool = False,
    ) -> None:
        self.heads, self.text, self.end = heads, text, start
        self.in_head, self.in_cell, self.bracketed = in_head, in_cell, bracketed
        self.closed = False
        # What the last label called the next form, and whether no form has followed it yet.
        self.named: Role | None = None
        self.announced = False
        # The comma or the "i" just before this token.
        self.joint = ""
        place = start
        for _ in range(_MOST_TOKENS):
            token = _TOKEN.match(text, place)
            if token is None or not self._take(token):
                break
            place = token.end()
        if self.announced and self.named is Role.PLURAL:
            self._plural_only()

    def _take(self, token: re.Match[str]) -> bool:
        kind = token.lastgroup
        if kind == "comma":
            if self.announced and self.named is Role.PLURAL:
                self._plural_only()
            self.joint = token["comma"]
            self.closed = self.closed or self.joint != "/"
            if self.joint == ";":
                self.named = None
            return True
        if kind == "separator":
            # A hyphen that touches the word makes it a prefix.
            self.closed = self.closed or token[0][0] not in "-–" or self._dash_typed(token)
            return self.bracketed
        if kind == "ending":
            return self._ending(token)
        if kind == "bracket":
            return self._bracket(token)
        if kind == "number":
            return self._number(token)
        return self._word(token)

    def _dash_typed(self, token: re.Match[str]) -> bool:
        """As in "kuća- zgrada". In "pre- prefiks", the short word gives the prefix away."""
        after = self.text[token.end() :].lstrip()
        return (
            len(self.heads[0].word) > 3
            and after[:1].isalpha()
            and "PREFIKS" not in spelled(after.partition(" ")[0])
            and not self.heads[0].word.endswith(("O", "I"))
        )

    def _accept(self, token: re.Match[str], *, closes: bool = True) -> bool:
        self.end, self.joint = token.end(), ""
        self.closed = self.closed or closes
        return True

    def _set_off(self, token: re.Match[str]) -> bool:
        """Whether punctuation, a label or the end follows, and not just more words."""
        return bool(_SET_OFF.match(self.text, token.end())) or self._label_follows(token)

    def _label_follows(self, token: re.Match[str]) -> bool:
        after = _TOKEN.match(self.text, token.end())
        label = after and after["word"] and label_of(after["word"])
        return bool(after and label and (after["dot"] or not label.word))

    def _number(self, token: re.Match[str]) -> bool:
        if not self.in_head or len(self.heads[-1].word) < 3 or self.joint:
            return False
        raised = not token["number"].isascii()
        return (raised or self._set_off(token)) and self._accept(token, closes=raised)

    def _ending(self, token: re.Match[str]) -> bool:
        ending = spelled(token["ending"])
        if not (self.joint or self.bracketed or self.announced) and (
            len(ending) > 5 or (len(ending) > 3 and ending[-2:] != "VI" and ending[-1] != "M")
        ):
            # This is a dash typed with no space after it, unless a label follows.
            self.closed = True
            if not self._label_follows(token):
                return False
        return self._form(token, ending, whole=False)

    def _form(self, token: re.Match[str], letters: str, *, whole: bool) -> bool:
        if letters:
            self.heads[-1].forms.append((self.named, letters, whole))
        self.announced = False
        return self._accept(token)

    def _plural_only(self) -> None:
        head = self.heads[-1]
        self.announced = False
        if head.part in (None, Part.NOUN, Part.NAME) and head.word[-1] in "AEI":
            head.part = head.part or Part.NOUN
            head.grammar |= PLURAL_ONLY

    def _bracket(self, token: re.Match[str]) -> bool:
        inside, head = token["bracket"].strip(), self.heads[-1]
        if head.word.endswith(INFINITIVE) and re.search(r"(?i)(?:^|, )(?:se|се)(?:$|,)", inside):
            head.own |= WITHOUT_SE
            head.part = head.part or Part.VERB
            return self._accept(token)
        if len(inside) == 1 and inside.isdigit() and self.in_head:
            return self._accept(token)
        self.closed = True
        if self.bracketed:
            return self._accept(token)
        inner = _Scan(self.heads, inside, 0, bracketed=True, in_cell=True)
        # Any other bracket is a remark, which belongs to the meaning unless grammar follows.
        return self._accept(token) if inner.end else True

    def _word(self, token: re.Match[str]) -> bool:
        text = token["word"]
        label = label_of(text, bracketed=self.bracketed) if len(text) < 16 else None
        if label and self._is_label(token, label):
            return self._label(token, label)
        word, head = spelled(text), self.heads[-1]
        if word == "SE" and head.word.endswith(INFINITIVE) and (self.in_head or head.forms):
            if not self.closed and not self._set_off(token) and not self._variant_follows(token):
                return False
            head.own |= ONLY_WITH_SE
            head.part = head.part or Part.VERB
            return self._accept(token, closes=False)
        if text in _ROMAN and self.in_head and not self.closed and self._set_off(token):
            return self._accept(token, closes=False)
        if word in ("I", "ILI", "OR") and not token["dot"]:
            self.joint = "i"
            return True
        if word in ("OD", "OF") and self.announced:
            return self._points_elsewhere()
        if word == "V" and token["dot"] and head.word.endswith(INFINITIVE) and not head.part:
            head.part = Part.VERB
        if token["dot"] and len(word) < 7 and self.text[token.end() : token.end() + 1] == " ":
            # An abbreviation that is not known here starts the meaning.
            self.closed = self.closed or word == "V"
            return self.bracketed and self._skip_forms()
        return bool(word) and self._other_word(token, word)

    def _skip_forms(self) -> bool:
        self.named, self.announced = Role.OTHER_FORM, False
        return self.end > 0

    def _variant_follows(self, token: re.Match[str]) -> bool:
        after = _TOKEN.match(self.text, token.end())
        return bool(after and after["word"] and spelled(after["word"]) in ("I", "ILI"))

    def _points_elsewhere(self) -> bool:
        # A plural is a good form in its own right.
        if self.named is not Role.PLURAL:
            self.heads[-1].grammar |= OTHER_FORM
        # The meaning keeps all of "komp. od dobar".
        found = re.search(r"(?:[^\W\d]+\.\s*)+$|[^\W\d]+$", self.text[: self.end])
        if found and not self.bracketed:
            self.end = found.start()
        return False

    def _is_label(self, token: re.Match[str], label: Label) -> bool:
        text = token["word"]
        if self.in_cell and (label.role is not Role.REMARK or token["dot"]):
            return True
        if label.word and len(text) > 1 and self.heads[-1].part:
            # In "posao m. rad.", the last word is the meaning.
            return bool(token["dot"]) and _TOKEN.match(self.text, token.end()) is not None
        if token["dot"] and (len(text) < 4 or not label.word or label.role is Role.REMARK):
            return True
        if label.role not in (Role.GRAMMAR, Role.PLURAL):
            return bool(token["dot"])
        if not label.word:
            # A capital that starts a meaning is a symbol, as in "azot – N".
            return self.in_head or self.end > 0 or text.islower()
        if len(text) == 1:
            return self._is_neuter(token)
        if spelled(text) in ALSO_MEANINGS:
            return self.in_head and (
                bool(token["dot"]) or (self.joint == "," and self._before_meaning(token))
            )
        # "lična zamenica" is a phrase, but "ona, zamenica" and "ali rečca" are not.
        may_follow = self.closed or not self.in_head or label.part is Part.PARTICLE
        return (may_follow or self._before_meaning(token)) and self._set_off(token)

    def _before_meaning(self, token: re.Match[str]) -> bool:
        after = _TOKEN.match(self.text, token.end())
        return bool(self.joint and after and after["separator"])

    def _is_neuter(self, token: re.Match[str]) -> bool:
        """A bare "s" is also the preposition, as in "kafa s mlekom"."""
        if self._set_off(token):
            return True
        after = _TOKEN.match(self.text, token.end())
        follows = spelled(after["word"] or "") if after else ""
        return self.heads[-1].word[-1] in "OE" and not _INSTRUMENTAL.search(follows)

    def _label(self, token: re.Match[str], label: Label) -> bool:
        head, role = self.heads[-1], label.role
        if role is Role.REMARK:
            self.closed = True
            return self._skip_forms() if self.bracketed else True
        if role is Role.GRAMMAR:
            if self.announced and self.named is Role.PLURAL and not self.bracketed:
                self._plural_only()
            if self.bracketed and head.part and label.part:
                # These are another word's: "učitelj m. (ž. učiteljica)".
                if head.part is Part.NOUN or not label.traits:
                    self.named, self.announced = Role.OTHER_FORM, False
            else:
                head.take(label)
            return self._accept(token)
        if self.announced and role is Role.PLURAL and self.named is not Role.NOMINATIVE:
            # This is the plural of another case, as in "G mn".
            role = Role.OTHER_FORM
        elif role is Role.PLURAL and not (self.joint or self.bracketed or self.announced):
            # Right after the gender, it tells of the headword itself unless an ending follows.
            after = _TOKEN.match(self.text, token.end())
            if head.word[-1] in "AEI" and not (after and after["ending"]):
                self._plural_only()
                return self._accept(token)
        self.named, self.announced = role, True
        return self._accept(token)

    def _other_word(self, token: re.Match[str], word: str) -> bool:
        head, joint = self.heads[-1], self.joint
        if self.announced and self.named is Role.VARIANT:
            return self._variant(token, word)
        stands_alone = self._set_off(token) or self._variant_follows(token)
        if self.announced or (self.named and joint):
            related = self.bracketed or word[:2] == head.word[:2] or self._label_follows(token)
            if self.announced and self.named is Role.PLURAL and head.word[-1] not in "AEI":
                related = True
            return stands_alone and related and self._form(token, word, whole=True)
        if joint in ("i", "/") and not (head.forms and word[-1] != head.word[-1]):
            before_se = word.endswith(INFINITIVE) and head.word.endswith(INFINITIVE)
            labelled = self.in_head and not head.part and self._label_follows(token)
            if labelled or ((stands_alone or before_se) and _alike(word, head.word)):
                return self._variant(token, word)
            return False
        if not stands_alone or not (joint or self.bracketed):
            return False
        if self.bracketed:
            # A word in brackets is mostly a meaning, unless it is plainly a form of this one.
            inflected = word != head.word and word[:-1] != head.word[:-2] + head.word[-1:]
            near = word[0] == head.word[0] and _alike(word, head.word)
            if self.end or (near and (has_accent(token["word"]) or not inflected)):
                return self._form(token, word, whole=True)
            return False
        if head.part and not head.own & ONLY_WITH_SE and word[:2] != head.word[:2]:
            return False
        if not self.in_head or (head.part is Part.NOUN and not self._label_follows(token)):
            return False
        if not head.forms and word != head.word and word[-1] == head.word[-1]:
            if _alike(word, head.word):
                return self._variant(token, word)
        elif word[0] == head.word[0] and (word[:2] == head.word[:2] or len(head.word) < 5):
            return self._form(token, word, whole=True)
        # A form that looks nothing like its headword still stands before the label.
        return self._label_follows(token) and self._accept(token)

    def _variant(self, token: re.Match[str], word: str) -> bool:
        self.heads.append(Headword(word, token["word"]))
        self.named, self.announced = None, False
        return self._accept(token, closes=False)
