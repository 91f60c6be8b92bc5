"""Reads the grammar after a headword, token by token, up to where its meaning starts."""

import re
from difflib import SequenceMatcher

from lexicon.verdict import Part
from referee.exchange.dictionary_files.headword import (
    INFINITIVE,
    ONLY_WITH_SE,
    OTHER_FORM,
    PLURAL_ONLY,
    WITHOUT_SE,
    Headword,
)
from referee.exchange.dictionary_files.labels import ALSO_MEANINGS, Label, Role, label_of
from referee.exchange.dictionary_files.spelling import LETTERS, WORD, has_accent, spelled

# No grammar runs on for longer, and a line of nothing but labels must not take long.
_MOST_TOKENS = 60
_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<word>{WORD})(?P<dot>\.)?
      | (?<!\w)(?P<sounds>/[^/\s]{{2,40}}/)
      | (?P<comma>[,;/])
      | [-‐‑–~](?P<ending>{LETTERS})
      | (?P<separator>[-–—:=→\#]+>?)
      | [(\[<〈〈⟨‹](?P<bracket>(?:[^()\[\]<>〈〉〈〉⟨⟩‹›]|\([^()]*\))*+)[)\]>〉〉⟩›]
      | (?P<number>[¹²³⁴-⁹]|[1-9](?![\d.)]))
    )""",
    re.VERBOSE,
)
_SET_OFF = re.compile(r"[ \t]*(?:$|[\n,;:=(\[<〈〈⟨)–—.]|-|\d)")
_INSTRUMENTAL = re.compile(r"(?:OM|EM|IM|MA|JU|ŠĆU)$")
_NEVER_IN_PHRASES = ("REČCA", "RIJEČCA", "RJEČCA", "NOUN", "VERB", "ADJECTIVE", "ADVERB")
_LAST_LABELS = re.compile(r"(?:[^\W\d]+\.\s*)+$|[^\W\d]+$")
_ROMAN = ("I", "II", "III", "IV")


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= 0.7


class Scan:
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
        if kind == "sounds":
            return self._accept(token)
        if kind == "ending":
            return self._ending(token)
        if kind == "bracket":
            return self._bracket(token)
        if kind == "number":
            return self._number(token)
        return self._word(token)

    def _dash_typed(self, token: re.Match[str]) -> bool:
        """As in "kuća- zgrada". A prefix is short, or ends as "auto-" and "anti-" do."""
        word, after = self.heads[0].word, self.text[token.end() :].split(maxsplit=1)
        first = spelled(after[0]) if after else ""
        return len(word) > 3 and word[-1] not in "OI" and first not in ("", "PREFIKS", "PREDMETAK")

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
        inner = Scan(self.heads, inside, 0, bracketed=True, in_cell=True)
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
        expected = self.joint or self.announced or self.bracketed
        return bool(word and expected) and self._other_word(token, word)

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
        found = _LAST_LABELS.search(self.text, max(self.end - 40, 0), self.end)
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
        may_follow = self.closed or not self.in_head or spelled(text) in _NEVER_IN_PHRASES
        return may_follow and self._set_off(token)

    def _before_meaning(self, token: re.Match[str]) -> bool:
        after = _TOKEN.match(self.text, token.end())
        return bool(self.joint and after and after["separator"])

    def _is_neuter(self, token: re.Match[str]) -> bool:
        """A bare "s" is also the preposition, as in "kafa s mlekom"."""
        if self.heads[-1].part not in (None, Part.NOUN):
            return False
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
        other_case = self.announced and role is Role.PLURAL and self.named is not Role.NOMINATIVE
        # These are another case's plural: "G mn -a", and "mn. ruke, gen. ruku".
        if other_case or (role is Role.GENITIVE and self.named is Role.PLURAL):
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
        head.compared = True
        if self.announced and self.named is Role.VARIANT:
            return self._variant(token, word)
        stands_alone = (
            self._set_off(token)
            or self._variant_follows(token)
            or has_accent(token["word"])
            or self._completes_the_head(word)
        )
        if self.announced or (self.named and joint):
            related = self.bracketed or word[:2] == head.word[:2] or self._label_follows(token)
            if self.announced and self.named is Role.PLURAL and head.word[-1] not in "AEI":
                related = True
            return stands_alone and related and self._form(token, word, whole=True)
        if joint in ("i", "/") and (head.part or not head.forms or word[-1] == head.word[-1]):
            before_se = word.endswith(INFINITIVE) and head.word.endswith(INFINITIVE)
            labelled = self.in_head and not head.part and self._label_follows(token)
            if labelled or ((stands_alone or before_se) and _alike(word, head.word)):
                return self._variant(token, word)
            return False
        if not stands_alone or not (joint or self.bracketed):
            return False
        if self.bracketed:
            # A word in brackets is mostly a meaning, unless it is plainly a form of this one.
            if word == head.word:
                return self._accept(token)
            near = word[0] == head.word[0] and _alike(word, head.word)
            if self.end or (near and has_accent(token["word"])):
                return self._form(token, word, whole=True)
            return False
        if head.own & ONLY_WITH_SE and self._completes_the_head(word):
            return self._form(token, word, whole=True)
        if head.part and not head.own & (ONLY_WITH_SE | WITHOUT_SE) and word[:2] != head.word[:2]:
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

    def _completes_the_head(self, word: str) -> bool:
        """It is the last form in "lep, lepa, lepo" or in "prati se, perem se"."""
        head = self.heads[-1]
        if head.own & ONLY_WITH_SE:
            return word.endswith(("AM", "EM", "IM")) and word[0] == head.word[0]
        return len(head.forms) == 1 and head.forms[0][1] == word[:-1] + "A"

    def _variant(self, token: re.Match[str], word: str) -> bool:
        self.heads.append(Headword(word, token["word"]))
        self.named, self.announced = None, False
        return self._accept(token, closes=False)
