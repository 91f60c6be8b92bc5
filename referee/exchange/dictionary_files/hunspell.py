"""A spell checker's .dic file: stems, each with the flags of its endings."""

import codecs
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from lexicon.control import Kind
from lexicon.entries import Entry, Trait
from referee.exchange.dictionary_files.article import entries_of
from referee.exchange.dictionary_files.headword import OTHER_FORM, as_traits
from referee.exchange.dictionary_files.labels import label_of
from referee.exchange.dictionary_files.reading import Found, Reading
from referee.exchange.dictionary_files.source import Text, beside
from referee.exchange.dictionary_files.spelling import spelled
from referee.exchange.files import read_bytes
from referee.refusal import Code, Refusal

_LINE = re.compile(r"([^/\t]+?)(?:/(\S*))?(?:(?:\t|(?<! ) ++(?=\w\w:|\d++$))(.*))?")
_STEM = Trait.STEM.value


class Affixes:
    """What the .aff file beside it says of the .dic. Without one, nothing."""

    def __init__(self, path: Path) -> None:
        found = beside(path, f"{path.stem}.aff") if path.suffix.lower() == ".dic" else None
        data = read_bytes(found).removeprefix(codecs.BOM_UTF8) if found else b""
        named = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([\w-]+)", data)
        self.encoding = _known_encoding(named[1].decode()) if named else None
        text = data.decode(self.encoding or "latin-1", "replace")
        self._style = "".join(re.findall(r"(?m)^FLAG[ \t]+(\S+)", text)[:1])
        # The first of these lines is their count, so each alias is at its own number.
        self._aliases: list[str] = re.findall(r"(?m)^AF[ \t]+(\S+)", text)
        self.no_word = set(
            re.findall(r"(?m)^(?:FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX)[ \t]+(\S+)", text)
        )

    def flags(self, text: str) -> Sequence[str]:
        if text.isdecimal() and len(text) < 9 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        if self._style == "num":
            return text.split(",")
        return re.findall("..", text) if self._style == "long" else text


def _known_encoding(name: str) -> str | None:
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return name


def stems_beside(affixes: Path) -> Path:
    if found := beside(affixes, name := f"{affixes.stem}.dic"):
        return found
    raise Refusal(Code.COMPANION_MISSING, name=name)


def is_hunspell(path: Path, start: Sequence[str]) -> bool:
    """`start` is the first lines. Word's own .dic is a plain list, with no count and no flags."""
    counted = bool(re.fullmatch(r"\s*\d+\s*(?:#.*)?", start[0]))
    flagged = sum(bool(re.fullmatch(r"[^\s/]+/[^\s/]+(?:\s+\w\w:\S+)*\s*", each)) for each in start)
    if path.suffix.lower() == ".dic":
        return counted or flagged > 0
    return (counted and flagged > 0) or 2 * sum(
        bool(re.fullmatch(r"[^\s/]+/[A-Z\d,]+", each)) and not each.isupper() for each in start
    ) > len(start)


def read(text: Text, affixes: Affixes) -> Reading:
    return Reading(_found(text, affixes), text.share, Kind.HEADWORDS)


def _found(text: Text, affixes: Affixes) -> Iterator[Found]:
    for number, line in enumerate(text, 1):
        # A line that starts with a tab is a comment too.
        if line.startswith(("#", "\t", "/")) or (number == 1 and line.strip()[:1].isdigit()):
            continue
        if parts := _LINE.fullmatch(line.strip()):
            word, flags, fields = parts.groups("")
            if flags and affixes.no_word and not affixes.no_word.isdisjoint(affixes.flags(flags)):
                yield number, line, []
            else:
                entries = islice(entries_of(word), 0 if word.endswith(".") else 1)
                yield number, line, [_described(entry, flags, fields) for entry in entries]
        else:
            yield number, line, []


def _described(entry: Entry, flags: str, fields: str) -> Entry:
    traits, part = entry.traits.value | (_STEM if flags else 0), entry.part
    for field in fields.split():
        name, _, value = field.partition(":")
        if name == "po" and (label := label_of(value)):
            part = part or label.part
        elif name == "st" and spelled(value) != entry.word:
            traits |= OTHER_FORM
    return Entry(entry.word, entry.printed, "", part, as_traits(traits))
